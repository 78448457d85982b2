import { expect, test } from 'vitest';
import { toyTable } from '../../../../test/tables.ts';
import { justNamed } from '../../languages.ts';
import { audit } from './audit.ts';
import { findConflicts, settleConflicts } from './conflicts.ts';
import { changeParameter, fillArea, setNote } from './edits.ts';
import { compileImplications } from './implications.ts';
import { matchLanguages, matchParameters } from './matching.ts';
import { mergeTables } from './merge.ts';
import { symbolOf } from './table.ts';

const row = (label, name, facts = {}, record = undefined) => ({
  label,
  record,
  values: [],
  facts: { ...justNamed(name), ...facts },
});
const spell = ({ languages }) =>
  languages.map(({ label, values }) => `${label} ${values.map(symbolOf).join('')}`);
const merge = (first, second, languages, parameters, keep = 'all') =>
  mergeTables({ name: 'one', table: first }, { name: 'two', table: second }, { languages, parameters, keep });

test('languages match by record, name, label or code, but not against their codes or by a shared one', () => {
  const first = [
    row('Sp', 'Spanish'),
    row('Gr', 'Greek', { iso: 'ell' }),
    row('Wel', 'Welsh', { glottocode: 'wels1247' }),
    row('SiR', 'Ragusa', { iso: 'scn' }),
    row('SiM', 'Mussomeli', { iso: 'scn' }),
    row('D', 'German', {}, 'r1'),
    row('Ma', 'Marathi'),
  ];
  const second = [
    { label: 'spanish', values: [] },
    row('Gr', 'Greenlandic', { iso: 'kal' }),
    row('cy', 'Cymraeg', { glottocode: 'wels1247' }),
    row('Sic', 'Sicilian', { iso: 'scn' }),
    row('Deutsch', 'Deutsch', {}, 'r1'),
    { label: 'Ma', values: [] },
  ];
  expect(matchLanguages(first, second).map((match) => match && `${match.place} ${match.by}`)).toEqual([
    '0 name',
    null,
    '2 glottocode',
    null,
    '5 record',
    '6 label',
  ]);
});

test('parameters match by label or name, and a mere number does not outweigh a name', () => {
  const list = (...pairs) => pairs.map(([label, name]) => ({ label, name, condition: '' }));
  const matches = matchParameters(
    list(['FGM', ''], ['P1', 'article'], ['P2', 'gender']),
    list(['P1', 'Gender'], ['fgm', 'x']),
  );
  expect(matches.map(({ place }) => place)).toEqual([2, 0]);
});

test("a merge follows the plan, keeps both tables' notes, and keeps each conflict until it is settled", () => {
  const first = setNote(toyTable({ x: '++', y: '-+' }), 0, 0, { source: 'p. 1', comment: 'rare' });
  const second = setNote(toyTable({ ex: '-+-', y: '+0?' }), 0, 1, { source: 'p. 2', comment: 'archaic' });
  const { table, notes } = merge(first, second, [0, null], [1, 0, null]);
  expect(spell(table)).toEqual(['x +?-', 'y -+?', 'y (2) 0+?']);
  expect(table.languages[0].notes[0]).toEqual({ source: 'p. 1; p. 2', comment: 'rare; archaic' });
  expect(notes[1]).toContain('1 cell');
  const claims = [
    { table: 'one', value: 1 },
    { table: 'two', value: 0 },
  ];
  expect(audit(table).conflicts).toEqual([{ row: 0, column: 1, place: 'x, B', claims }]);

  expect(findConflicts(merge(table, toyTable({ x: '+++' }), [0], [0, 1, 2]).table)[0].claims).toHaveLength(3);
  const cell = { top: 0, bottom: 0, left: 1, right: 1 };
  for (const settled of [
    settleConflicts(table, [{ row: 0, column: 1, value: 0 }]),
    fillArea(table, cell, 0),
  ]) {
    expect([findConflicts(settled), spell(settled)[0]]).toEqual([[], 'x +--']);
    expect(settled.languages[0].notes[1].comment).toBe('Merged from + in one, - in two.');
  }
  expect(() => merge(first, second, [0, 0], [0, 1, null])).toThrow('"x" is matched twice');
});

test('implications follow their parameters through a merge, or are given up aloud', () => {
  const first = toyTable({ x: '+++' }, { B: '+A' });
  const second = changeParameter(toyTable({ z: '+++' }, { A: '+B', C: '+B' }), 1, { label: 'Q' });
  const whole = merge(first, second, [null], [0, 1, 2]);
  expect(whole.table.parameters.map(({ condition }) => condition)).toEqual(['', '+A', '+B']);
  expect(whole.notes.at(-1)).toContain('could not be kept: A (+B)');
  const shared = merge(first, second, [null], [null, 1, 2], 'shared');
  expect(shared.notes.at(-1)).toContain('B (+A)');
  for (const { table } of [whole, shared])
    expect(compileImplications(table.parameters).problems.size).toBe(0);
});
