import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryTable, toyTable } from '../../../../test/tables.ts';
import {
  addLanguages,
  changeLanguage,
  changeParameter,
  exclude,
  fillArea,
  removeLanguages,
  removeParameters,
  setNote,
} from './edits.ts';
import { chosenSubset } from './table.ts';
import { bringBack, compareVersion } from './versions.ts';

const at = (row, column) => ({ top: row, bottom: row, left: column, right: column });

test("a version's differences follow labels and names, not positions", () => {
  const version = changeParameter(toyTable({ x: '++-', y: '-0-', z: '+++' }, { B: '+A' }), 0, {
    name: 'article',
  });
  let today = changeParameter(removeLanguages(version, at(0, 0)), 0, { label: 'ART' });
  today = setNote(fillArea(addLanguages(today, 0), at(2, 2), null), 2, 2, { source: '', comment: 'unsure' });
  expect(compareVersion(today, version)).toEqual({
    cells: [{ row: 2, column: 2, then: 1, now: null }],
    gone: { languages: ['x'], parameters: [] },
    added: { languages: ['Language 3'], parameters: [] },
    renamed: ['A to ART'],
    reworded: [],
  });
  const back = bringBack(today, version);
  expect(back.languages.map(({ label, excluded }) => (excluded ? `(${label})` : label))).toEqual([
    '(Language 3)',
    'x',
    'y',
    'z',
  ]);
  expect(back.languages[3].notes[2].comment).toBe('unsure');
});

test('after a version is brought back, a run uses just that version, and no language or parameter is lost', async () => {
  await fc.assert(
    fc.property(
      arbitraryTable(fc.constantFrom(1, 0, 0.5, null)),
      fc.array(fc.nat(1), { minLength: 4, maxLength: 4 }),
      (start, [a, b, c, d]) => {
        const version = chosenSubset(
          exclude(
            exclude(start, 'languages', (k) => k === a),
            'parameters',
            (k) => k === b,
          ),
        );
        const today = fillArea(
          addLanguages(removeParameters(removeLanguages(start, at(c, 0)), at(0, d)), 1),
          at(0, 0),
          0.25,
        );
        const back = bringBack(today, version);
        expect(chosenSubset(back)).toEqual(version);
        for (const side of ['languages', 'parameters'])
          expect(back[side].map(({ label }) => label)).toEqual(
            expect.arrayContaining(today[side].map(({ label }) => label)),
          );
      },
    ),
    { seed: 1 },
  );
});

test('what was renamed is still compared, and is not overwritten', () => {
  const version = toyTable({ x: '++-+-0', y: '-0-++-', z: '+++--+' });
  const renamed = changeParameter(changeLanguage(version, 1, { label: 'why' }), 0, { label: 'ART' });
  const today = fillArea(renamed, at(1, 3), null);
  expect(compareVersion(today, version)).toMatchObject({
    cells: [{ row: 1, column: 3, then: 1, now: null }],
    gone: { languages: [], parameters: [] },
    renamed: ['y to why', 'A to ART'],
  });
  expect(bringBack(today, version).languages.map(({ label }) => label)).toEqual(['x', 'why', 'y', 'z']);
});
