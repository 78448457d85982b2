import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { toyTable } from '../../../test/tables.ts';
import { justNamed } from '../../shared/languages.ts';
import { describeLosses } from '../../shared/formats/syntax-export.ts';
import { tidy } from '../../shared/editing/items.ts';
import {
  changeLanguage,
  changeParameter,
  exclude,
  fillArea,
  removeParameters,
  setNote,
} from '../../shared/sources/syntax/edits.ts';
import { mergeTables } from '../../shared/sources/syntax/merge.ts';
import { fingerprintOf } from '../compute/fingerprint.ts';
import { readTable } from '../compute/reading/tables.ts';
import { tableFile } from './table-files.ts';

const AWKWARD = [
  ...[
    'constructor',
    '__proto__',
    'toString',
    'Total',
    'Notes',
    'Label',
    'Language',
    'Family',
    'Lat',
    'Value',
    'Source',
    'NA',
    'yes',
  ],
  ...[
    '+',
    '-',
    '0',
    '1',
    '?',
    '007',
    '1e3',
    '1,5',
    '2020-01-02',
    '=1+1',
    "'=a",
    "'a",
    '-x',
    '@a',
    '#',
    '# Notes',
    '# About',
    'sep=;',
  ],
  ...[
    'a_b',
    'a b',
    'A B',
    'a;b;c;d',
    'a|b',
    '"a"',
    'a, "b"',
    '[a]',
    '<b>&amp;',
    '_x0041_',
    'a*',
    'a  b',
    'e\u0301',
    'ɔ̃',
    '日本語',
    '😀',
    'a\tb',
    'or',
  ],
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const word = text.filter((one) => tidy(one) !== '');
const value = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(1, 0, 0.5, null) },
  fc.constantFrom(0.25, 1 / 3, 1e-7),
);
const place = fc.nat(3);
const cell = (row, column) => ({ top: row, bottom: row, left: column, right: column });
const step =
  (...parts) =>
  (edit) =>
    fc.tuple(...parts).map((chosen) => (table) => edit(table, ...chosen));
const degrees = fc.option(fc.integer({ min: -9000, max: 9000 }).map((hundredths) => hundredths / 100));

/** What the editor can do. A step that it refuses changes nothing. */
const steps = fc.oneof(
  step(place, place, value)((table, row, column, to) => fillArea(table, cell(row, column), to)),
  step(value)((table, to) => fillArea(table, { top: 0, left: 0, bottom: 9, right: 9 }, to)),
  step(place, text)((table, row, label) => changeLanguage(table, row, { label })),
  step(
    place,
    word,
    degrees,
    degrees,
    fc.option(word),
  )((table, row, name, latitude, longitude, family) =>
    changeLanguage(table, row, { facts: { ...justNamed(name), iso: 'ces', latitude, longitude, family } }),
  ),
  step(place, text)((table, column, label) => changeParameter(table, column, { label })),
  step(place, text)((table, column, name) => changeParameter(table, column, { name })),
  step(place, word)((table, column, feature) => changeParameter(table, column, { feature })),
  step(
    place,
    fc.oneof(text, fc.constantFrom('+A', '-B, ¬+C', '0D or +A')),
  )((table, column, condition) => changeParameter(table, column, { condition })),
  step(
    place,
    place,
    text,
    text,
  )((table, row, column, source, comment) => setNote(table, row, column, { source, comment })),
  step(
    fc.constantFrom('languages', 'parameters'),
    place,
  )((table, side, out) => exclude(table, side, (k) => k === out)),
  step(place)((table, column) => removeParameters(table, cell(0, column))),
  step(word)(
    (table, name) =>
      mergeTables(
        { name: tidy(name), table },
        { name: 'other', table: toyTable({ z: '-0' }) },
        { languages: [0], parameters: [0, null], keep: 'all' },
      ).table,
  ),
);
const STARTS = [
  toyTable({ Xa: '+-0?', Xb: '-0+-', Xc: '++--', Xd: '?+-+' }, { B: '+A', D: '-A or +C' }),
  toyTable({ Xa: '+' }),
];
const tables = fc
  .tuple(fc.constantFrom(...STARTS), fc.array(steps, { maxLength: 25, size: 'max' }))
  .map(([start, edits]) =>
    edits.reduce((table, edit) => {
      try {
        return edit(table);
      } catch {
        return table;
      }
    }, start),
  );

/** An absent field, a false one and a list without notes mean the same. A row without facts is given a guess. */
const plain = ({ languages, parameters }, like) => ({
  parameters: parameters.map((one) => ({ ...one, excluded: Boolean(one.excluded) })),
  languages: languages.map((one, row) => ({
    ...one,
    excluded: Boolean(one.excluded),
    facts: like.languages[row]?.facts && one.facts,
    notes: one.notes?.some(Boolean) ? one.notes : undefined,
  })),
});
const bare = ({ languages, parameters }) => ({
  languages: languages.map(({ label, values, excluded }) => ({ label, values, excluded })),
  parameters: parameters.map(({ label, excluded }) => ({ label, name: '', condition: '', excluded })),
});

test.each(['csv', 'xlsx', 'nex'])(
  'whatever the editor makes comes back from %s',
  { timeout: 120_000 },
  async (format) => {
    const { write, path } = workspace();
    await fc.assert(
      fc.asyncProperty(tables, word, async (table, words) => {
        const provenance = { credit: tidy(words), original: fingerprintOf(table) };
        const file = write(`t.${format}`, await tableFile({ table, format, provenance }));
        const read = await readTable({ files: [{ path: path(file), name: file }], choices: {} });
        const kept = describeLosses(table, format) ? bare(table) : table;
        expect(plain(read.table, kept)).toEqual(plain(kept, kept));
        expect([read.credit, read.edited]).toEqual([
          provenance.credit,
          fingerprintOf(kept) !== provenance.original,
        ]);
      }),
      { numRuns: format === 'xlsx' ? 30 : 200, seed: 1 },
    );
  },
);

test('NEXUS says what it drops, and a plain table is a plain CSV', async () => {
  expect(describeLosses(setNote(STARTS[0], 0, 0, { source: 'p. 1', comment: '' }), 'nex')).toContain(
    'lacks the implications; the sources and comments.',
  );
  expect(String(await tableFile({ table: STARTS[1], format: 'csv' }))).toBe(
    '\ufeffLabel,Parameter,Implicational Condition(s),Xa\nA,,,+\n',
  );
});
