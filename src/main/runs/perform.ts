import type { Run } from '../../shared/runs/run.ts';
import type { Context } from '../context.ts';
import { getRun, setStatus } from '../library/runs.ts';
import { mainSourceOf } from '../sources/index.ts';
import { threadsOr } from './hardware.ts';
import { progressKeeper } from './progress.ts';
import { deriveResult } from './results.ts';

/** Does what is left of a run, and finishes it. Tests keep nothing until they are done: after a pause they start again, and draw the same. */
export async function performRun(
  context: Context,
  run: Run,
  signal: AbortSignal,
  threads?: number,
): Promise<void> {
  const { db } = context;
  const { measure } = mainSourceOf(run.method);
  const counted = measure
    ? await measure(context, run, { signal, threads: threadsOr(threads) })
    : { testsFrom: 0 };
  if (run.view)
    await deriveResult(context, run, run.view, {
      signal,
      onNews: counted ? progressKeeper(db, getRun(db, run.run), counted.testsFrom) : undefined,
    });
  setStatus(db, run.run, 'finished');
}
