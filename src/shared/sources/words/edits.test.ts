import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addOne,
  changeCells,
  changeForm,
  exclude,
  freshSet,
  readCell,
  remove,
  renameConcept,
} from './edits.ts';
import { renameLanguage, retype, spellCell, withSegments, withSets, withText } from './edits.ts';
import { applyWordPatch, diffWordLists, wordPatchSchema } from './patch.ts';
import { searchWords } from './search.ts';
import { bringBack, compareVersion } from './versions.ts';
import { chosenWords } from './word-list.ts';

const LIST = {
  notation: 'ipa',
  concepts: [{ label: 'hand' }, { label: 'dog' }, { label: 'stone' }],
  languages: [
    { label: 'English', cells: [[{ text: 'hænd', sets: ['1'] }], [{ text: 'dɒɡ', sets: ['7'] }], []] },
    { label: 'German', cells: [[{ text: 'hant', sets: ['1'] }], [{ text: 'hʊnt', sets: ['2'] }], []] },
    { label: 'Võro', cells: [[{ text: 'kæsi' }], [{ text: 'pini' }, { text: 'koer', loan: true }], []] },
  ],
};

test("a correction reaches the segments that cut up the form, and never a spelling's transcription", () => {
  expect(withText({ text: 'tʃʰaː-t', segments: 'tʃʰ aː + t' }, 'tʃʰoːd').segments).toBe('tʃʰ oː d');
  expect(withText({ text: 'nite', segments: 'n aɪ t' }, 'night')).toEqual({
    text: 'night',
    segments: 'n aɪ t',
  });
  expect(withText({ text: 'hant' }, ' ha\u0308nt ')).toEqual({ text: 'hänt' });
  expect(withSegments({ text: 'x' }, 'tʰaːɡ').segments).toBe('tʰ aː ɡ');
  expect(withSegments({ text: 'x' }, 'n  aɪ t').segments).toBe('n aɪ t');
  expect(withSets({ text: 'x' }, 'B, *kʷ- ,,B').sets).toEqual(['B', '*kʷ-']);
  expect(() => withText({ text: 'x' }, 'a'.repeat(251))).toThrow('at most 250');
  expect(freshSet(LIST)).toBe('8');
});

test('a pasted cell keeps what is known of the forms that stay', () => {
  const forms = [
    { text: 'a, b', sets: ['1'] },
    { text: 'c', loan: true },
  ];
  expect(readCell(forms, spellCell(forms))).toBe(forms);
  expect(readCell(forms, 'd; c')).toEqual([{ text: 'd' }, { text: 'c', loan: true }]);
});

test('what is typed or pasted is read as in a sheet', () => {
  const old = { text: 'mano', sets: ['3'] };
  expect(retype(old, 'na, mano')).toEqual([{ text: 'na' }, old]);
  expect(retype(old, 'manu (loan)')).toEqual([{ text: 'manu', sets: ['3'], loan: true }]);
  expect(retype(old, '?')).toEqual([]);
  expect(retype({ text: '' }, 'na; asa')).toEqual([{ text: 'na' }, { text: 'asa' }]);
  expect(retype({ text: 'a, b' }, 'a, c')).toEqual([{ text: 'a, c' }]);
  expect(readCell([old], 'mano (loan), /lima/ (also arm)')).toEqual([
    { ...old, loan: true },
    { text: 'lima' },
  ]);
  expect(readCell([old], '—')).toEqual([]);
});

test('a search narrows the languages and concepts', () => {
  const found = (search) => searchWords(LIST, { languages: '', concepts: '', forms: '', ...search });
  expect(found({ languages: 'voro, ENG,', concepts: 'o' })).toEqual({ languages: [0, 2], concepts: [1, 2] });
  expect(found({ forms: 'nt' })).toEqual({ languages: [1], concepts: [0, 1] });
  expect(found({ forms: '1' })).toEqual({ languages: [0, 1], concepts: [0] });
});

const cellOf = (list, k) => ({
  language: k % list.languages.length,
  concept: (k >> 3) % list.concepts.length,
});
const EDITS = [
  (list, k, text) => changeForm(list, cellOf(list, k), k % 2, (form) => retype(form, text)),
  (list, k, text) => changeForm(list, cellOf(list, k), 0, (form) => withSets(form, text)),
  (list, k, text) =>
    changeCells(list, [cellOf(list, k), cellOf(list, k + 8)], (forms) => readCell(forms, text)),
  (list, k, text) => renameConcept(list, cellOf(list, k).concept, text),
  (list, k, text) => renameLanguage(list, cellOf(list, k).language, text),
  ...['languages', 'concepts'].flatMap((side) => [
    (list, k) => addOne(list, side, k % list[side].length),
    (list, k) => remove(list, side, [k % list[side].length]),
    (list, k) => exclude(list, side, (place) => place === k % 5),
  ]),
];

test('after any edits the library has what the window has, and a version comes back whole', async () => {
  const step = fc.tuple(fc.constantFrom(...EDITS), fc.nat(63), fc.string({ maxLength: 4, unit: 'binary' }));
  const version = chosenWords(exclude(LIST, 'concepts', (place) => place === 0));
  const original = JSON.stringify(LIST);
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let [shown, stored] = [LIST, JSON.parse(original)];
      for (const [edit, k, text] of steps) {
        const before = shown;
        try {
          shown = edit(before, k, text);
        } catch (error) {
          expect(error.message).toMatch(/is taken|cannot be empty|at least one/);
        }
        stored = applyWordPatch(stored, wordPatchSchema.parse(diffWordLists(before, shown)));
      }
      expect(stored).toEqual(shown);
      expect(JSON.stringify(LIST)).toBe(original);

      const back = bringBack(shown, version);
      expect(chosenWords(back)).toEqual(version);
      const none = { languages: [], concepts: [] };
      expect(compareVersion(back, version)).toEqual({ cells: [], gone: none, added: none });
      const labels = ({ languages }) => languages.map(({ label }) => label);
      expect(labels(back)).toEqual(expect.arrayContaining(labels(shown)));
    }),
    { seed: 1, numRuns: 200 },
  );
});
