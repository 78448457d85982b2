import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { distancesOfList, listOf, readWords, scoreWords, wordSet } from '../../../../test/word-sets.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { range, sum } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { tallyReplicates } from '../text/replicates.ts';
import { chooseWords } from './choose.ts';
import { compareWords, setsOfClade } from './explain.ts';
import { resampleConcepts } from './resampling.ts';
import { segmentsOf } from './segments.ts';
import { usualSettings } from './settings.ts';
import { soundClassOf } from './sound-classes.ts';
import { chosenWords } from './word-list.ts';

function levenshtein(a, b) {
  let row = range(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(row[j] + Number(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}
const mean = (values) => sum(values) / values.length;
const between = (one, other) =>
  mean(
    one.flatMap((a) =>
      other.map((b) => levenshtein(a.text, b.text) / Math.max(a.text.length, b.text.length)),
    ),
  );

/** LDN and its divisor, straight from their definitions. */
function plainly(a, b) {
  const pairs = a.cells.flatMap((one, c) =>
    b.cells.flatMap((other, d) =>
      one.length && other.length ? { same: c === d, distance: between(one, other) } : [],
    ),
  );
  return [true, false].map((same) =>
    mean(pairs.filter((pair) => pair.same === same).map(({ distance }) => distance)),
  );
}

function randomList(seed, languages, concepts, longest) {
  const random = new Random(seed);
  const word = () => ({
    text: range(1 + random.below(longest))
      .map(() => 'abkt'[random.below(4)])
      .join(''),
    sets: [`${random.below(3)}`],
  });
  return {
    notation: 'spelling',
    concepts: range(concepts).map((k) => ({ label: `c${k}` })),
    languages: range(languages).map((k) => ({
      label: `L${k}`,
      cells: range(concepts).map((concept) =>
        range(concept < 3 ? 1 : [0, 1, 1, 1, 2, 3][random.below(6)]).map(word),
      ),
    })),
  };
}

test('LDN and LDND agree with the plain table, for words of every width of lane, with gaps and synonyms', async () => {
  const shapes = fc.tuple(
    fc.nat(),
    fc.integer({ min: 2, max: 6 }),
    fc.integer({ min: 3, max: 40 }),
    fc.constantFrom(2, 9, 18, 40),
  );
  await fc.assert(
    fc.asyncProperty(shapes, async (shape) => {
      const list = randomList(...shape);
      const size = list.languages.length;
      const [ldn, ldnd] = await Promise.all(
        ['ldn', 'ldnd'].map((distance) => distancesOfList(list, { distance, sounds: 'segments' })),
      );
      for (const [a, b] of [
        [0, 1],
        [size - 1, 0],
        [size - 2, size - 1],
      ]) {
        const [same, different] = plainly(list.languages[a], list.languages[b]);
        expect(ldn.values[a * size + b]).toBeCloseTo(same, 12);
        expect(ldnd.values[a * size + b]).toBeCloseTo(same / different, 10);
        expect(compareWords(list, usualSettings(list, { distance: 'ldn' }), a, b).ldn).toBeCloseTo(same, 12);
      }
    }),
    { seed: 15, numRuns: 20 },
  );
});

test('a list of several blocks has the same distances on two threads as on one', async () => {
  const list = randomList(1, 300, 115, 5);
  const [one, two] = [
    await distancesOfList(list, { distance: 'ldnd' }),
    await distancesOfList(list, { distance: 'ldnd' }, 2),
  ];
  expect(Buffer.from(two.values.buffer).equals(Buffer.from(one.values.buffer))).toBe(true);
  const [same, different] = plainly(list.languages[140], list.languages[299]);
  expect(two.values[299 * 300 + 140]).toBeCloseTo(same / different, 10);
});

test('identical lists are at no distance, even with one word throughout', async () => {
  const { values } = await distancesOfList(listOf({ A: 'a a a', B: 'a a a' }), { distance: 'ldnd' });
  expect([...values]).toEqual([0, 0, 0, 0]);
});

test('a synonym supplies a set, a gap or a loan that is out counts for nothing, and no shared set counts as half of one', async () => {
  const list = listOf({ A: 'a/1 b/1,c/2 d/1 e/1* f', B: 'a/1 c/2,b/1 - e/1 f/1', C: 'x/9 x/9 x/9 x/9 x/9' });
  expect([...(await distancesOfList(list)).values.slice(1, 3)]).toEqual([0, Math.log(4 / 0.5)]);
  list.languages[1].cells[0][0].sets = ['2'];
  expect((await distancesOfList(list)).values[1]).toBeCloseTo(Math.log(3 / 2), 12);
  expect((await distancesOfList(list, { loans: 'out' })).values[1]).toBeCloseTo(Math.log(2 / 1), 12);
});

test.each(['cognates', 'ldn'])(
  '%s: support is that of trees from lists of the drawn concepts',
  async (distance) => {
    const list = randomList(7, 9, 60, 3);
    const settings = usualSettings(list, { distance });
    const distances = await distancesOfList(list, settings);
    const [tree, plan] = [buildTree(distances, 'nj'), { linkage: 'nj', seed: 3, replicates: 25 }];
    const random = new Random(3, 'concepts');
    const replicates = [];
    while (replicates.length < 25) {
      const drawn = list.concepts.map(() => random.below(60));
      const languages = list.languages.map(({ label, cells }) => ({
        label,
        cells: drawn.map((concept) => cells[concept]),
      }));
      replicates.push((await distancesOfList({ ...list, languages }, settings)).values);
    }
    const found = resampleConcepts({ ...plan, list, settings, distances }, tree);
    expect(found.shares).toEqual(tallyReplicates(plan, tree, (k) => replicates[k]).shares);
    expect(found.shares.some((share) => share > 0 && share < 1)).toBe(true);
  },
);

test('languages with too few concepts, or too few in common, are named, and left out only if asked', () => {
  const row = (from, to) =>
    range(80)
      .map((k) => (k >= from && k < to ? `w${k}` : '-'))
      .join(' ');
  const list = listOf({
    A: row(0, 80),
    B: row(0, 60),
    Few: row(0, 19),
    Early: row(0, 30),
    Late: row(26, 46),
  });
  const choice = { without: [], withoutSparse: false };
  expect(() => chooseWords(list, choice)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(
        /fewer than 20 concepts .*Few \(19\).*fewer than 5 concepts in common .*Late \(20\)/,
      ),
      remedy: { leaveOut: ['Few', 'Late'], flags: '--without-sparse' },
    }),
  );
  const labels = (more) => chooseWords(list, { ...choice, ...more }).list.languages.map(({ label }) => label);
  expect(labels({ withoutSparse: true })).toEqual(['A', 'B', 'Early']);
  expect(labels({ without: ['few', 'Early'] })).toEqual(['A', 'B', 'Late']);
  expect(() => labels({ distance: 'cognates' })).toThrow('No concept has a cognate set');
});

test('forms are cut into segments, and each has the class of its place and manner', () => {
  const cut = (text, notation) => segmentsOf({ text }, notation).join(' ');
  expect(cut('ˈt͡ʃʰaː.ⁿdãg‿tsi⁵⁵', 'ipa')).toBe('tʃʰ aː ⁿd ã ɡ ts i ⁵⁵'.normalize('NFC'));
  expect(cut('Hawaiʻi-ñ(u)', 'spelling')).toBe("h a w a i ' i ñ u");
  expect(cut('th~a* k"ndy$', 'asjp')).toBe('th~ a* k" ndy$');
  expect(segmentsOf({ text: '', segments: 'á/a + n _ t' }, 'segmented')).toEqual(['a', 'n', 't']);
  const classes = 'pʰ ɸ ɓ θ t̪ tʃ dʑ ts ç ɲ ŋ ɢ ʁ ʔ ɬ ɽ j ǃ y ø æ ə ɐ ɯ ɔ̃ ai š ж'.split(' ').map(soundClassOf);
  expect(classes.map((symbol) => symbol ?? '?').join('')).toBe('ppb8tCjcx5NGX7Lry!ieE3auoaS?');
  const list = listOf({ A: 'жab жa', B: 'bab ba' });
  expect(chooseWords(list, { without: [], withoutSparse: false }).notes).toEqual([
    '1 segment has no sound class, and each matches only itself: ж (2).',
  ]);
});

test("a pair's words are aligned, and a clade has the sets that no other language has", () => {
  const list = { ...listOf({ A: 'hant/1 x/1 u/1', B: 'and/1 x/1 u/1', C: 'mano/2 x/1 -' }), notation: 'ipa' };
  const settings = usualSettings(list);
  const { closest, shared, distance } = compareWords(list, settings, 0, 1).concepts[0];
  expect(closest.alignment.map(({ first, second }) => `${first}:${second}`)).toEqual([
    'h:',
    'a:a',
    'n:n',
    't:d',
  ]);
  expect([shared, distance]).toEqual([['1'], 0.5]);
  expect(setsOfClade(list, settings, [0, 1])).toMatchObject([{ concept: 'c0', set: '1', judged: 2 }]);
});

describe.skipIf(noData())('published lists', () => {
  const only = (list, ...labels) => ({
    ...list,
    languages: labels.map((wanted) => list.languages.find(({ label }) => label === wanted)),
  });
  const distance = async (list, given) => (await distancesOfList(list, given)).values[1];

  // Computed apart from Stammbaum: shared and judged concepts, then LDN and LDND of the segments and of their classes.
  // prettier-ignore
  test.each([
    ['iecor', '21', '27', 143, 170, 0.725296, 0.764257, 0.607616, 0.664692],
    ['iecor', '25', '39', 132, 170, 0.772775, 0.815518, 0.724600, 0.792354],
    ['iecor', '27', '35', 17, 170, 0.970539, 0.994354, 0.915966, 0.970243],
    ['walworthpolynesian', 'Hawaiian', 'Maori', 137, 210, 0.568577, 0.653732, 0.539940, 0.638723],
    ['walworthpolynesian', 'Samoan', 'Tongan', 163, 210, 0.502808, 0.589602, 0.482266, 0.577065],
    ['utoaztecan', 'Mayo', 'Yaqui', 113, 119, 0.297458, 0.341047, 0.224696, 0.263493],
    ['utoaztecan', 'Comanche', 'ClassicalAztec', 17, 121, 0.893195, 0.973765, 0.857571, 0.970293],
    ['utoaztecan', 'Hopi', 'Acoma', 0, 84, 0.873807, 0.982939, 0.846837, 0.975728],
    ['constenlachibchan', 'Bribri', 'Cabecar', 87, 110, 0.435000, 0.481906, 0.398106, 0.464401],
    ['constenlachibchan', 'Rama', 'Miskito', 3, 109, 0.861988, 0.984794, 0.824527, 0.981232],
    ['sidwellbahnaric', 'jeh', 'halang', 143, 185, 0.430335, 0.470352, 0.386836, 0.441042],
    ['sidwellbahnaric', 'sre', 'sedang', 88, 185, 0.802503, 0.863947, 0.737728, 0.819721],
    ['kesslersignificance', 'English', 'German', 118, 200, 0.732952, 0.773707, 0.686452, 0.748773],
    ['kesslersignificance', 'Hawaiian', 'Turkish', 0, 200, 0.920317, 0.990482, 0.901825, 0.992353],
    ['hubercolumbian', 'Tucano', 'Wanano', 0, 0, 0.509921, 0.570917, 0.475140, 0.560307],
    ['hubercolumbian', 'Achagua', 'Kogui', 0, 0, 0.870557, 0.998751, 0.855848, 0.999729],
    ['iecor', '22', '27', 95, 170],
  ])('%s: %s and %s', async (name, first, second, shared, judged, ...figures) => {
    const pair = only(await wordSet(name), first, second);
    expect(compareWords(pair, usualSettings(pair), 0, 1)).toMatchObject({ cognate: shared, judged });
    if (judged) expect(await distance(pair)).toBeCloseTo(-Math.log((shared || 0.5) / judged), 12);
    const settings = ['segments', 'classes'].flatMap((sounds) => ['ldn', 'ldnd'].map((distance) => ({ distance, sounds })));
    for (const [k, figure] of figures.entries())
      expect(await distance(pair, settings[k])).toBeCloseTo(figure, 6);
  });

  test.each([
    ['ENGLISH', 'STANDARD_GERMAN', 0.627447, 0.69037],
    ['FINNISH', 'ESTONIAN', 0.424074, 0.478921],
    ['FRENCH', 'TURKISH', 0.928999, 0.987128],
  ])('ASJP: %s and %s', async (first, second, ldn, ldnd) => {
    const { list } = await readWords(readFileSync(data('wordlists/asjp/sample.txt')));
    const pair = only(chosenWords(list), first, second);
    expect(await distance(pair, { distance: 'ldn' })).toBeCloseTo(ldn, 6);
    expect(await distance(pair)).toBeCloseTo(ldnd, 6);
  });

  test.each([
    ['iecor', 0.014, 0.025],
    ['walworthpolynesian', 0.157, 0.22],
    ['utoaztecan', 0.132, 0.022],
    ['constenlachibchan', 0.041, 0.168],
    ['sidwellbahnaric', 0.097, 0.059],
    ['kesslersignificance', 0, 0],
    ['hubercolumbian', 0.054, 0.054],
  ])('%s is as near to Glottolog as an independent program finds it', async (name, usual, ldnd) => {
    const list = await wordSet(name);
    expect((await scoreWords(list, {})).score).toBeLessThan(usual + 0.02);
    expect((await scoreWords(list, { distance: 'ldnd' })).score).toBeLessThan(ldnd + 0.02);
  });
});

test('groups that no cognate set links are named', () => {
  const notes = (last) =>
    chooseWords(listOf({ A: 'a/1 b/1', B: 'a/2 b/2', C: 'a/3 b/3', D: 'a/1 b/3', E: last }), { without: [] })
      .notes;
  expect(notes('a/2 b/4')).toEqual([expect.stringContaining('these 2 groups: A, C, D; B, E.')]);
  expect(notes('a/2 b/3')).toEqual([]);
});
