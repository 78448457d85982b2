// From the flags of `figure` to a design.
import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import {
  panelSchema,
  printStyleSchema,
  type Panel,
  type PrintStyle,
} from '../../shared/figures/print/design.ts';
import { conformed } from '../../shared/figures/print/journals.ts';
import { takes } from '../../shared/figures/print/kinds.ts';
import { findLanguage } from '../../shared/languages.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import { comparand } from './compare.ts';
import { BETWEEN_OPTION } from './evidence.ts';
import { choice, number, withViewOptions, type ViewOptions } from './options.ts';
import { groupingFrom, withGroupOptions, type GroupOptions } from './relate.ts';

type Repeated = string[] | undefined;

export interface DesignOptions
  extends
    Pick<ViewOptions, 'distance' | 'tree'>,
    GroupOptions,
    Partial<PrintStyle>,
    Partial<Omit<Panel, 'distance' | 'pair' | 'title'>> {
  fontFile?: string[];
  against: Repeated;
  pair?: string;
  title?: string[];
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function cut(value: string): Panel['cut'] {
  if (value === 'best' || value === 'none') return value;
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a number of clusters, best or none.');
  return Number(value);
}

export function withDesignOptions(command: Command): Command {
  const [style, panel] = [printStyleSchema.shape, panelSchema.shape];
  return withGroupOptions(withViewOptions(command))
    .option('--outgroup <languages...>', 'root a neighbour-joining tree here')
    .option('--journal <name>', "keep to this journal's rules, or `none`; `journals` lists them")
    .option('--width-mm <n>', '(default: 180, or more if the labels need it)', number)
    .option('--height-mm <n>', '(default: what the content needs)', number)
    .option('--dpi <n>', 'of PNG and TIFF (default: 600)', number)
    .option('--font <name>', 'one that `fonts` lists, or a font file (default: Arimo)')
    .option('--font-file <file>', 'add a font for letters that the others lack; repeatable', repeated)
    .option('--font-size <points>', '(default: 8)', number)
    .option('--line-width <points>', '(default: 0.9)', number)
    .addOption(choice('--palette <name>', '(default: okabe-ito)', style.palette.unwrap().options))
    .addOption(choice('--labels <kind>', '(default: names)', style.labels.unwrap().options))
    .option('--columns <n>', 'panels to a row (default: 2)', number)
    .option('--title <text>', "a panel's title; repeat it for each", repeated)
    .option('--caption', 'print what was done under each panel')
    .option('--cut <clusters>', "a number of clusters, best or none (default: the run's own)", cut)
    .addOption(choice('--support <values>', 'which to print (default: all)', style.support.unwrap().options))
    .option('--legend')
    .option('--no-legend')
    .addOption(
      choice('--ruler <kind>', 'an axis or a scale bar (default: axis)', panel.ruler.unwrap().options),
    )
    .addOption(
      choice(
        '--matrix <kind>',
        'of a heatmap or the triangles (default: distances)',
        panel.matrix.unwrap().options,
      ),
    )
    .addOption(
      choice('--projection <name>', 'of a map (default: equalEarth)', panel.projection.unwrap().options),
    )
    .option('--site <language>', 'what a distance-map is measured from (default: the first with a place)')
    .option(
      '--against <other>',
      'a run, a tree file or `glottolog`, to compare with or to place characters on; repeat it for `evidence`',
      repeated,
    )
    .option('--characters <labels...>', 'which to draw (default: those that favour the tree most)')
    .option(...BETWEEN_OPTION)
    .option('--pair <A,B>', 'for learning curves')
    .option('--logarithmic', "an experiment's axes")
    .option('--in-row-order', 'test triangles as the text paper does')
    .option('--per-class <n>', "the pivot gallery's trees of each class (default: 1)", number);
}

/** The options that were given, among a schema's keys. */
const given = (options: object, shape: object): object =>
  Object.fromEntries(Object.entries(options).filter(([key, value]) => key in shape && value !== undefined));

/** A journal moves the style to within its rules, and any flag then has the last word. */
export async function styleFrom(api: Api, base: PrintStyle, options: DesignOptions): Promise<PrintStyle> {
  const addFont = async (path: string): Promise<string> =>
    (await api('figures.addFont', { file: { path } })).name;
  for (const path of options.fontFile ?? []) await addFont(path);
  const font = options.font && existsSync(options.font) ? await addFont(options.font) : options.font;
  const { journal: wanted, ...flags } = options;
  let style = wanted === 'none' ? { ...base, journal: null } : base;
  if (wanted && wanted !== 'none') {
    const journals = await api('figures.journals');
    const journal = journals.find(({ name }) => nameKey(name) === nameKey(wanted));
    if (!journal)
      throw new InputError(
        `There are no rules for ${quote(wanted)}, only for ${journals.map(({ name }) => name).join(', ')}.`,
      );
    style = conformed(style, journal);
  }
  return { ...style, ...given({ ...flags, font }, printStyleSchema.shape) };
}

export async function panelFrom(
  api: Api,
  base: Panel,
  place: number,
  options: DesignOptions,
): Promise<Panel> {
  const { tree: linkage, against, pair: both, title } = options;
  const labelOf = async (wanted: string): Promise<string> =>
    findLanguage((await api('runs.get', base)).languages, wanted.trim()).label;
  const pair = both?.split(',').map(labelOf);
  if (pair && pair.length !== 2) throw new InputError('--pair takes two languages, as A,B.');
  const flags = {
    ...options,
    linkage,
    title: title?.[place],
    pair: pair && (await Promise.all(pair)),
    groups: takes(base.kind, 'groups') ? groupingFrom(options) : undefined,
    site: options.site && takes(base.kind, 'site') ? await labelOf(options.site) : undefined,
    second: against && takes(base.kind, 'second') ? comparand(against.at(-1)!) : undefined,
    others: takes(base.kind, 'others') ? against?.map((other) => comparand(other)) : undefined,
  };
  // A tree method comes with its own root.
  return { ...base, ...(linkage && { outgroup: undefined }), ...given(flags, panelSchema.shape) };
}
