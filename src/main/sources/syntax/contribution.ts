import type { Contribution } from '../../../shared/api/languages.ts';
import type { Run, RunLanguage } from '../../../shared/runs/run.ts';
import { featureColumns, isDefinedStand, standOf } from '../../../shared/sources/syntax/features.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import { answeredTable } from '../../../shared/sources/syntax/question-mark.ts';
import { formatCount, plural } from '../../../shared/wording.ts';
import { loadContent } from '../../library/contents.ts';
import type { Database } from '../../library/database.ts';

/** A feature of several states counts once. */
export function tableContribution(
  db: Database,
  { method }: Run<SyntaxMethod>,
  { label }: RunLanguage,
): Contribution {
  const table = JSON.parse(loadContent(db, method.table.hash).toString());
  const { languages, parameters } = answeredTable({ table, questionMark: method.questionMark });
  const { values } = languages.find((row) => row.label === label)!;
  const stands = featureColumns(parameters).map((columns) => standOf(values, columns));
  const defined = stands.filter(isDefinedStand).length;
  const unknown = stands.filter((stand) => stand === null).length;
  const others = Object.entries({ undefined: stands.length - defined - unknown, unknown }).flatMap(
    ([kind, count]) => (count ? `${formatCount(count)} ${kind}` : []),
  );
  const all = plural(stands.length, stands.length < parameters.length ? 'feature' : 'parameter');
  return { amount: [`${formatCount(defined)} of ${all} set`, ...others].join(', ') };
}
