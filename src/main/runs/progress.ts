import type { Run } from '../../shared/runs/run.ts';
import type { Database } from '../library/database.ts';
import { setProgress } from '../library/runs.ts';

/** Records a run's progress from the share of the present job that is done. The job spans `before` to `after` of the run. */
export function progressKeeper(db: Database, run: Run, before: number, after = 1): (share: number) => void {
  const start = performance.now();
  /** The pace is taken from here on, which leaves the start-up out of it. */
  let first: { elapsed: number; share: number } | undefined;
  return (share) => {
    const elapsed = (performance.now() - start) / 1000;
    if (share > 0) first ??= { elapsed, share };
    const pace = first && share > first.share ? (elapsed - first.elapsed) / (share - first.share) : null;
    setProgress(db, run.run, {
      progress: before + (after - before) * share,
      seconds: run.seconds + elapsed,
      secondsLeft: pace && pace * ((1 - before) / (after - before) - share),
    });
  };
}
