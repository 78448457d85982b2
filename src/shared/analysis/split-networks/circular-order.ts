import { range, sum } from '../../arrays.ts';

/**
 * NeighborNet's ordering (Bryant & Moulton 2004). Chains of languages are joined end to end as in neighbour
 * joining, each standing for itself by at most two ends. `d` is square, and is overwritten.
 */
export function circularOrder(d: Float64Array, n: number): number[] {
  /** An end keeps the row of the language at that end of its chain. */
  const chains = range(n).map((row) => ({ members: [row], ends: [row] }));

  function between(a: number[], b: number[]): number {
    let total = 0;
    for (const x of a) for (const y of b) total += d[x * n + y];
    return total / (a.length * b.length);
  }

  /** The pair among `candidates` with the least neighbour-joining criterion, with all of `groups` present. */
  function closest(
    groups: number[][],
    isCandidate: (i: number, j: number) => boolean,
    upTo: number,
  ): [number, number] {
    const totals = groups.slice(0, upTo).map((a) => sum(groups.map((b) => (a === b ? 0 : between(a, b)))));
    let best = { pair: [0, 1] as [number, number], score: Infinity };
    for (let i = 0; i < upTo; i++) {
      for (let j = i + 1; j < upTo; j++) {
        const score = (groups.length - 2) * between(groups[i], groups[j]) - totals[i] - totals[j];
        if (score < best.score - 1e-12 && isCandidate(i, j)) best = { pair: [i, j], score };
      }
    }
    return best.pair;
  }

  /** Three nodes in a row become two, each two thirds of an outer one and a third of the middle one. */
  function reduce(x: number, y: number, z: number): void {
    const across = (d[x * n + y] + d[x * n + z] + d[y * n + z]) / 3;
    for (let k = 0; k < n; k++) {
      if (k === x || k === y || k === z) continue;
      for (const end of [x, z]) d[k * n + end] = d[end * n + k] = (2 * d[end * n + k] + d[y * n + k]) / 3;
    }
    d[x * n + z] = d[z * n + x] = across;
  }

  while (chains.length > 1) {
    const [i, j] = closest(
      chains.map(({ ends }) => ends),
      () => true,
      chains.length,
    );
    const [first, second] = [chains[i], chains.splice(j, 1)[0]];
    const loose = [...first.ends, ...second.ends].map((end) => [end]);
    const others = chains.filter((chain) => chain !== first).map(({ ends }) => ends);
    const split = first.ends.length;
    const [a, b] = closest([...loose, ...others], (p, q) => p < split && q >= split, loose.length);
    if (a < split - 1) for (const list of Object.values(first)) list.reverse();
    if (b > split) for (const list of Object.values(second)) list.reverse();
    first.members.push(...second.members);
    first.ends.push(...second.ends);
    while (first.ends.length > 2) reduce(first.ends[0], first.ends.splice(1, 1)[0], first.ends[1]);
  }
  return chains[0].members;
}
