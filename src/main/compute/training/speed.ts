import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../../shared/arrays.ts';
import { Random } from '../../../shared/random.ts';
import { LATIN } from '../../../shared/sources/text/alphabet.ts';
import { lettersPerEpoch } from '../../../shared/sources/text/cost.ts';
import { resolveSettings } from '../../../shared/sources/text/settings.ts';
import { assign, type StoredText } from './assignment.ts';
import type { DeviceRequest } from './device.ts';
import { openDevice } from './open-device.ts';
import { packId } from './networks.ts';
import { createRoster } from './roster.ts';

export interface SpeedJob extends DeviceRequest {
  hidden: number;
}

const NETWORKS = 20_000;
const WINDOW_MILLISECONDS = 200;
const MOST_MILLISECONDS = 3000;

/** Random letters, the early ones commoner, as in a language. */
function babble(hash: string): StoredText {
  const random = new Random(hash);
  const bytes = new Uint8Array(20_000).map(() =>
    LATIN.charCodeAt(Math.floor(LATIN.length * random.fraction() ** 2)),
  );
  return { label: hash, hash, bytes };
}

/**
 * A device's seconds for each letter of training, timed until it stops getting faster. The training is
 * still going when this returns, so its process must not be used again.
 */
export async function secondsPerLetter(job: SpeedJob): Promise<number> {
  const device = await openDevice(job);
  // Slow devices get short epochs, since progress shows only at an epoch's end.
  const samples = job.engine === 'simd' || device.kind === 'gpu' ? 2500 : 100;
  const settings = resolveSettings('paper', { sampling: 'windows', samples, hidden: job.hidden, l1: 1e-9 });
  const id = packId({ first: 0, second: 1, replicate: 0 }, 2, settings);
  const roster = createRoster(new Uint32Array(NETWORKS).fill(id), settings.epochs);
  const training = device.train(assign([babble('a'), babble('b')], LATIN, settings, 1), roster, () => {});

  /** Waits for the time given, and then for the next epoch to end. */
  async function mark(milliseconds: number): Promise<{ epochs: number; time: number }> {
    await sleep(milliseconds);
    const before = sum(roster.advanced);
    while (sum(roster.advanced) === before) await Promise.race([sleep(1), training]);
    return { epochs: sum(roster.advanced), time: performance.now() };
  }

  const first = await mark(0);
  let best = Infinity;
  for (let last = first; ;) {
    const next = await mark(WINDOW_MILLISECONDS);
    const pace = (next.time - last.time) / 1000 / (next.epochs - last.epochs) / lettersPerEpoch(settings);
    if (pace > 0.93 * best || next.time - first.time > MOST_MILLISECONDS) return Math.min(pace, best);
    [best, last] = [pace, next];
  }
}
