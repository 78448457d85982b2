import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Comparand } from '../../shared/api/comparisons.ts';
import type { Api } from '../../shared/api/contract.ts';
import type { Carried, Proof } from '../../shared/api/figures.ts';
import { InputError } from '../../shared/errors.ts';
import { designSchema, FIGURE_LIMITS, type Design } from '../../shared/figures/print/design.ts';
import { isRaster, type FigureFormat } from '../../shared/figures/print/formats.ts';
import { FIGURE_KIND_NAMES } from '../../shared/figures/print/kinds.ts';
import type { Offer } from '../../shared/figures/print/offers.ts';
import { validated } from '../../shared/validation/validate.ts';
import { quote } from '../../shared/wording.ts';
import { withCladeOptions, withClades, type CladeOptions } from './figure-groups.ts';
import { panelFrom, styleFrom, withDesignOptions, type DesignOptions } from './figure-options.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { checkFile, writeFile } from './output.ts';
import { print } from './print.ts';

interface FigureOptions extends CommonOptions, DesignOptions, CladeOptions {
  onto?: string;
  to?: string;
  force?: boolean;
  outlineText?: boolean;
  style?: string;
  save?: string;
}

const FORMATS: Record<string, FigureFormat> = {
  '.pdf': 'pdf',
  '.svg': 'svg',
  '.png': 'png',
  '.tif': 'tiff',
  '.tiff': 'tiff',
};

function formatOf(file: string, outlineText?: boolean): FigureFormat {
  const format = FORMATS[extname(file).toLowerCase()];
  if (!format)
    throw new InputError(`${file}: end the name in .pdf, .svg, .png or .tif, to say which format you want.`);
  if (outlineText && format !== 'svg') throw new InputError('--outline-text is for SVG.');
  return outlineText ? 'outlines' : format;
}

/** A kind is of the first run, unless it is written as RUN:KIND. */
async function designOf(api: Api, first: string, kinds: string[], options: FigureOptions): Promise<Carried> {
  if (kinds.length > FIGURE_LIMITS.panels)
    throw new InputError(`A figure has at most ${FIGURE_LIMITS.panels} panels.`);
  const panels = kinds.map((text) => {
    const [kind, run = first] = text.split(':').reverse();
    if (!(FIGURE_KIND_NAMES as string[]).includes(kind.toLowerCase()))
      throw new InputError(
        `There is no kind of figure ${quote(kind)}. Choose from ${FIGURE_KIND_NAMES.join(', ')}.`,
      );
    return { run: (run || first).slice(0, 100), kind: kind.toLowerCase() };
  });
  let design = panels.length
    ? validated(designSchema, { panels })
    : await api('figures.get', { figure: first }).then(
        (saved) => saved.design,
        (error) =>
          Promise.reject(
            new InputError(`${error.message} For a run, add one of: ${FIGURE_KIND_NAMES.join(', ')}.`),
          ),
      );
  const notes: string[] = [];
  function take(carried: Carried): void {
    design = carried.design;
    notes.push(...carried.notes);
  }
  if (options.onto) take(await api('figures.ontoRun', { design, run: options.onto }));
  if (options.style) {
    const model = (await api('figures.get', { figure: options.style })).design;
    take(await api('figures.restyle', { design, model }));
  }
  const styled = await Promise.all(
    design.panels.map((panel, place) => panelFrom(api, panel, place, options)),
  );
  const style = await styleFrom(api, design.style, options);
  return { design: await withClades(api, { ...design, style, panels: styled }, options), notes };
}

const asFlags = ({ title, change, circular }: Offer): string => {
  const flags = Object.entries(change).flatMap(([key, value]) =>
    key === 'heightMm' && value === null
      ? []
      : `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} ${value ?? 'none'}`,
  );
  if (circular) flags.unshift(`circular in place of dendrogram${flags.length ? ', with' : ''}`);
  return flags.length ? `${title} (${flags.join(' ')})` : title;
};

function refusal({ misfits, lacking, widthMm }: Proof, offers: Offer[]): InputError {
  const lines = [
    ...(misfits.length ? [`The figure does not fit at ${widthMm} mm.`, ...misfits] : []),
    ...(offers.length ? [`It fits with: ${offers.map(asFlags).join('; or ')}.`] : []),
    ...(lacking ? [`${lacking} Add a font that has them (--font-file FILE).`] : []),
  ];
  return new InputError(lines.join('\n'));
}

/** A tree file has to be in the library for a saved figure to be drawn again. */
async function save(api: Api, name: string, design: Design): Promise<string> {
  const kept = async (other: Comparand): Promise<Comparand> =>
    typeof other === 'object' && 'file' in other ? { tree: (await api('trees.add', other)).id } : other;
  for (const panel of design.panels) {
    panel.second &&= await kept(panel.second);
    panel.others &&= await Promise.all(panel.others.map(kept));
  }
  return (await api('figures.create', { name, design })).figure;
}

async function makeFigure(api: Api, first: string, kinds: string[], options: FigureOptions): Promise<void> {
  const { to, force } = options;
  const format = to ? formatOf(to, options.outlineText) : 'outlines';
  const { design, notes } = await designOf(api, first, kinds, options);
  const widen = kinds.length > 0 && !options.style && options.widthMm === undefined;
  const exported = await api('figures.export', { design, format, widen });
  if ('offers' in exported) throw refusal(exported, exported.offers);
  const { widthMm, heightMm, caption, bytes } = exported;
  notes.push(...exported.notes, ...(to ? exported.objections : []));
  if (widthMm !== design.style.widthMm)
    notes.push(`The labels do not fit in ${design.style.widthMm} mm, so the figure is ${widthMm} mm wide.`);
  for (const note of notes) console.error(note);
  if (to) await writeFile(to, bytes, force);
  const figure =
    options.save && (await save(api, options.save, { ...design, style: { ...design.style, widthMm } }));
  const dpi = isRaster(format) ? design.style.dpi : undefined;
  const size = `${widthMm} × ${heightMm.toFixed(1)} mm${dpi ? ` at ${dpi} dpi` : ''}`;
  const lines = [to && `Wrote ${to}, ${size}.`, figure && `Saved as figure ${figure}.`, caption].filter(
    (line): line is string => Boolean(line),
  );
  print(options, { file: to, figure, widthMm, heightMm, dpi, caption, notes }, lines);
}

export function addFigureCommand(program: Command): void {
  const command = program
    .command('figure')
    .description('export a figure for print, as PDF, SVG, PNG or TIFF')
    .argument('<run>', "a run's id or, with no kind, a saved figure's name or id")
    .argument(
      '[kinds...]',
      `a panel for each of: ${FIGURE_KIND_NAMES.join(', ')}; OTHER:KIND takes another run's`,
    )
    .option('--to <file>', 'ending in .pdf, .svg, .png or .tif')
    .option('--force', 'replace the file if it is there')
    .option('--outline-text', "draw an SVG's text as shapes")
    .option('--style <figure>', "start from a saved figure's style")
    .option('--onto <run>', "draw a saved figure from this run, in place of its first panel's")
    .option('--save <name>', 'keep the figure in the library');
  withCommonOptions(withCladeOptions(withDesignOptions(command))).action(
    async (first: string, kinds: string[], options: FigureOptions) => {
      if (!options.to && !options.save)
        throw new InputError('Say where the figure goes, with --to FILE or --save NAME.');
      if (options.to) checkFile(options.to, options.force);
      await withApi(options, (api) => makeFigure(api, first, kinds, options));
    },
  );
}
