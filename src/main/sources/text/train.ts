import type { Matrix } from '../../../shared/analysis/matrices/matrix.ts';
import { InputError, messageOf } from '../../../shared/errors.ts';
import { displayNames } from '../../../shared/languages.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import { supports } from '../../../shared/sources/text/engines.ts';
import { checkLearning } from '../../../shared/sources/text/failure.ts';
import { networkCount, type NetworkSettings } from '../../../shared/sources/text/settings.ts';
import type { DeviceRequest } from '../../compute/training/device.ts';
import type { TrainingNews } from '../../compute/training/train.ts';
import type { Context } from '../../context.ts';
import type { RunNetworks } from '../../library/networks.ts';
import { addNote, getRun } from '../../library/runs.ts';
import { withTextFiles } from '../../library/text-files.ts';
import { progressKeeper } from '../../runs/progress.ts';
import { frequenciesOf } from './runs.ts';

const MOST_FRUITLESS_TRIES = 3;

/** Where to go on after a failure: off the graphics card, or else with half the threads and their memory. */
function retreat(request: DeviceRequest, settings: NetworkSettings): DeviceRequest {
  if (request.engine !== 'simd' && supports('simd', settings)) return { ...request, engine: 'simd' };
  if (request.engine === 'tensorflow' && !request.cpuOnly) return { ...request, cpuOnly: true };
  return { ...request, threads: Math.ceil(request.threads / 2) };
}

/** Trains whichever of a run's networks the library lacks, saving each as it comes and outliving failures. */
export async function trainRun(
  { db, compute }: Context,
  run: TextRun,
  networks: RunNetworks,
  {
    signal,
    threads,
    span: [from, to] = [0, 1],
  }: { signal: AbortSignal; threads: number; span?: [number, number] },
): Promise<void> {
  const { network: settings, alphabet, engine } = run.method;
  let request: DeviceRequest = { engine, threads };
  let fruitless = 0;
  for (let pending; (pending = networks.pending()).length > 0;) {
    const keepProgress = progressKeeper(
      db,
      getRun(db, run.run),
      to - ((to - from) * pending.length) / networkCount(run.size, settings),
      to,
    );
    let saved = 0;
    const onNews = ({ trainer, results, share }: TrainingNews): void =>
      db.write(() => {
        networks.save(trainer, results);
        keepProgress(share);
        saved += results.length;
      });
    try {
      const job = { ...request, alphabet, settings, seed: run.seed, pending };
      const options = { signal, onNews, disposable: request.engine !== 'simd' };
      return await withTextFiles(db, run.languages, (texts) =>
        compute.run('train', { ...job, texts }, options),
      );
    } catch (error) {
      fruitless = saved ? 0 : fruitless + 1;
      if (signal.aborted || error instanceof InputError || fruitless === MOST_FRUITLESS_TRIES) throw error;
      const failed = request.engine;
      if (fruitless) request = retreat(request, settings);
      const next = request.cpuOnly || request.engine !== failed ? 'on the processor' : 'after a restart';
      const cause = messageOf(error).replace(/\.?$/, '.');
      addNote(
        db,
        run.run,
        `Training with ${failed} was interrupted. ${cause} It went on ${next}, keeping every finished network.`,
      );
    }
  }
}

/** Fails the run if its networks did not learn. */
export function checkTraining({ db, repeating }: Context, run: TextRun, errors: Matrix): void {
  if (repeating) return;
  checkLearning(
    { ...errors, labels: displayNames(run.languages) },
    frequenciesOf(db, run).shares,
    run.method.network,
  );
}
