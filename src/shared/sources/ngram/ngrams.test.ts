import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { sum } from '../../arrays.ts';
import { letterWeights } from '../text/replicates.ts';
import { exampleWords, ngramsOfClade } from './explain.ts';
import { ngramDistances, ngramProfiles } from './ngrams.ts';
import { resampleNgramText } from './resample-blocks.ts';
import { letterReplicates } from './resample-letters.ts';
import { SPELLING_NAMES } from './spellings.ts';

const profilesOf = (texts, spelling, lengths = [3, 4]) =>
  ngramProfiles(
    texts.map((_, row) => `t${row}`),
    texts.map((text) => (typeof text === 'string' ? { text } : text)),
    { lengths, spelling },
  );
const distanceOf = (...args) => ngramDistances(profilesOf(...args)).values[1];

// The method as the manual words it, on strings.
const merge = (word) => word.replace(/h/g, '').replace(/[cqx]/g, 'k').replace(/z/g, 's').replace(/f/g, 'p');
const single = (word) => word.replace(/(.)\1+/g, '$1');
const PLAIN_FORMS = {
  letters: [(word) => word, []],
  light: [
    (word) => single(merge(word).replace(/[ow]/g, 'u').replace(/[eyj]/g, 'i')),
    ['kcqx', 'sz', 'pf', 'uow', 'ieyj'],
  ],
  consonants: [(word) => single(merge(word)).replace(/[aeiouyjwv]/g, ''), ['kcqx', 'sz', 'pf']],
};

function plainDistances(texts, spelling, weightOf = () => 1) {
  const parts = (spelling === 'combined' ? Object.values(PLAIN_FORMS) : [PLAIN_FORMS[spelling]]).flatMap(
    ([spell, groups]) =>
      [3, 4].map((n) =>
        texts.map((text) => {
          const grams = text
            .split(' ')
            .map(spell)
            .filter(Boolean)
            .flatMap((word) =>
              Array.from({ length: Math.max(1, word.length + 3 - n) }, (_, at) =>
                `_${word}_`.slice(at, at + n),
              ),
            );
          const counts = new Map();
          for (const gram of grams) {
            const classes = [...gram.replaceAll('_', '')].map((letter) => [
              ...(groups.find((group) => group[0] === letter) ?? letter),
            ]);
            const weight = classes.reduce(
              (product, letters) => (product * sum(letters.map(weightOf))) / letters.length,
              1,
            );
            counts.set(gram, (counts.get(gram) ?? 0) + weight);
          }
          return { counts, total: sum(counts.values()), size: grams.length };
        }),
      ),
  );
  const between = (p, q) => {
    const shared = sum(
      [...p.counts].map(([gram, count]) =>
        Math.sqrt((count / p.total) * ((q.counts.get(gram) ?? 0) / q.total)),
      ),
    );
    const overlap = Math.max(shared, 0.5 / Math.sqrt(p.size * q.size));
    return spelling === 'letters' ? -Math.log(overlap) : 1 - overlap;
  };
  const raw = texts.map((_, i) =>
    texts.map((_, j) => sum(parts.map((part) => between(part[i], part[j]))) / parts.length),
  );
  if (spelling === 'letters') return raw;
  // Of the three others, the farther half is two.
  const remote = raw.map((row) => sum(row.toSorted((a, b) => b - a).slice(0, 2)) / 2);
  return raw.map((row, i) =>
    row.map((distance, j) => (distance * sum(remote)) / 4 / Math.sqrt(remote[i] * remote[j])),
  );
}

const fourTexts = fc
  .array(fc.array(fc.stringMatching(/^[aehkcqtszfwy]{1,6}$/), { minLength: 8, maxLength: 40 }), {
    minLength: 4,
    maxLength: 4,
  })
  .map((texts) => texts.map((words, row) => [...words, 'tak', 'bdgl'[row]].join(' ')));
const PAIRS = [
  [0, 1],
  [0, 2],
  [0, 3],
  [1, 2],
  [1, 3],
  [2, 3],
];

test.each(SPELLING_NAMES)(
  '%s: distances and their replicates are those of the plain definition',
  async (spelling) => {
    const check = (texts) => {
      const profiles = profilesOf(texts, spelling);
      const [{ values }, expected] = [ngramDistances(profiles), plainDistances(texts, spelling)];
      for (const [i, j] of PAIRS) expect(values[4 * i + j]).toBeCloseTo(expected[i][j], 10);
      const plan = { seed: 5, replicates: 130, linkage: 'average' };
      const next = letterReplicates(profiles, plan);
      for (let replicate = 0; replicate < plan.replicates; replicate++) {
        const drawn = next(replicate);
        if (replicate % 43) continue;
        const weights = new Map(
          [...profiles.alphabet].map((letter) => [letter, letterWeights(letter, plan)[replicate]]),
        );
        const weighted = plainDistances(texts, spelling, (letter) => weights.get(letter));
        for (const [i, j] of PAIRS) expect(drawn[4 * i + j]).toBeCloseTo(weighted[i][j], 4);
      }
    };
    await fc.assert(fc.property(fourTexts, check), { seed: 1, numRuns: 5 });
  },
);

test('the order of the texts changes no bit', async () => {
  const check = (texts) => {
    const [ahead, back] = [texts, texts.toReversed()].map(
      (some) => ngramDistances(profilesOf(some, 'combined')).values,
    );
    expect([...back].reverse()).toEqual([...ahead]);
  };
  await fc.assert(fc.property(fourTexts, check), { seed: 2, numRuns: 5 });
});

test('letters, and a method without a spelling, give what 0.2.0 gave', () => {
  const texts = ["L'été à Köln, 1 ж.", 'Letter a colon: the kolns'];
  for (const spelling of [undefined, 'letters'])
    expect(distanceOf(texts, spelling, [2, 5])).toBe(0.9586454738822395);
  // The end of the word is a fifth symbol.
  expect(distanceOf(['aaab', 'abbb'], 'letters', [1, 1])).toBeCloseTo(
    -Math.log(2 * Math.sqrt(0.6 * 0.2) + 0.2),
    12,
  );
});

test("a corpus's own rules and alphabet are used, except by a method without a spelling", () => {
  const texts = [{ text: 'ma7ba szum', rules: '7 > t\nsz > l' }, 'matba lum'];
  for (const spelling of SPELLING_NAMES) expect(distanceOf(texts, spelling)).toBeCloseTo(0, 12);
  expect(distanceOf(texts, undefined)).toBeGreaterThan(1);
  const accents = (native) => ['šála šíp', 'sala sip'].map((text) => ({ text, native }));
  expect(distanceOf(accents(false), 'letters')).toBeCloseTo(0, 12);
  expect(distanceOf(accents(true), 'letters')).toBeGreaterThan(1);
});

test('consonants make one word alike in an alphabet, an abjad and an abugida', () => {
  for (const word of ['كتاب', 'किताब', 'китаб', 'כתב'])
    expect(distanceOf(['kitab', word], 'consonants')).toBeCloseTo(0, 12);
});

test('a text with nothing left to count is far from the others, and breaks no replicate', () => {
  const profiles = profilesOf(['aia oua', 'tak tik tok nan', 'tak tik nan mam'], 'consonants');
  const { values } = ngramDistances(profiles);
  expect(values[1]).toBeGreaterThan(values[5]);
  expect(letterReplicates(profiles, { seed: 1, replicates: 1 })(0).every(Number.isFinite)).toBe(true);
});

test('resampled text supports a clade that all of the text shows, and not one that a single block does', () => {
  const shareOfFirstClade = (texts) => {
    const profiles = profilesOf(texts, 'letters');
    const tree = buildTree(ngramDistances(profiles), 'average');
    return resampleNgramText(profiles, { seed: 1, replicates: 300, linkage: 'average' }, tree).shares[0];
  };
  const long = (words) => `${words} `.repeat(500);
  expect(shareOfFirstClade([long('tak nan'), long('lol mim'), long('lol mim tak')])).toBe(1);
  // Both must draw their one block with the word: (1 - 0.98^50)² = 0.40. Otherwise the tie goes to other labels.
  const share = shareOfFirstClade([long('tak'), `zuz ${long('lol')}`, `zuz ${long('mim')}`]);
  expect(Math.abs(share - 0.4)).toBeLessThan(0.09);
});

test('a clade is explained by what its members share and the others lack, with their own words', () => {
  const texts = ['Nacht und tam', 'ночт und tam', 'lalb und tam', 'rerg und tam'];
  const profiles = profilesOf(texts, 'consonants');
  const traits = ngramsOfClade(profiles, [0, 1]);
  expect(traits.map(({ letters }) => letters).sort()).toEqual(['_nkt', 'nkt_']);
  expect(traits[0]).toMatchObject({ weight: 0.5, shares: [0.25, 0] });
  expect(exampleWords(profiles, traits, { text: texts[1] }, 'consonants')).toEqual(['ночт', 'ночт']);
});
