import type { Handlers } from '../../shared/api/contract.ts';
import type { Matching } from '../../shared/api/tables.ts';
import { findConflicts } from '../../shared/sources/syntax/conflicts.ts';
import { matchLanguages, matchParameters } from '../../shared/sources/syntax/matching.ts';
import { mergeTables } from '../../shared/sources/syntax/merge.ts';
import { nameOf } from '../../shared/sources/syntax/table.ts';
import type { Context } from '../context.ts';
import { linkRows, recordsIn, withRecords } from '../library/row-languages.ts';
import { addTable, getTable } from '../library/tables.ts';

function matching<Item extends { label: string; name: string }>(
  [first, second]: Item[][],
  match: (first: Item[], second: Item[]) => Matching['matches'],
): Matching {
  const named = (items: Item[]): Matching['first'] => items.map(({ label, name }) => ({ label, name }));
  return { first: named(first), second: named(second), matches: match(first, second) };
}

export const mergeHandlers = ({ db }: Context): Handlers<'tables.match' | 'tables.merge'> => ({
  'tables.match'({ ids }) {
    const tables = ids.map((id) => getTable(db, id));
    const rows = tables.map(({ id, table: { languages } }) => {
      const records = linkRows(db, id, languages);
      return withRecords(db, id, languages).map((row, k) => ({
        ...row,
        name: nameOf(row),
        record: records[k],
      }));
    });
    return {
      languages: matching(rows, matchLanguages),
      parameters: matching(
        tables.map(({ table }) => table.parameters),
        matchParameters,
      ),
    };
  },

  'tables.merge'({ ids, plan }) {
    const [first, second] = ids.map((id) => getTable(db, id));
    const { table, notes } = mergeTables(first, second, plan);
    const credit = [...new Set([first.credit, second.credit])].filter(Boolean).join(' ') || null;
    // It is not what the authors of either table left.
    const merged = { name: `${first.name} + ${second.name}`, credit, table, edited: true, reading: notes };
    return {
      id: addTable(db, merged, true, recordsIn(db, ...ids)),
      notes,
      conflicts: findConflicts(table).length,
    };
  },
});
