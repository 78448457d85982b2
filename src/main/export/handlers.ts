import type { Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { Design, Panel } from '../../shared/figures/print/design.ts';
import { takes, whyNot } from '../../shared/figures/print/kinds.ts';
import type { PanelSource } from '../../shared/figures/print/panels.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import * as library from '../library/figures.ts';
import { getRun } from '../library/runs.ts';
import { comparisonOf } from '../runs/comparisons.ts';
import { experimentResult, pairNetworks } from '../runs/experiments.ts';
import { resultOf } from '../runs/results.ts';
import type { FigureJob } from './figure-files.ts';
import { BUNDLED_FONTS } from './fonts.ts';

async function sourceOf(context: Context, panel: Panel): Promise<PanelSource> {
  const { db } = context;
  const { kind, second, pair, distance, linkage, outgroup } = panel;
  const run = getRun(db, panel.run);
  const problem = whyNot(kind, run);
  if (problem) throw new InputError(problem);
  const view = takes(kind, 'view') ? { run: run.run, distance, linkage, outgroup } : { run: run.run };
  if (kind === 'experiment') return { run, experiment: experimentResult(db, run.run) };
  if (kind === 'curves') {
    if (!pair) throw new InputError('Choose the two languages.', { flags: '--pair' });
    return { run, networks: pairNetworks(db, { run: run.run, labels: pair }) };
  }
  if (!takes(kind, 'second')) return resultOf(context, view);
  if (!second) throw new InputError('Choose what to compare the run with.', { flags: '--against' });
  return { comparison: await comparisonOf(context, { first: view, second, corrections: [], seed: 1 }) };
}

/** All that the compute process needs to draw a design. */
export async function figureJob(context: Context, design: Design): Promise<FigureJob> {
  const wanted = design.style.journal;
  const journal = library
    .listJournals(context.db)
    .find(({ name }) => nameKey(name) === nameKey(wanted ?? ''));
  if (wanted && !journal)
    throw new InputError(`There are no rules for the journal ${quote(wanted)}. Choose another, or none.`);
  const sources: PanelSource[] = [];
  for (const panel of design.panels) sources.push(await sourceOf(context, panel));
  return { design, sources, journal, fonts: library.loadFonts(context.db) };
}

export function figureHandlers(context: Context): Handlers<`figures.${string}`> {
  const { db, compute, uploads } = context;

  /** A saved figure names whole ids, and nothing outside the library. */
  const lasting = ({ style, panels }: Design): Design => ({
    style,
    panels: panels.map(({ second, ...panel }) => {
      const { run } = getRun(db, panel.run);
      // The editor keeps `second` when the kind changes, and a supplement would take it for a comparison.
      if (!takes(panel.kind, 'second')) return { ...panel, run };
      if (typeof second === 'object' && 'file' in second)
        throw new InputError('A saved figure needs its second tree in the library.');
      const other =
        typeof second === 'object' && 'run' in second
          ? { ...second, run: getRun(db, second.run).run }
          : second;
      return { ...panel, run, second: other };
    }),
  });

  return {
    'figures.list': () => library.listFigures(db),
    'figures.get': ({ figure }) => library.getFigure(db, figure),
    'figures.create': ({ name, design }) => ({ figure: library.createFigure(db, name, lasting(design)) }),
    'figures.change': ({ figure, name, design }) =>
      void library.changeFigure(db, figure, name, design && lasting(design)),
    'figures.setDeleted': ({ figure, deleted }) => void library.setFigureDeleted(db, figure, deleted),
    'figures.preview': async ({ design }) => compute.run('previewFigure', await figureJob(context, design)),
    'figures.offers': async ({ design }) => compute.run('figureOffers', await figureJob(context, design)),
    'figures.export': async ({ design, ...how }) =>
      compute.run('exportFigure', { ...(await figureJob(context, design)), ...how }),
    'figures.fonts': () => [
      ...Object.keys(BUNDLED_FONTS).map((name) => ({ name, bundled: true })),
      ...library.fontNames(db).map((name) => ({ name, bundled: false })),
    ],
    async 'figures.addFont'({ file }) {
      const font = await compute.run('readFont', uploads.locate(file));
      library.saveFont(db, font);
      return { name: font.name };
    },
    'figures.removeFont': ({ name }) => void library.removeFont(db, name),
    'figures.journals': () => library.listJournals(db),
    'figures.saveJournal': (journal) => void library.saveJournal(db, journal),
    'figures.removeJournal': ({ name }) => void library.removeJournal(db, name),
  };
}
