import { UNDEFINED_CELL } from '../analysis/characters/characters.ts';
import {
  consistency,
  retention,
  totalSteps,
  type Change,
  type History,
  type Steps,
} from '../analysis/characters/parsimony.ts';
import type { Reconstruction } from '../analysis/characters/reconstruction.ts';
import { leavesUnder, type Tree } from '../analysis/trees/tree.ts';
import { listSome, plural } from '../wording.ts';
import { applying, type Cite } from './prose.ts';
import { REFERENCES } from './references.ts';

export const NO_CHARACTERS = 'Only a run that has its table or word list has characters.';

export const formatIndex = (index: number | null): string => index?.toFixed(2) ?? '–';

export const describeParsimony = (cite: Cite): string =>
  `Characters were placed on a tree by parsimony${cite(REFERENCES.sankoff)}, with every change costing one step and with ` +
  `undefined and unknown values free to take any state. Their fit is given by the consistency index${cite(REFERENCES.consistency)} ` +
  `and the retention index${cite(REFERENCES.retention)}.`;

export const INDICES =
  'Consistency is 1 when no value arises twice. Retention is 1 when all the languages that share a value inherit it, and 0 when none do.';
export const AMBIGUITY =
  'A change is ambiguous when an equally short history does without it on that branch.';
export const HISTORY_KEY =
  'A filled bar is a change, and a hollow bar an ambiguous one. An ancestor without a marker could have more than one value, ' +
  'and a language without one has several, or none that is known.';
export const COUNTS_KEY =
  "The numbers count the unambiguous changes on each branch; those on a language's own branch follow its name.";

export const describeDashes = ({ tree }: Reconstruction): string =>
  tree.nodes.some(({ unresolved }) => unresolved) ? 'Dashed joins are unresolved.' : '';

export function describeSteps(fit: Steps): string {
  const indices = applying([
    consistency(fit) !== null && `consistency index ${formatIndex(consistency(fit))}`,
    retention(fit) !== null && `retention index ${formatIndex(retention(fit))}`,
  ]);
  return [plural(fit.steps, 'step'), ...indices].join(', ');
}

export const describeFit = ({ histories, noun, title, rows }: Reconstruction): string =>
  `${plural(histories.length, noun)} on ${title ? `the tree of ${title}` : "the run's tree"}, ` +
  `with ${plural(rows.length, 'language')}: ${describeSteps(totalSteps(histories))}.`;

/** `names` are all of the run's. */
export function characterCaveats({ tree, rows, title, coding }: Reconstruction, names: string[]): string[] {
  const placed = new Set(rows);
  const absent = names.filter((_, row) => !placed.has(row));
  const flat = tree.nodes.filter(({ children }) => children.length > 2).length;
  return applying([
    ...coding,
    absent.length > 0 && `Not in that tree, and left out: ${listSome(absent, 10)}.`,
    flat > 0 &&
      `${plural(flat, 'node has', 'nodes have')} more than two branches. A change that some of those share is counted on each, ` +
        'so a resolved tree may need fewer steps.',
    !title && 'The tree was built from the same data, so a good fit is no independent evidence for it.',
  ]);
}

/** A tip may have several states at once, where an ancestor has one or another. */
export function describeState({ states, sets }: History, cell: number, isTip = false): string {
  if (cell < 0) return cell === UNDEFINED_CELL ? 'undefined' : 'unknown';
  return sets[cell].map((state) => states[state]).join(isTip ? ' and ' : ' or ');
}

export const describeChange = (history: History, { from, to }: Change): string =>
  `${describeState(history, from)} → ${describeState(history, to)}`;

/** By the languages under it. `names` go by tip. */
export function describeNode(tree: Tree, node: number, names: string[]): string {
  if (node === tree.nodes.length - 1) return 'The root';
  return listSome(
    leavesUnder(tree, node).map((tip) => names[tip]),
    3,
  );
}
