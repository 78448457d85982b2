import { fromBase64 } from '@exodus/bytes/base64.js';
import base64 from 'assemblyscript:./assembly/index.ts';

/** The exports of assembly/index.ts. Arrays are passed as their `byteOffset`. */
export interface Kernels {
  gapsToPivot(cells: number, rows: number, width: number, pivot: number, gaps: number, totals: number): void;
  joinNeighbours(d: number, n: number, tie: number, work: number, out: number): void;
  permutedProducts(x: number, y: number, order: number, n: number): number;
  agglomerate(
    d: number,
    n: number,
    method: number,
    tie: number,
    work: number,
    points: number,
    out: number,
  ): void;
  sumRow(
    i: number,
    size: number,
    states: number,
    features: number,
    count: number,
    own: number,
    sums: number,
  ): void;
  addOverlaps(
    starts: number,
    rows: number,
    roots: number,
    grams: number,
    size: number,
    n: number,
    sums: number,
    touched: number,
  ): number;
  spreadOverlaps(
    sums: number,
    touched: number,
    count: number,
    places: number,
    weights: number,
    lanes: number,
    totals: number,
  ): void;
  sumWordDistances(
    runs: number,
    starts: number,
    from: number,
    to: number,
    n: number,
    scratch: number,
    table: number,
    sums: number,
  ): void;
  sumPairTerms(
    states: number,
    size: number,
    a: number,
    b: number,
    over: number,
    count: number,
    tables: number,
    sums: number,
  ): void;
  weighRows(cells: number, rows: number, width: number, weights: number, out: number): void;
  tallyRow(planes: number, words: number, size: number, row: number, out: number): void;
}

let compiled: WebAssembly.Module | undefined;

/** The kernels, with arrays of doubles of these lengths in their memory. Those that build trees `tell` their progress. */
export function workspace<Name extends string>(
  lengths: Record<Name, number>,
  tell: (share: number) => void = () => {},
): Kernels & Record<Name, Float64Array<ArrayBuffer>> {
  let end = 64;
  const places = Object.entries<number>(lengths).map(([name, length]) => {
    const at = end;
    // With slack, since a vector may reach past the last item.
    end += Math.ceil(length / 8 + 1) * 64;
    return { name, at, length };
  });
  const memory = new WebAssembly.Memory({ initial: Math.ceil(end / 2 ** 16) });
  compiled ??= new WebAssembly.Module(fromBase64(base64));
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory }, progress: { tell } });
  const arrays = places.map(({ name, at, length }) => [name, new Float64Array(memory.buffer, at, length)]);
  return { ...exports, ...Object.fromEntries(arrays) };
}
