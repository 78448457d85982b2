import { range, sum } from '../../arrays.ts';
import type { Tree } from '../trees/tree.ts';
import { placeIn, type Character } from './characters.ts';

/** On the branch above `node`. `from` and `to` are places in the character's sets. */
export interface Change {
  node: number;
  from: number;
  to: number;
  /** Some equally short history has no change on this branch. */
  ambiguous: boolean;
}

export interface Steps {
  steps: number;
  /** On the best tree, and on the worst. */
  least: number;
  most: number;
}

/** Its `cells` go by node: a tip's are as they were given, and an ancestor's are its states in all the shortest histories. */
export interface History extends Character, Steps {
  changes: Change[];
}

/** Kluge & Farris (1969). Null where nothing changes. */
export const consistency = ({ steps, least }: Steps): number | null => (steps ? least / steps : null);

/** Farris (1989). Null where every tree takes the same steps. */
export const retention = ({ steps, least, most }: Steps): number | null =>
  most > least ? (most - steps) / (most - least) : null;

export const totalSteps = (all: Steps[]): Steps => ({
  steps: sum(all.map(({ steps }) => steps)),
  least: sum(all.map(({ least }) => least)),
  most: sum(all.map(({ most }) => most)),
});

/** The least is exact unless some languages have only states that none has alone. Those are then covered greedily. */
function stepBounds({ states, sets }: Character, cells: Int16Array): Omit<Steps, 'steps'> {
  const counts = sets.map(() => 0);
  for (const cell of cells) if (cell >= 0) counts[cell]++;
  const tally = (among: number[]): number[] =>
    states.map((_, state) => sum(among.map((set) => (sets[set].includes(state) ? counts[set] : 0))));
  let open = range(sets.length).filter((set) => counts[set] > 0);
  const most = sum(counts) - Math.max(...tally(open));
  let needed = 0;
  for (; open.length > 0; needed++) {
    const tallies = open[0] < states.length ? null : tally(open);
    const state = tallies ? tallies.indexOf(Math.max(...tallies)) : open[0];
    open = open.filter((set) => !sets[set].includes(state));
  }
  return { least: Math.max(0, needed - 1), most };
}

/**
 * Sankoff's (1975) parsimony with every change costing one step, in time nodes × states. A node with many children is
 * taken as it stands, so each child that differs from it costs a step. A tip with several states may take any of them,
 * and an unknown or undefined one any at all. `rows` has each tip's place among the character's cells.
 */
export function reconstruct({ nodes }: Tree, character: Character, rows: readonly number[]): History {
  const width = character.states.length;
  const states = range(width);
  const sets = [...character.sets];
  const cells = new Int16Array(nodes.length);
  /** By node and state: the steps that its subtree needs beyond its fewest. Past 2, it makes no difference. */
  const extra = new Int32Array(nodes.length * width);
  let steps = 0;
  for (let node = 0; node < nodes.length; node++) {
    const at = node * width;
    if (node < rows.length) {
      const cell = (cells[node] = character.cells[rows[node]]);
      if (cell < 0) continue;
      for (let state = 0; state < width; state++) extra[at + state] = 2;
      for (const state of sets[cell]) extra[at + state] = 0;
      continue;
    }
    let fewest = Infinity;
    for (let state = 0; state < width; state++) {
      for (const child of nodes[node].children) if (extra[child * width + state]) extra[at + state]++;
      fewest = Math.min(fewest, extra[at + state]);
    }
    for (let state = 0; state < width; state++) extra[at + state] -= fewest;
    steps += fewest;
  }

  const bestOf = (node: number): number[] => states.filter((state) => extra[node * width + state] === 0);
  const changes: Change[] = [];
  cells[nodes.length - 1] = placeIn(sets, bestOf(nodes.length - 1));
  for (let node = nodes.length - 1; node >= rows.length; node--) {
    const above = sets[cells[node]];
    for (const child of nodes[node].children) {
      const at = child * width;
      if (above.every((state) => extra[at + state] === 0)) {
        if (child >= rows.length) cells[child] = cells[node];
        continue;
      }
      // A state that costs the child one step more may be kept, or changed here for that same step.
      const kept = above.filter((state) => extra[at + state] <= 1);
      const best = bestOf(child);
      const possible = states.filter((state) => kept.includes(state) || best.includes(state));
      if (child >= rows.length) cells[child] = placeIn(sets, possible);
      const from = above.filter((state) => extra[at + state] > 0);
      changes.push({
        node: child,
        from: placeIn(sets, from),
        to: placeIn(sets, best),
        ambiguous: kept.length > 0,
      });
    }
  }
  const { least, most } = stepBounds(character, cells.subarray(0, rows.length));
  return { ...character, sets, cells, changes, steps, least: Math.min(least, steps), most };
}
