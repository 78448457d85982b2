import { sum } from '../../../shared/arrays.ts';
import { messageOf } from '../../../shared/errors.ts';
import { epochSeconds, NOMINAL_SPEED } from '../../../shared/sources/text/cost.ts';
import type { Trainer } from '../../../shared/sources/text/engines.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { assign, type StoredText } from './assignment.ts';
import type { DeviceRequest } from './device.ts';
import { openDevice } from './open-device.ts';
import type { NetworkResult } from './protocol.ts';
import { createRoster } from './roster.ts';

export interface TrainingJob extends DeviceRequest {
  texts: StoredText[];
  alphabet: string;
  settings: NetworkSettings;
  seed: number;
  /** Packed ids. */
  pending: Uint32Array;
}

export interface TrainingNews {
  trainer: Trainer;
  /** The networks finished since the last news. */
  results: NetworkResult[];
  /** The share of this job's work that is done, counting networks under way. */
  share: number;
}

const NEWS_MILLISECONDS = 250;

export async function train(job: TrainingJob, tell: (news: TrainingNews) => void): Promise<void> {
  // The engine worked when the run began, so this is a failure to outlive and not bad input.
  const device = await openDevice(job).catch((error) => Promise.reject(new Error(messageOf(error))));
  const roster = createRoster(job.pending, job.settings.epochs);
  const costs = epochSeconds(job.settings, NOMINAL_SPEED);
  const results: NetworkResult[] = [];
  function report(): void {
    const done = sum(costs.map((cost, epoch) => cost * roster.advanced[epoch]));
    const share = done / (sum(costs) * job.pending.length);
    tell({ trainer: { engine: job.engine, device: device.name }, results: results.splice(0), share });
  }
  const timer = setInterval(report, NEWS_MILLISECONDS);
  try {
    await device.train(assign(job.texts, job.alphabet, job.settings, job.seed), roster, (result) =>
      results.push(result),
    );
  } finally {
    clearInterval(timer);
    report();
  }
}
