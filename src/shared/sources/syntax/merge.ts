import { InputError } from '../../errors.ts';
import { listSome, plural } from '../../wording.ts';
import { checkTableSize, pickColumns, symbolOf, type LanguageRow, type SyntaxTable } from './table.ts';

/**
 * Two tables as one, joined by parameter label and never by position. Where both have a language and
 * disagree, the cell becomes unknown and its comment keeps both values.
 */
export function mergeTables(
  first: SyntaxTable,
  second: SyntaxTable,
  keep: 'all' | 'shared',
): { table: SyntaxTable; notes: string[] } {
  const [inFirst, inSecond] = [first, second].map(
    ({ parameters }) => new Map(parameters.map(({ label }, k) => [label, k])),
  );
  const shared = first.parameters.filter(({ label }) => inSecond.has(label));
  if (keep === 'shared' && shared.length === 0)
    throw new InputError('The two tables have no parameter label in common.');
  const kept =
    keep === 'shared'
      ? shared
      : [...first.parameters, ...second.parameters.filter(({ label }) => !inFirst.has(label))];
  const parameters = kept.map((parameter) => {
    const other = second.parameters[inSecond.get(parameter.label) ?? -1];
    return {
      ...parameter,
      name: parameter.name || (other?.name ?? ''),
      condition: parameter.condition || (other?.condition ?? ''),
    };
  });
  checkTableSize(
    new Set([...first.languages, ...second.languages].map(({ label }) => label)).size,
    parameters.length,
  );
  const aligned = ({ languages }: SyntaxTable, columns: Map<string, number>): LanguageRow[] =>
    pickColumns(
      languages,
      parameters.map(({ label }) => columns.get(label) ?? -1),
    );

  const rows = new Map(aligned(first, inFirst).map((row) => [row.label, row]));
  const conflicts: string[] = [];
  for (const row of aligned(second, inSecond)) {
    const earlier = rows.get(row.label) ?? row;
    const notes = parameters.map((_, k) => earlier.notes?.[k] ?? row.notes?.[k] ?? null);
    const values = earlier.values.map((value, k) => {
      const other = row.values[k];
      if (value === null || other === null || value === other) return value ?? other;
      conflicts.push(`${row.label}, ${parameters[k].label}`);
      const comment = `${symbolOf(value)} in the first table, ${symbolOf(other)} in the second. ${notes[k]?.comment ?? ''}`;
      notes[k] = { source: notes[k]?.source ?? '', comment: comment.trim() };
      return null;
    });
    rows.set(row.label, {
      ...earlier,
      facts: earlier.facts ?? row.facts,
      values,
      notes: notes.some(Boolean) ? notes : undefined,
    });
  }
  const reworded = shared.filter(({ label, condition }) => {
    const other = second.parameters[inSecond.get(label)!].condition;
    return condition && other && condition.replace(/\s/g, '') !== other.replace(/\s/g, '');
  });
  const notes = [
    `The tables share ${plural(shared.length, 'parameter')}.`,
    conflicts.length > 0 &&
      `They disagree in ${plural(conflicts.length, 'cell')}, now unknown: ${listSome(conflicts.map((cell) => `(${cell})`))}.`,
    reworded.length > 0 &&
      `The first table's implication was kept for ${listSome(reworded.map(({ label }) => label))}.`,
  ];
  return {
    table: { languages: [...rows.values()], parameters },
    notes: notes.filter((note) => note !== false),
  };
}
