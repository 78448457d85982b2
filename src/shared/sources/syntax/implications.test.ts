import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toyTable } from '../../../../test/tables.ts';
import { holds, parseCondition } from './conditions.ts';
import { changeParameter, removeParameters, setNote } from './edits.ts';
import { compileImplications, describeLapses, fillUndefined, findViolations } from './implications.ts';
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

test('a renamed parameter is renamed in conditions, whatever its label', async () => {
  const table = toyTable({ x: '+++' }, { B: '+a', C: '¬-A, 0B' });
  const renamed = (column, label) => changeParameter(table, column, { label }).parameters;
  expect(renamed(0, 'Z')[2].condition).toBe('¬-Z, 0B');
  expect(renamed(0, 'word order')[1].condition).toBe('+"word order"');
  const label = fc.string({ unit: fc.constantFrom(...'aAb0 "(),&|¬+-'), minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(fc.nat(2), label, (column, text) => {
      fc.pre(!['', 'A'].includes(text.trim()));
      expect(compileImplications(renamed(column, text)).conditions).toEqual(
        compileImplications(table.parameters).conditions,
      );
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('removing a parameter takes away the conditions that test it, says so, and leaves a sound table', () => {
  const table = toyTable({ x: '-00+', y: '++++' }, { B: '+A', C: '+B', D: '+A or -A' });
  const after = removeParameters(table, { left: 0, right: 0 });
  expect(after.parameters.map(({ condition }) => condition)).toEqual(['', '+B', '']);
  expect(describeLapses(table.parameters, after.parameters)).toContain(
    '2 implications could not be kept: B (+A), D (+A or -A).',
  );
  expect([compileImplications(after.parameters).problems.size, findViolations(after)]).toEqual([0, []]);
  expect(
    describeLapses(after.parameters, removeParameters(after, { left: 1, right: 1 }).parameters),
  ).toBeUndefined();
  expect(changeParameter(after, 0, { condition: '+D' }).parameters[0]).not.toHaveProperty('formerCondition');
});

test('a patch carries only the rows that changed', () => {
  const before = toyTable({ x: '+-', y: '--' });
  const after = setNote(before, 1, 0, { source: 'p. 1', comment: '' });
  expect(diffTables(before, after).languages).toEqual([[0, 1], after.languages[1]]);
  expect(applyPatch(before, diffTables(before, after))).toEqual(after);
});
