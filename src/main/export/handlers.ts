import type { Comparand } from '../../shared/api/comparisons.ts';
import type { Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { pinned, viewChangeOf, type Design, type Panel } from '../../shared/figures/print/design.ts';
import { FIGURE_KINDS, takes, whyNot, type DrawnFrom } from '../../shared/figures/print/kinds.ts';
import type { PanelSource } from '../../shared/figures/print/panels.ts';
import { USUAL_COLOURING } from '../../shared/groups/colouring.ts';
import type { Run } from '../../shared/runs/run.ts';
import { changedView, exactly } from '../../shared/runs/view.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import { setDeleted } from '../library/deleted.ts';
import * as library from '../library/figures.ts';
import { lineagesOf } from '../library/glottolog.ts';
import { getRun } from '../library/runs.ts';
import { reconstructionOf } from '../runs/characters.ts';
import { comparisonOf } from '../runs/comparisons.ts';
import { evidenceOf, geographyOf } from '../runs/evidence.ts';
import { colouringOf } from '../runs/groups.ts';
import { relatednessOf } from '../runs/relatedness.ts';
import { resultOf } from '../runs/results.ts';
import { viewOf } from '../runs/views.ts';
import { experimentResult } from '../sources/experiment/source.ts';
import { pairNetworks } from '../sources/text/pairs.ts';
import type { FigureJob } from './figure-files.ts';
import { BUNDLED_FONTS } from './fonts.ts';
import { inStyleOf, ontoRun, withPanelOn } from './other-runs.ts';

const GATHERINGS: {
  [From in DrawnFrom]: (context: Context, panel: Panel, run: Run) => Promise<PanelSource<From>>;
} = {
  result: async (context, panel, { run, languages }) => ({
    ...(await resultOf(context, { run, ...viewChangeOf(panel) })),
    lineages: lineagesOf(context.db, languages),
  }),
  characters: async (context, panel, run) => ({
    run,
    reconstruction: await reconstructionOf(context, {
      run: run.run,
      ...viewChangeOf(panel),
      on: panel.second,
    }),
  }),
  async comparison(context, panel, { run }) {
    const { second } = panel;
    if (!second) throw new InputError('Choose what to compare the run with.', { flags: '--against' });
    const first = { run, ...viewChangeOf(panel) };
    return { comparison: await comparisonOf(context, { first, second, corrections: [], seed: 1 }) };
  },
  async evidence(context, panel, { run }) {
    const { others = [] } = panel;
    if (others.length === 0) throw new InputError('Choose the other runs or trees.', { flags: '--against' });
    const view = { run, ...viewChangeOf(panel) };
    return { ...(await resultOf(context, view)), evidence: await evidenceOf(context, { ...view, others }) };
  },
  async geography(context, panel, { run }) {
    const view = { run, ...viewChangeOf(panel) };
    const decay = await geographyOf(context, { ...view, between: panel.between ?? [] });
    return { ...(await resultOf(context, view, { tested: false })), decay };
  },
  relatedness: (context, panel, { run }) =>
    relatednessOf(context, { run, ...viewChangeOf(panel), groups: panel.groups }),
  async networks({ db }, { pair }, run) {
    if (!pair) throw new InputError('Choose the two languages.', { flags: '--pair' });
    return { run, networks: pairNetworks(db, { run: run.run, labels: pair }) };
  },
  experiment: async ({ db }, _, run) => ({ run, experiment: experimentResult(db, run.run) }),
};

function gather(context: Context, panel: Panel): Promise<PanelSource> {
  const run = getRun(context.db, panel.run);
  const problem = whyNot(panel.kind, {
    ...run,
    view: run.view && changedView(run.view, viewChangeOf(panel)),
  });
  if (problem) throw new InputError(problem);
  return GATHERINGS[FIGURE_KINDS[panel.kind].from](context, panel, run);
}

/** A new figure is coloured as its first run is. */
async function coloured(context: Context, design: Design): Promise<Design> {
  const first = design.panels.find(({ kind }) => takes(kind, 'clades')) ?? design.panels[0];
  return {
    ...design,
    colouring: design.colouring ?? (await colouringOf(context, getRun(context.db, first.run).run)),
  };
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
  for (const panel of design.panels) sources.push(await gather(context, panel));
  return { design: await coloured(context, design), sources, journal, fonts: library.loadFonts(context.db) };
}

export function figureHandlers(context: Context): Handlers<`figures.${string}`> {
  const { db, compute, uploads } = context;

  function inLibrary(other: Comparand): Comparand {
    if (typeof other !== 'object' || 'tree' in other) return other;
    if ('file' in other) throw new InputError('A saved figure needs its second tree in the library.');
    const run = getRun(db, other.run);
    return { run: run.run, ...exactly(viewOf(run, other)) };
  }

  /** A saved figure names whole ids and whole views, and nothing outside the library. */
  const selfContained = ({ style, colouring = USUAL_COLOURING, panels }: Design): Design => ({
    style,
    colouring,
    panels: panels.map(({ second, others, ...given }) => {
      const { run, view } = getRun(db, given.run);
      // The editor keeps these when the kind changes, and a supplement would take them for a comparison.
      return {
        ...pinned({ ...given, run }, view),
        ...(second && takes(given.kind, 'second') && { second: inLibrary(second) }),
        ...(others && takes(given.kind, 'others') && { others: others.map(inLibrary) }),
      };
    }),
  });

  return {
    'figures.list': () => library.listFigures(db),
    'figures.get': ({ figure }) => library.getFigure(db, figure),
    'figures.create': async ({ name, design }) => ({
      figure: library.createFigure(db, name, selfContained(await coloured(context, design))),
    }),
    'figures.change': ({ figure, name, design }) =>
      void library.changeFigure(db, figure, name, design && selfContained(design)),
    'figures.setDeleted': ({ figure, deleted }) => setDeleted(db, [figure], deleted),
    'figures.restyle': ({ design, model }) => inStyleOf(context, design, model),
    'figures.changeRun': ({ design, panel, run }) => withPanelOn(context, design, panel, run),
    'figures.ontoRun': ({ design, run, from }) => ontoRun(context, design, run, from),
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
