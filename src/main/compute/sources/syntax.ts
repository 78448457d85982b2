import type { Clustering } from '../../../shared/analysis/trees/clustering.ts';
import { InputError } from '../../../shared/errors.ts';
import { distancesOf, type TableMeasurement } from '../../../shared/runs/measurement.ts';
import type { View } from '../../../shared/runs/view.ts';
import { incomparables, type SyntaxDistance } from '../../../shared/sources/syntax/distances.ts';
import { findViolations } from '../../../shared/sources/syntax/implications.ts';
import { pivotValues, type Pivot } from '../../../shared/sources/syntax/pivot.ts';
import { isUnsettled, tableUnder, type QuestionMark } from '../../../shared/sources/syntax/question-mark.ts';
import { usualBootstrap } from '../../../shared/sources/syntax/resampling.ts';
import {
  chosenSubset,
  findLanguage,
  UNDEFINED,
  type SyntaxTable,
} from '../../../shared/sources/syntax/table.ts';
import { listSome, plural, quote } from '../../../shared/wording.ts';
import { clusterAloud } from '../jobs/trees.ts';

export interface SyntaxRunJob {
  table: SyntaxTable;
  view: View & { distance: SyntaxDistance };
  pivot: Pivot;
  questionMark?: QuestionMark;
  without: string[];
  withoutIncomparable: boolean;
}

function leaveOut(table: SyntaxTable, names: string[]): SyntaxTable {
  const unwanted = new Set(
    names.map((name) => {
      const row = findLanguage(table, name);
      if (!row) throw new InputError(`The table has no language ${quote(name)} to leave out.`);
      return row;
    }),
  );
  return { ...table, languages: table.languages.filter((row) => !unwanted.has(row)) };
}

/** Settles what a run uses of its table, and builds its tree. */
export function prepareSyntaxRun(job: SyntaxRunJob): {
  measurement: TableMeasurement;
  clustering: Clustering;
  notes: string[];
  usualBootstrap: number;
} {
  let table = leaveOut(chosenSubset(job.table), job.without);
  if (table.parameters.length === 0) throw new InputError('Every parameter is left out.');
  const notes: string[] = [];
  if (job.withoutIncomparable && table.languages.length > 1) {
    const { culprits } = incomparables(
      tableUnder({ table, questionMark: job.questionMark }, job.view.distance),
      job.view.distance,
    );
    if (culprits.length)
      notes.push(
        `Left out for having nothing to compare with some other language: ${listSome(culprits, 50)}.`,
      );
    table = leaveOut(table, culprits);
  }
  if (
    job.questionMark === 'unknown' &&
    !isUnsettled(table) &&
    table.languages.some(({ values }) => values.includes(UNDEFINED))
  )
    notes.push(
      'The meaning of this table’s symbols was settled when it was read, so its undefined cells stay undefined.',
    );
  const violations = findViolations({
    ...job.table,
    languages: job.table.languages.filter(({ excluded }) => !excluded),
  });
  if (violations.length)
    notes.push(
      `${plural(violations.length, 'cell breaks', 'cells break')} an implication. ${violations[0].text}`,
    );
  const measurement = {
    table,
    pivot: pivotValues(job.pivot, table),
    questionMark: isUnsettled(table) ? job.questionMark : undefined,
  };
  return {
    measurement,
    clustering: clusterAloud(distancesOf(measurement, job.view), job.view.linkage),
    notes,
    usualBootstrap: usualBootstrap(table),
  };
}
