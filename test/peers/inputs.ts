// Made-up data, on which independent programs have worked out the values in `values`. If these change, run make.ts.
import { range } from '../../src/shared/arrays.ts';
import { Random } from '../../src/shared/random.ts';
import { babble } from '../texts.ts';

const SIZE = 16;
const labels = range(SIZE).map((row) => `Tongue_${String.fromCharCode(97 + row)}`);

/** A balanced tree with noise, a second that is only a little like it, and places that both follow. */
function matrices() {
  const random = new Random('matrices');
  const depth = (i, j) => 32 - Math.clz32(i ^ j);
  const matrix = (between) => {
    const above = labels.map((_, i) =>
      labels.map((_, j) => (i < j ? Math.round(1e6 * between(i, j)) / 1e6 : 0)),
    );
    return above.map((row, i) => row.map((value, j) => value + above[j][i]));
  };
  return {
    first: matrix((i, j) => 3 + depth(i, j) + 2.5 * random.fraction()),
    second: matrix((i, j) => 5 + depth(i, j) / 4 + 4 * random.fraction()),
    places: matrix((i, j) => j - i + random.fraction()),
  };
}

/** Eight families of three, of which the first two have one ancestor. Most parameters depend on an earlier one. */
function table() {
  const random = new Random('table');
  const needs = range(70).map((k) =>
    k >= 20 && random.fraction() < 0.7 ? { column: random.below(k), value: random.below(2) } : null,
  );
  const rates = needs.map(() => 0.15 + 0.6 * random.fraction());
  const fresh = (k) => Number(random.fraction() < rates[k]);
  const descend = (values, change) =>
    values.map((value, k) => (random.fraction() < change ? fresh(k) : value));
  const ancestors = range(8).map(() => needs.map((_, k) => fresh(k)));
  ancestors[1] = ancestors[0];
  const rows = range(24).map((row) => {
    const values = descend(ancestors[Math.floor(row / 3)], 0.15);
    needs.forEach((need, k) => need && values[need.column] !== need.value && (values[k] = 0.5));
    return values;
  });
  const withGaps = rows.map((values) => values.map((value) => (random.fraction() < 0.08 ? null : value)));
  return { needs, rows, withGaps, families: rows.map((_, row) => `Family ${Math.floor(row / 3)}`) };
}

/** Two families of four, each ((a, b), (c, d)), with gaps, synonyms and loans. A form is its segments and its cognate set. */
function words() {
  const random = new Random('words');
  const pick = (items) => items[random.below(items.length)];
  const [consonants, vowels] = ['p pʰ ɸ t tʰ ʈ k kʷ m n s ʃ l r ɾ'.split(' '), 'a aː i ɪ u o'.split(' ')];
  const sound = (place) => pick(place % 2 ? vowels : consonants);
  let sets = 0;
  const coin = () => ({ segments: range(2 + random.below(7)).map(sound), set: `${++sets}` });
  const inherit = ({ segments, set }) =>
    random.fraction() < 0.15
      ? coin()
      : { set, segments: segments.map((old, k) => (random.fraction() < 0.15 ? sound(k) : old)) };
  const split = (lists) => lists.flatMap((list) => [list.map(inherit), list.map(inherit)]);
  const cellOf = (form) =>
    pick([[], [form, coin()], [{ ...coin(), loan: true }], ...range(17).map(() => [form])]);
  return split(split(range(2).map(() => range(60).map(coin)))).map((list) => list.map(cellOf));
}

/** A tree with a node of three children, and characters of two to four states with unknown cells (-1). */
function characters() {
  const random = new Random('characters');
  const columns = range(30).map((k) => {
    const states = 2 + (k % 3);
    const inherited = range(4).map(() => random.below(states));
    return range(12).map((row) =>
      random.fraction() < 0.1
        ? -1
        : random.fraction() < 0.25
          ? random.below(states)
          : inherited[Math.floor(row / 3)],
    );
  });
  return { newick: '((((a,b),c),(d,e,f)),((g,(h,i)),((j,k),l)));', columns };
}

/** A small network of 3 letters from an alphabet of 4, and a batch for it. */
function network() {
  const random = new Random('network');
  const numbers = (count) => range(count).map(() => random.fraction() - 0.5);
  const layer = (inputs, units) => ({ weights: numbers(inputs * units), biases: numbers(units) });
  const batch = range(6).map((k) => {
    const letters = range(3).map(() => random.below(4));
    return { input: range(12).map((at) => Number(letters[at >> 2] === at % 4)), output: k % 2 };
  });
  return { layers: [layer(12, 5), layer(5, 2)], batch, l1: 0.01, l2: 0.003 };
}

export const INPUTS = {
  labels,
  ...matrices(),
  table: table(),
  words: words(),
  characters: characters(),
  network: network(),
  texts: Object.fromEntries(['aeitn', 'aeitk', 'aouks'].map((name) => [name, babble(name, 2000)])),
};
