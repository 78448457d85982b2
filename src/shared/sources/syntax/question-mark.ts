// In `1 0 ?` and `+ - ?` files, ? is undefined to Longobardi's school and unknown to everyone else. Most distances
// leave both out, so the question waits until one is chosen that tells them apart.
import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { countsUndefined, type SyntaxDistance } from './feature-terms.ts';
import { UNDEFINED, type SyntaxTable } from './table.ts';

export const questionMarkSchema = z.enum(['undefined', 'unknown']);
export type QuestionMark = z.infer<typeof questionMarkSchema>;

/** A table, with the user's answer if there is one. */
interface Answered {
  table: SyntaxTable;
  questionMark?: QuestionMark;
}

/** For a table whose undefined cells were only guessed to be that. Implications say which cells are undefined, and so settle it. */
export function markUnsettled(table: SyntaxTable): SyntaxTable {
  const { languages, parameters } = table;
  if (parameters.some(({ condition }) => condition)) return table;
  return {
    languages,
    parameters: parameters.map((parameter, column) =>
      languages.some(({ values }) => values[column] === UNDEFINED)
        ? { ...parameter, unsettled: true }
        : parameter,
    ),
  };
}

export const isUnsettled = ({ languages, parameters }: SyntaxTable): boolean =>
  parameters.some(
    ({ unsettled }, column) => unsettled && languages.some(({ values }) => values[column] === UNDEFINED),
  );

export const needsAnswer = ({ table, questionMark }: Answered, distance: SyntaxDistance): boolean =>
  !questionMark && countsUndefined(distance) && isUnsettled(table);

export const QUESTION =
  'The file of this table does not say whether ? is undefined (the parameter makes no sense there) or unknown (the data ' +
  'are missing), and this distance depends on it.';

/** The table as the answer has it. Without one, ? stays undefined. */
export function answeredTable({ table, questionMark }: Answered): SyntaxTable {
  if (questionMark !== 'unknown') return table;
  const { languages, parameters } = table;
  return {
    parameters,
    languages: languages.map((row) => ({
      ...row,
      values: row.values.map((value, column) =>
        value === UNDEFINED && parameters[column].unsettled ? null : value,
      ),
    })),
  };
}

/** The same, or the question if this distance needs its answer. */
export function tableUnder(measurement: Answered, distance: SyntaxDistance): SyntaxTable {
  if (!needsAnswer(measurement, distance)) return answeredTable(measurement);
  throw new InputError(QUESTION, {
    flags: '--question-mark undefined, or --question-mark unknown; for a finished run, give it to `edit RUN`',
    fields: { questionMark: QUESTION },
  });
}
