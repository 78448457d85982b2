import { InputError } from '../../errors.ts';
import { listSome, nameKey, plural, quote } from '../../wording.ts';
import { LEAST_SHARED, type Side } from '../comparison/compare.ts';
import { matchTips, type Correction, type Tip } from '../comparison/matching.ts';
import { restrict } from '../trees/rooting.ts';
import type { Tree } from '../trees/tree.ts';
import { characterTitle, type Characters } from './characters.ts';
import { reconstruct, type Change, type History } from './parsimony.ts';

/** A run's characters on a tree. */
export interface Reconstruction extends Omit<Characters, 'characters'> {
  /** Null for the run's own tree. */
  title: string | null;
  /** Under the run's labels. */
  tree: Tree;
  /** Each tip's row in the run. */
  rows: number[];
  histories: History[];
}

/** The run's own tree, or another with the user's word on which language is which. */
export type Ground = { tree: Tree } | { other: Omit<Side, 'run'>; corrections: Correction[] };

function treeOver(languages: Tip[], ground: Ground): Pick<Reconstruction, 'title' | 'tree' | 'rows'> {
  if ('tree' in ground) return { title: null, tree: ground.tree, rows: [...languages.keys()] };
  const { title, tree, tips } = ground.other;
  const matches = matchTips(languages, tips, ground.corrections);
  if (matches.length < LEAST_SHARED)
    throw new InputError(
      `The run and ${title} share ${plural(matches.length, 'language')}, and ${LEAST_SHARED} are needed. Others can be paired on the Compare tab.`,
    );
  const [rows, leaves] = [0, 1].map((side) => matches.map((match) => match.rows[side]));
  const labels = rows.map((row) => languages[row].label);
  return { title, rows, tree: restrict(tree, leaves, labels) };
}

export function reconstructAll(
  { characters, ...about }: Characters,
  languages: Tip[],
  ground: Ground,
): Reconstruction {
  const on = treeOver(languages, ground);
  return { ...about, ...on, histories: characters.map((one) => reconstruct(on.tree, one, on.rows)) };
}

/** By node: the changes on the branch above it, the certain ones first. */
export function branchChanges({ tree, histories }: Reconstruction): (Change & { history: History })[][] {
  const byNode = tree.nodes.map((): (Change & { history: History })[] => []);
  for (const history of histories)
    for (const change of history.changes) byNode[change.node].push({ ...change, history });
  return byNode.map((changes) => changes.sort((a, b) => Number(a.ambiguous) - Number(b.ambiguous)));
}

/** By its label, or failing that by its label or name however written. */
export function findHistory({ histories, noun }: Reconstruction, wanted: string): History {
  const found =
    histories.find(({ label }) => label === wanted) ??
    histories.find((one) =>
      [one.label, one.name, characterTitle(one)].map(nameKey).includes(nameKey(wanted)),
    );
  if (found) return found;
  const labels = histories.map(({ label }) => label);
  throw new InputError(`The run has no ${noun} ${quote(wanted)}. It has ${listSome(labels)}.`);
}
