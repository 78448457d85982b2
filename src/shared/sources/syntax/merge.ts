import { z } from 'zod';
import { firstRepeat, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { listSome, plural, quote } from '../../wording.ts';
import { findConflicts, type Claim } from './conflicts.ts';
import { carryConditions, compileImplications, describeLapses, lapse } from './implications.ts';
import {
  checkTableSize,
  pickColumns,
  type CellNote,
  type LanguageRow,
  type Parameter,
  type SyntaxTable,
} from './table.ts';

/** For each language or parameter of the second table, its place in the first, or null if it is new. */
const places = z.array(z.int().min(0).nullable());
export const mergePlanSchema = z.object({
  languages: places,
  parameters: places,
  keep: z.enum(['all', 'shared']),
});
export type MergePlan = z.infer<typeof mergePlanSchema>;

/** A row or column of the merged table, with its places in the two tables: -1 where one lacks it. */
interface Line {
  label: string;
  from: [number, number];
}

function lineUp(first: { label: string }[], second: { label: string }[], matches: (number | null)[]): Line[] {
  if (matches.length !== second.length || matches.some((place) => (place ?? 0) >= first.length))
    throw new InputError('One of the tables has changed. Begin the merge again.');
  const twice = firstRepeat(matches.filter((place) => place !== null));
  if (twice !== undefined) throw new InputError(`${quote(first[twice].label)} is matched twice.`);
  const lines = first.map(({ label }, place): Line => ({ label, from: [place, -1] }));
  const [inFirst, used] = [first, [...first, ...second]].map(
    (list) => new Set(list.map(({ label }) => label)),
  );
  second.forEach(({ label: wanted }, k) => {
    if (matches[k] !== null) return void (lines[matches[k]].from[1] = k);
    let label = wanted;
    if (inFirst.has(wanted)) for (let copy = 2; used.has(label); copy++) label = `${wanted} (${copy})`;
    used.add(label);
    lines.push({ label, from: [-1, k] });
  });
  return lines;
}

/** Where both have a condition, the first table's counts, and `reworded` names the parameter. */
function mergeParameters(
  tables: SyntaxTable[],
  columns: Line[],
): { parameters: Parameter[]; reworded: string[] } {
  const carried = tables.map(({ parameters }, side) => {
    const labels = new Map(columns.map(({ label, from }) => [from[side], label]));
    return carryConditions(
      parameters,
      parameters.map((_, column) => labels.get(column)),
    );
  });
  const reworded: string[] = [];
  const merged = columns.map(({ label, from }): Parameter => {
    const both = from.flatMap((column, side) => carried[side][column] ?? []);
    const conditions = new Set(both.map(({ condition }) => condition.replace(/\s/g, '')).filter(Boolean));
    if (conditions.size > 1) reworded.push(label);
    const { condition, formerCondition } =
      both.find((one) => one.condition) ?? both.find((one) => one.formerCondition) ?? both[0];
    const [name, feature] = [both[0].name || both.at(-1)!.name, both[0].feature ?? both.at(-1)!.feature];
    return { ...both[0], label, name, feature, condition, formerCondition };
  });
  // Each table's conditions may be sound, and the two together circular.
  const { problems } = compileImplications(merged);
  const isSeconds = (column: number): boolean => !carried[0][columns[column].from[0]]?.condition;
  return {
    reworded,
    parameters: merged.map((one, column) => (problems.has(column) && isSeconds(column) ? lapse(one) : one)),
  };
}

function mergeRows(rows: LanguageRow[], names: string[]): LanguageRow {
  const values = [...rows[0].values];
  const notes = range(values.length).map((column): CellNote | null => {
    const noted = rows.flatMap((row) => row.notes?.[column] ?? []);
    const claims = rows.flatMap((row, side): Claim[] => {
      const value = row.values[column];
      return row.notes?.[column]?.conflict ?? (value === null ? [] : [{ table: names[side], value }]);
    });
    const isConflict = claims.some(({ value }) => value !== claims[0].value);
    values[column] = isConflict ? null : (claims[0]?.value ?? null);
    if (!isConflict && noted.length === 0) return null;
    const joined = (part: 'source' | 'comment'): string =>
      [...new Set(noted.map((note) => note[part]))].filter(Boolean).join('; ');
    return {
      source: joined('source'),
      comment: joined('comment'),
      conflict: isConflict ? claims : undefined,
    };
  });
  return {
    ...rows[0],
    facts: rows[0].facts ?? rows[1].facts,
    values,
    notes: notes.some(Boolean) ? notes : undefined,
  };
}

/** Two tables as one. Where they disagree, the cell becomes unknown and keeps both values as a conflict. */
export function mergeTables(
  first: { name: string; table: SyntaxTable },
  second: typeof first,
  plan: MergePlan,
): { table: SyntaxTable; notes: string[] } {
  const tables = [first.table, second.table];
  const names = [first.name, second.name === first.name ? `${second.name} (2)` : second.name];
  const isShared = ({ from }: Line): boolean => !from.includes(-1);
  const rows = lineUp(first.table.languages, second.table.languages, plan.languages);
  const columns = lineUp(first.table.parameters, second.table.parameters, plan.parameters).filter(
    (line) => plan.keep === 'all' || isShared(line),
  );
  if (columns.length === 0) throw new InputError('The two tables have no parameter in common.');
  checkTableSize(rows.length, columns.length);

  const { parameters, reworded } = mergeParameters(tables, columns);
  const aligned = tables.map(({ languages }, side) =>
    pickColumns(
      languages,
      columns.map(({ from }) => from[side]),
    ),
  );
  const languages = rows.map(({ label, from }) => {
    const both = from.flatMap((row, side) => aligned[side][row] ?? []);
    return both.length === 2 ? mergeRows(both, names) : { ...both[0], label };
  });
  const table = { languages, parameters };
  const conflicts = findConflicts(table).length;
  const notes = [
    `The tables share ${plural(rows.filter(isShared).length, 'language')} and ${plural(columns.filter(isShared).length, 'parameter')}.`,
    conflicts > 0 &&
      `They disagree in ${plural(conflicts, 'cell')}, now unknown. Audit lists every conflict until you settle it.`,
    reworded.length > 0 && `The first table's implication was kept for ${listSome(reworded, 20)}.`,
    describeLapses(
      tables.flatMap((one) => one.parameters),
      parameters,
    ),
  ];
  return { table, notes: notes.filter((note) => typeof note === 'string') };
}
