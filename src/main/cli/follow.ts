import type { Api } from '../../shared/api/contract.ts';
import { failureOf } from '../../shared/errors.ts';
import { describeData, describeStatus } from '../../shared/reporting/run.ts';
import { isActive, type Run } from '../../shared/runs/run.ts';
import { formatDuration, plural } from '../../shared/wording.ts';

const INTERRUPTED = 130;
/** A log file gets a line this often; a terminal's one line is kept up to date. */
const LOG_MILLISECONDS = 10_000;

/** Shows a run's progress until it stops, and says whether it finished. Ctrl-C pauses it. */
export async function follow(api: Api, started: Run): Promise<boolean> {
  const { stderr } = process;
  const id = started.run;
  const pause = (): void => void api('runs.pause', { run: id }).catch(() => process.exit(INTERRUPTED));
  // Ctrl-C can arrive twice: from the terminal, and from the launcher.
  process.on('SIGINT', pause).on('SIGTERM', pause);
  console.error(`Run ${id.slice(0, 8)}: ${plural(started.size, 'language')}. ${describeData(started)}.`);

  let run = started;
  let notesShown = 0;
  let needsOtherSettings = false;
  let logged = Date.now();
  const clear = (): unknown => stderr.isTTY && stderr.write('\r\x1b[K');
  try {
    for (;;) {
      clear();
      for (; notesShown < run.notes.length; notesShown++) console.error(run.notes[notesShown]);
      if (!isActive(run.status)) break;
      const status =
        describeStatus(run) + (run.secondsLeft === null ? '' : `, ${formatDuration(run.secondsLeft)} left`);
      if (stderr.isTTY) {
        stderr.write(status);
      } else if (Date.now() - logged > LOG_MILLISECONDS) {
        console.error(status);
        logged = Date.now();
      }
      run = await api('runs.wait', { run: id, milliseconds: 250 });
    }
  } catch (error) {
    needsOtherSettings = Boolean(failureOf(error).remedy?.flags);
    throw error;
  } finally {
    clear();
    process.off('SIGINT', pause).off('SIGTERM', pause);
    if (run.status !== 'finished' && !needsOtherSettings)
      console.error(`The run stopped. To go on: stammbaum resume ${id.slice(0, 8)}`);
  }
  if (run.status !== 'finished') process.exitCode = INTERRUPTED;
  return run.status === 'finished';
}
