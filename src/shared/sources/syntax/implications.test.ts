import { expect, test } from 'vitest';
import { toyTable } from '../../../../test/tables.ts';
import { holds, parseCondition } from './conditions.ts';
import { changeParameter, removeParameters, setNote } from './edits.ts';
import { compileImplications, fillUndefined, findViolations } from './implications.ts';
import { mergeTables } from './merge.ts';
import { applyPatch, diffTables } from './patch.ts';

const parse = (text) => parseCondition(text, (label) => ({ A: 0, B: 1, C: 2 })[label]);

test.each([
  ['+A, +B or +C', [0, 0, 1], false],
  ['+A & +B | +C', [0, 0, 1], true],
  ['+A and (+B or +C)', [0, 0, 1], false],
  ['¬+A', [0.5], true],
  ['not −A & 0B', [1, 0.5], true],
  ['+A, +B', [null, 1], null],
  ['+A, +B', [null, 0], false],
])('%s on %j is %s', (text, values, expected) => expect(holds(parse(text), values)).toBe(expected));

test.each(
  [
    ['+A +B', 'missing before "+B"'],
    ['(+A', 'never closes'],
    ['A', 'where a test'],
    ['+A, +B & +C or +A', 'two notations'],
    ['('.repeat(1e5), 'nested'],
  ].map((row) => row.toReversed()),
)('a condition is refused with "%s"', (message, text) => expect(() => parse(text)).toThrow(message));

test('filling in follows a chain of conditions, in whichever order they stand', () => {
  const table = toyTable({ x: '++-', y: '00+' }, { A: '+B', B: '+C' });
  expect(findViolations(table).map(({ row, column }) => [row, column])).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(fillUndefined(table).languages).toEqual(toyTable({ x: '00-', y: '0?+' }).languages);
});

test('a renamed parameter is renamed in conditions, and a removed one is missed', () => {
  const table = toyTable({ x: '+++' }, { B: '+A', C: '¬-A, +B' });
  expect(changeParameter(table, 0, { label: 'Z' }).parameters[2].condition).toBe('¬-Z, +B');
  expect(
    compileImplications(removeParameters(table, { left: 0, right: 0 }).parameters).problems.get(0),
  ).toContain('no parameter "A"');
});

test('a patch carries only the rows that changed', () => {
  const before = toyTable({ x: '+-', y: '--' });
  const after = setNote(before, 1, 0, { source: 'p. 1', comment: '' });
  expect(diffTables(before, after).languages).toEqual([[0, 1], after.languages[1]]);
  expect(applyPatch(before, diffTables(before, after))).toEqual(after);
});

test('a merge goes by label, and keeps both sides of a disagreement', () => {
  const second = toyTable({ x: '--', z: '+0' });
  second.parameters = [second.parameters[1], { ...second.parameters[0], label: 'N' }];
  const { table, notes } = mergeTables(toyTable({ x: '++', y: '-+' }), second, 'all');
  expect(table.languages.map(({ values }) => values)).toEqual([
    [1, null, 0],
    [0, 1, null],
    [null, 1, 0.5],
  ]);
  expect(table.languages[0].notes[1].comment).toBe('+ in the first table, - in the second.');
  expect(notes[1]).toContain('(x, B)');
});
