import { InputError } from '../../../shared/errors.ts';
import { isUnsettled, type QuestionMark } from '../../../shared/sources/syntax/question-mark.ts';
import type { Database } from '../../library/database.ts';
import { getRun, setMethod } from '../../library/runs.ts';
import { tableOfRun } from './versions.ts';

/** No tree that depends on the answer can have been made before it, so the run's results stand. A second answer would change them. */
export function answerQuestionMark(db: Database, id: string, questionMark: QuestionMark): void {
  db.write(() => {
    const { run, method } = getRun(db, id);
    if (method.source !== 'syntax' || !isUnsettled(tableOfRun(db, run).table))
      throw new InputError(`Run ${run} has no table that leaves the meaning of ? open.`);
    if (method.questionMark && method.questionMark !== questionMark)
      throw new InputError(
        `Run ${run} already reads ? as ${method.questionMark}. Start a new run to read it otherwise.`,
      );
    setMethod(db, run, { ...method, questionMark });
  });
}
