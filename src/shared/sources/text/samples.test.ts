import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { babble } from '../../../../test/texts.ts';
import { LATIN } from './alphabet.ts';
import { drawSamples, locateSamples, planSamples } from './samples.ts';
import { departuresFromPaper, resolveSettings } from './settings.ts';

const text = (label, lines) => ({ label, hash: label, lines });
const spell = ({ symbols, starts }, length) =>
  [...starts].map((start) =>
    [...symbols.subarray(start, start + length)].map((symbol) => LATIN[symbol]).join(''),
  );
const quick = (changes) => resolveSettings('quick', changes);

test('openings are used when every language has 5,000, and the smallest sets the count', () => {
  const large = text('a', babble('a', 6000));
  expect(planSamples([large, text('b', babble('b', 5003))], quick())).toMatchObject({
    settings: { sampling: 'openings', samples: 5000 },
    independent: [5000, 5000],
  });
  expect(planSamples([large, text('b', babble('b', 4999).repeat(2))], quick())).toMatchObject({
    settings: { sampling: 'windows', samples: 10_000 },
    independent: [9000, 10_000],
  });
});

test('openings are distinct, long enough, and drawn from the whole of a sorted file', () => {
  const lines = babble('a', 1000).trim().split('\n').sort();
  const source = text('a', `${[...lines, ...lines, 'short'].join('\n')}\n`);
  const drawn = spell(drawSamples(source, LATIN, quick({ sampling: 'openings', samples: 100 }), 1), 40);
  const places = drawn.map((opening) => lines.findIndex((line) => line.startsWith(opening)));
  expect(new Set(places).size).toBe(100);
  expect(Math.min(...places)).toBeGreaterThanOrEqual(0);
  expect(places.filter((place) => place >= 500).length).toBeGreaterThan(35);
});

test('no window crosses a fold', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 8 }),
      fc.integer({ min: 1, max: 30 }),
      fc.nat(400),
      (folds, length, spare) => {
        // Each fold's block is one letter, repeated.
        const lines = `${[...LATIN.slice(0, folds)].map((letter) => letter.repeat(length + spare)).join('\n')}\n`;
        const settings = quick({ sampling: 'windows', samples: 10 * folds, folds, length });
        spell(drawSamples(text('a', lines), LATIN, settings, 1), length).forEach((window, k) =>
          expect(window).toBe(LATIN[Math.floor(k / 10)].repeat(length)),
        );
      },
    ),
  );
});

test('too little text for the settings names the language', () => {
  const texts = [text('big', babble('a')), text('small', babble('b', 10))];
  expect(() => planSamples(texts, quick({ sampling: 'openings' }))).toThrow(
    '"small" has only 10 distinct lines',
  );
  expect(() => planSamples(texts, quick({ length: 200 }))).toThrow('"small" has 600 letters');
});

test('settings know whether they are as published', () => {
  expect(departuresFromPaper(resolveSettings('paper', { sampling: 'openings' }))).toEqual([]);
  expect(departuresFromPaper(resolveSettings('paper', { sampling: 'windows', l1: 0 }))).toEqual([
    'sampling windows',
    'L1 penalty 0',
  ]);
  expect(quick({ hidden: 8 }).start).toBe('random');
  expect(() => quick({ hidden: 8, start: 'zero' })).toThrow('only with one hidden unit');
});

test.each([
  ['windows', 0],
  ['windows', 3],
  ['openings', 0],
])('%s, in cells of %i, are traced to just the lines that they came from', (sampling, scramble) => {
  const sorted = (letters) => [...letters].sort().join('');
  // From 1 to 60 letters, so that a window may cross several.
  const lines = babble('a', 300)
    .trim()
    .split('\n')
    .map((line, k) => line.slice(0, 1 + ((k * k) % 60)));
  const prepared = text('a', `${lines.join('\n')}\n`);
  const { settings } = planSamples([prepared], quick({ sampling, scramble, samples: 200 }));
  const locate = locateSamples(prepared, settings, 7);
  spell(drawSamples(prepared, LATIN, settings, 7), settings.length).forEach((letters, sample) => {
    const [first, last] = locate(sample);
    const whole = lines.slice(first, last + 1).join('');
    // It begins in the first line and ends in the last.
    const starts = [...lines[first]]
      .map((_, at) => at)
      .filter((at) => whole.length - at - settings.length < lines[last].length);
    const same = scramble ? sorted : String;
    expect(starts.map((at) => same(whole.slice(at, at + settings.length)))).toContain(same(letters));
  });
});
