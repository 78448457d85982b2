// The panels that are drawn from a run's characters on a tree.
import { characterTitle } from '../../analysis/characters/characters.ts';
import type { History } from '../../analysis/characters/parsimony.ts';
import { findHistory, type Reconstruction } from '../../analysis/characters/reconstruction.ts';
import { displayNames } from '../../languages.ts';
import {
  AMBIGUITY,
  characterCaveats,
  COUNTS_KEY,
  describeDashes,
  describeFit,
  describeSteps,
  HISTORY_KEY,
} from '../../reporting/characters.ts';
import { paragraph } from '../../reporting/prose.ts';
import { creditLine } from '../../reporting/run.ts';
import type { Run } from '../../runs/run.ts';
import { unresolvedEntries } from '../legend.ts';
import { countedTree, paintedTree, stateEntries } from '../trees/character-tree.ts';
import { rectangularTree } from '../trees/rectangular.ts';
import { columnsThatFit, treeWithTable } from '../trees/tree-table.ts';
import type { Panel, PrintStyle } from './design.ts';
import { namesOf, type Drawable } from './drawable.ts';
import type { KindFrom } from './kinds.ts';
import type { Drawing } from './subject.ts';

const MOST_COLUMNS = 100;

/** The characters that save the most steps against a tree with no groups, in the data's order. */
function mostTelling({ histories }: Reconstruction, count: number): History[] {
  const ranked = histories.toSorted((a, b) => b.most - b.steps - (a.most - a.steps) || b.steps - a.steps);
  const chosen = new Set(ranked.slice(0, count));
  return histories.filter((history) => chosen.has(history));
}

const PANELS: Record<
  KindFrom<'characters'>,
  (found: Reconstruction, chosen: History[], names: string[]) => Drawing
> = {
  characters(found, chosen, names) {
    const columns = chosen.length ? chosen : mostTelling(found, MOST_COLUMNS);
    const widest = columns.reduce((a, b) => (b.states.length > a.states.length ? b : a));
    const meanings = (state: number): string =>
      [...new Set(columns.flatMap(({ states }) => states[state] ?? []))].join(', ');
    const data = countedTree(found, names);
    return {
      words: [
        describeFit(found),
        COUNTS_KEY,
        chosen.length === 0 &&
          `The table has as many ${found.noun}s as fit, taking first those on which this tree saves most steps against a tree with no groups.`,
        'An empty cell is undefined, ? is unknown, and & is several states.',
      ],
      legend: widest.states.map((_, group) => ({ group, name: meanings(group) })),
      draw: (style) =>
        treeWithTable(
          data,
          chosen.length
            ? chosen
            : mostTelling(found, Math.min(MOST_COLUMNS, columnsThatFit(data.names, style))),
          style,
        ),
    };
  },
  'character-history'(found, [history = mostTelling(found, 1)[0]], names) {
    const data = paintedTree(found, history, names);
    return {
      words: [
        `The history of ${characterTitle(history)}, by parsimony: ${describeSteps(history)}.`,
        found.title && `The tree is that of ${found.title}.`,
        HISTORY_KEY,
        AMBIGUITY,
      ],
      legend: stateEntries(history).map((entry) => ({ ...entry, name: `${history.label}: ${entry.name}` })),
      draw: (style) => rectangularTree(data, style),
    };
  },
};

export function characterPanel(
  panel: Panel & { kind: KindFrom<'characters'> },
  { run, reconstruction: found }: { run: Run; reconstruction: Reconstruction },
  look: PrintStyle,
): Drawable {
  const all = namesOf(run.languages, look.labels);
  const chosen = (panel.characters ?? []).map((wanted) => findHistory(found, wanted));
  const names = found.rows.map((row) => all[row]);
  const { words, legend, draw } = PANELS[panel.kind](found, chosen, names);
  const credit = creditLine(run.method);
  return {
    draw,
    legend: [...legend!, ...unresolvedEntries(describeDashes(found))],
    caption: paragraph([
      ...words,
      ...characterCaveats(found, displayNames(run.languages)),
      credit && `Data: ${credit}`,
    ]),
  };
}
