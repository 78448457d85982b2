import { Random } from '../../../shared/random.ts';
import { lettersPerEpoch, type Speed } from '../../../shared/text/cost.ts';
import type { EngineName } from '../../../shared/text/engines.ts';
import { LATIN } from '../../../shared/text/alphabet.ts';
import { resolveSettings, type NetworkSettings } from '../../../shared/text/settings.ts';
import { assign, type StoredText } from './assignment.ts';
import { openDevice, type Device } from './device.ts';
import { packId } from './networks.ts';
import { createRoster } from './roster.ts';

export interface SpeedJob {
  engine: EngineName;
  threads: number;
}

const LONG_ENOUGH = 0.25;
const WIDE = 128;

/** Random letters, the early ones commoner, as in a language. */
function babble(hash: string): StoredText {
  const random = new Random(hash);
  const bytes = new Uint8Array(20_000).map(() =>
    LATIN.charCodeAt(Math.floor(LATIN.length * random.fraction() ** 2)),
  );
  return { label: hash, hash, bytes };
}

/** Trains ever more networks until that takes a while. The last increase gives the speed, free of start-up. */
async function secondsPerLetter(device: Device, settings: NetworkSettings, least: number): Promise<number> {
  const assignment = assign([babble('a'), babble('b')], LATIN, settings, 1);
  const id = packId({ first: 0, second: 1, replicate: 0 }, 2, settings);
  async function time(networks: number): Promise<number> {
    const start = performance.now();
    await device.train(
      assignment,
      createRoster(new Uint32Array(networks).fill(id), settings.epochs),
      () => {},
    );
    return (performance.now() - start) / 1000;
  }
  let fewer = least;
  let shorter = await time(fewer);
  for (;;) {
    const longer = await time(4 * fewer);
    if (longer > LONG_ENOUGH && longer > 2 * shorter) {
      return (longer - shorter) / (3 * fewer * settings.epochs * lettersPerEpoch(settings));
    }
    [fewer, shorter] = [4 * fewer, longer];
  }
}

export async function measureSpeed({ engine, threads }: SpeedJob): Promise<Speed> {
  const device = await openDevice(engine, threads);
  const trial = { sampling: 'windows', samples: 2000 } as const;
  const oneUnit = await secondsPerLetter(device, resolveSettings('quick', trial), 4 * threads);
  const wide = await secondsPerLetter(
    device,
    resolveSettings('paper', { ...trial, hidden: WIDE, epochs: 2 }),
    threads,
  );
  return { oneUnit, perUnit: Math.max(0, wide - oneUnit) / (WIDE - 1) };
}
