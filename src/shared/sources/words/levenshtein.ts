// LDN is the mean normalised Levenshtein distance between two languages' words for the same concept. LDND divides it by
// the mean between their words for different concepts, which corrects for chance likeness of their sounds (Wichmann,
// Holman, Bakker & Brown 2010). LDN costs a comparison for each pair of languages and concept; LDND, for each pair of words.
import { range, sum } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import { LIMITS } from '../../limits.ts';
import { conceptsInBoth, type Coverage } from './coverage.ts';

/** A list's words as kernels/assembly/levenshtein.ts takes them. It can be sent to a thread. */
export interface PackedWords {
  size: number;
  concepts: number;
  codes: number;
  runs: Int32Array;
  /** By concept and then language. After the last concept come each language's words for all of them. */
  starts: Int32Array;
  coverage: Coverage;
}

const LONGEST_RUN = 15;

export function packWords(words: number[][][][], codes: number, coverage: Coverage): PackedWords {
  const [size, concepts] = [words.length, words[0].length];
  const runs: number[] = [];
  const starts = new Int32Array((concepts + 1) * size + 1);
  let groups = 0;
  function addGroup(cells: number[][][]): void {
    const entries: { word: number[]; synonyms: number }[] = [];
    for (const cell of cells) for (const word of cell) entries.push({ word, synonyms: cell.length });
    entries.sort((a, b) => a.word.length - b.word.length || a.synonyms - b.synonyms);
    let head = -1;
    for (const { word, synonyms } of entries) {
      if (
        head < 0 ||
        runs[head] !== word.length ||
        runs[head + 1] === LONGEST_RUN ||
        runs[head + 2] !== synonyms
      )
        head = runs.push(word.length, 0, synonyms) - 3;
      runs[head + 1]++;
      for (const code of word) runs.push(code);
    }
    starts[++groups] = 4 * runs.length;
  }
  for (let concept = 0; concept < concepts; concept++) for (const cells of words) addGroup([cells[concept]]);
  for (const cells of words) addGroup(cells);
  return { size, concepts, codes, runs: Int32Array.from(runs), starts, coverage };
}

/** Sums of distances from up to `rows` languages to every later one. */
interface Summer {
  /** Row by row. The caller clears it. */
  sums: Float64Array;
  /** With `concept` one past the last, it compares every word with every word. */
  add(concept: number, from: number, to: number): void;
}

export function summerOf({ size, codes, runs, starts }: PackedWords, rows: number): Summer {
  const space = workspace({
    runs: Math.ceil(runs.length / 2),
    starts: Math.ceil(starts.length / 2),
    scratch: 256 + 2 * LIMITS.formCharacters,
    table: 4 * codes,
    sums: rows * size,
  });
  const { sumWordDistances, scratch, table, sums } = space;
  new Int32Array(sums.buffer, space.runs.byteOffset).set(runs);
  new Int32Array(sums.buffer, space.starts.byteOffset).set(starts);
  return {
    sums,
    add(concept, from, to) {
      const first = space.starts.byteOffset + 4 * concept * size;
      sumWordDistances(
        space.runs.byteOffset,
        first,
        from,
        to,
        size,
        scratch.byteOffset,
        table.byteOffset,
        sums.byteOffset,
      );
    },
  };
}

/** Some rows of the matrix, as one piece of work. `cost` counts its comparisons of words, roughly. */
export interface Block {
  from: number;
  to: number;
  cost: number;
}

/** Large enough to fill the kernel's lanes, and small enough to share out. */
const BLOCK = { rows: 128, words: 5000 };

export function blocksOf({ counts }: Coverage, divided: boolean): Block[] {
  const size = counts.length;
  const words = sum(counts) / size;
  const rows = divided ? Math.min(BLOCK.rows, Math.ceil(BLOCK.words / words)) : BLOCK.rows;
  // Comparisons within a concept fill the lanes badly.
  const pair = words * (10 + (divided ? words : 0));
  return range(Math.ceil((size - 1) / rows)).map((k) => {
    const [from, to] = [k * rows, Math.min(size - 1, (k + 1) * rows)];
    return { from, to, cost: (to - from) * (size - (from + to) / 2) * pair };
  });
}

/** Gives a block's rows of LDN, or of LDND if it is `divided`. They are right above the diagonal only. */
export function blockMeasurer(
  packed: PackedWords,
  divided: boolean,
): (block: Block) => Float64Array<ArrayBuffer> {
  const { size, concepts, coverage } = packed;
  const { sums, add } = summerOf(packed, BLOCK.rows);
  return ({ from, to }) => {
    sums.fill(0);
    for (let concept = 0; concept < concepts; concept++) add(concept, from, to);
    const rows = sums.slice(0, (to - from) * size);
    sums.fill(0);
    if (divided) add(concepts, from, to);
    for (let a = from; a < to; a++) {
      for (let b = a + 1, cell = (a - from) * size + b; b < size; b++, cell++) {
        const both = conceptsInBoth(coverage, a, b);
        const chance = (sums[cell] - rows[cell]) / (coverage.counts[a] * coverage.counts[b] - both);
        // Lists of one word each, or of one word throughout, have nothing to divide by.
        rows[cell] /= both * (divided && chance > 1e-9 && chance < Infinity ? chance : 1);
      }
    }
    return rows;
  };
}
