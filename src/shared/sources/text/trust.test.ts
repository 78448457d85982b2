import { expect, test } from 'vitest';
import { errorMatrix, errorsToDistances } from '../../analysis/matrices/error-distance.ts';
import { upperTail } from '../../analysis/matrices/probit.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { checkSharedLetters } from './alphabet.ts';
import { chooseMethod, chooseSpelling, isReasonForMethod, scriptWarning } from './choose-method.ts';
import { lettersOfClade, lettersOfPair } from './explain.ts';
import { checkLearning, poorLearning } from './failure.ts';
import { resampleLetters } from './letter-frequencies.ts';
import { scriptOf } from './script.ts';
import { resolveSettings } from './settings.ts';

test.each([
  ['Latin', 'Ça va, ŋa?'],
  ['Cyrillic', 'Все люди (UNESCO) рождаются свободными'],
  ['Devanagari', 'सभी मनुष्यों को'],
  ['Japanese', '人間は生命自由及び身体'],
  ['Han', '人人生而自由'],
  ['Canadian Aboriginal', 'ᐃᓄᒃᑎᑐᑦ'],
  ['Adlam', '𞤀𞤣𞤤𞤢𞤥'],
  ['Other', '12 34'],
])('the script is %s', (script, text) => expect(scriptOf(text)).toBe(script));

test('the method and the spelling follow the scripts', () => {
  const choice = (latin, ...others) => {
    const texts = [...Array(latin).fill('Latin'), ...others].map((script) => ({ script }));
    return [chooseMethod(texts).method, chooseSpelling(texts)];
  };
  expect(choice(20, 'Greek')).toEqual(['network', 'combined']);
  expect(choice(1, 'Arabic', 'Arabic')).toEqual(['network', 'combined']);
  expect(choice(1, 'Arabic', 'Greek')).toEqual(['ngram', 'consonants']);
  expect(choice(8, 'Arabic', 'Arabic')).toEqual(['ngram', 'consonants']);
  expect(choice(9, 'Arabic', 'Arabic')).toEqual(['ngram', 'combined']);
});

test('alphabets that share only stray letters are refused together', () => {
  const latin = { label: 'eng', alphabet: 'ab', frequencies: [50, 50] };
  const cyrillic = (stray) => ({ label: 'rus', alphabet: 'aб', frequencies: [stray, 100], native: true });
  expect(() => checkSharedLetters([latin, cyrillic(1)])).toThrow(
    /"eng" and "rus" are in alphabets that share no letters.*Import "rus"/,
  );
  expect(() => checkSharedLetters([latin, cyrillic(30)])).not.toThrow();
});

test('the normal tail is that of the tables', () => {
  for (const [z, tail] of [
    [0, 0.5],
    [1.959964, 0.025],
    [5, 2.866516e-7],
    [8, 6.220961e-16],
  ])
    expect(upperTail(z) / tail).toBeCloseTo(1, 4);
});

test('chance is a failure only between texts that plainly differ', () => {
  const check = (error, second, changes) => () =>
    checkLearning(
      { labels: ['x', 'y'], values: [0, error, error, 0] },
      [[0.5, 0.5], second],
      resolveSettings('quick', changes),
    );
  expect(check(0.5, [0.8, 0.2], { l1: 0.05 })).toThrow(/x and y.*50%.*L1 penalty of 0.05/);
  expect(check(0.4, [0.8, 0.2], { rate: 10 })).toThrow(/learning rate of 10 made training diverge/);
  expect(check(0.5, [0.8, 0.2], { epochs: 1 })).toThrow(/too short/);
  expect(check(0.4, [0.8, 0.2], { epochs: 1 })).not.toThrow();
  expect(check(0.05, [0.8, 0.2], { l1: 0.05 })).not.toThrow();
  expect(check(0.5, [0.51, 0.49], { l1: 0.05 })).not.toThrow();
});

test('a finished run is flawed if it would now fail, or if it falls far short of counting letters', () => {
  const flaw = (error, second, changes) =>
    poorLearning(
      { labels: ['x', 'y'], values: [0, error, error, 0] },
      [[0.5, 0.5], second],
      resolveSettings('quick', changes),
    );
  expect(flaw(0.5, [0.8, 0.2], { l1: 0.05 })).toMatch(/x and y.*50%.*L1 penalty of 0.05/);
  expect(flaw(0.4, [0.8, 0.2], { epochs: 1 })).toMatch(/40%.*too short/);
  expect(flaw(0.15, [0.8, 0.2], { epochs: 1 })).toBeUndefined();
  expect(flaw(0.5, [0.55, 0.45], {})).toBeUndefined();
});

test('texts that share no script are not said to be grouped by one', () => {
  const texts = (scripts) => scripts.split(' ').map((script) => ({ script }));
  for (const say of [(texts) => chooseMethod(texts).reason, scriptWarning]) {
    expect(say(texts('Han Hangul Japanese'))).toMatch(/follow how each script is transliterated/);
    expect(say(texts('Han Han Latin Latin'))).toMatch(/group \w+ by script/);
  }
});

test('the reason for a method is told from a warning', () => {
  const texts = (scripts) => scripts.split(' ').map((script) => ({ script }));
  for (const scripts of ['Latin Latin', 'Latin Greek', 'Latin Latin Greek', 'Latin Greek Arabic'])
    expect(isReasonForMethod(chooseMethod(texts(scripts)).reason)).toBe(true);
  expect(isReasonForMethod(scriptWarning(texts('Latin Greek Arabic')))).toBe(false);
});

/** Four texts over eight letters, each letter moved up or down by the signs given, with errors to match. */
function quartet(...signs) {
  const shares = signs.map((row) => [...row].map((sign) => 0.125 + { '+': 0.02, '-': -0.02, 0: 0 }[sign]));
  const errors = shares.flatMap((p) =>
    shares.map((q) => upperTail(10 * Math.hypot(...p.map((share, k) => share - q[k])))),
  );
  return {
    errors: errorMatrix([...'wxyz'], Float64Array.from(errors), Array(4).fill(1e4)),
    frequencies: { letters: [...'abcdefgh'], shares },
  };
}

test.each(['dprime', 'inverse', 'log'])(
  '%s: a clade that many letters show has support, and one that a letter decides has little',
  (distance) => {
    const firstShare = (texts) => {
      const tree = buildTree(errorsToDistances(texts.errors, distance), 'average');
      return resampleLetters({ ...texts, distance, linkage: 'average', seed: 1, replicates: 400 }, tree)
        .shares[0];
    };
    expect(firstShare(quartet('++++++++', '+++++++0', '--------', '------00'))).toBe(1);
    // w is one letter from x and two from y, and x is three from y: P(a < b + c) = 3/4 for exponential weights.
    expect(Math.abs(firstShare(quartet('00000000', '+0000000', '0++00000', '--------')) - 0.75)).toBeLessThan(
      0.06,
    );
  },
);

test('letters account for a pair and for a clade', () => {
  const { frequencies } = quartet('+0+00000', '+0-00000', '-0000000', '-0000000');
  expect(lettersOfPair(frequencies, 0, 1)).toEqual([{ letters: 'c', weight: 1, shares: [0.145, 0.105] }]);
  expect(lettersOfClade(frequencies, [0, 1])).toEqual([{ letters: 'a', weight: 1, shares: [0.145, 0.105] }]);
});
