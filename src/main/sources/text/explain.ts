import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import { lettersOfClade, lettersOfPair, type TextExplanation } from '../../../shared/sources/text/explain.ts';
import type { Context } from '../../context.ts';
import { getRun } from '../../library/runs.ts';
import { textsOfRun } from '../ngram/source.ts';
import { frequenciesOf } from './runs.ts';

export async function explainTexts(
  { db, compute }: Context,
  request: CheckedRequest<'runs.explainTexts'>,
): Promise<TextExplanation> {
  const run = getRun(db, request.run);
  const { method, languages } = run;
  const rows = languages.flatMap(({ label }, row) => (request.labels.includes(label) ? row : []));
  if (rows.length < 2) throw new InputError('Name two or more languages of the run, by their labels.');
  if (method.source === 'ngram')
    return {
      ngrams: await compute.run('explainNgrams', { texts: textsOfRun(db, run), settings: method, rows }),
    };
  if (method.source !== 'text') throw new InputError('Only a tree from texts is explained by letters.');
  const frequencies = frequenciesOf(db, run);
  return {
    letters: lettersOfClade(frequencies, rows),
    differences: rows.length === 2 ? lettersOfPair(frequencies, rows[0], rows[1]) : undefined,
  };
}
