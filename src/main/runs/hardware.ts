import { availableParallelism } from 'node:os';
import { SIMD_LANES, type Speed } from '../../shared/sources/text/cost.ts';
import type { EngineName } from '../../shared/sources/text/engines.ts';
import type { Compute } from '../compute/client.ts';
import type { DeviceInfo, DeviceRequest } from '../compute/training/device.ts';
import { VERSION } from '../installation.ts';
import type { Database } from '../library/database.ts';
import { recall, remember } from '../library/machine-facts.ts';

/** The width at which the cost of a hidden unit is measured. */
const WIDE = 128;

export const threadsOr = (threads?: number): number => threads ?? availableParallelism();

/** What the machine has, and how fast it is. Only what is asked for is found out. */
export interface Hardware {
  /** Throws why the engine is unavailable. */
  device(request: DeviceRequest): Promise<DeviceInfo>;
  speed(request: DeviceRequest, again?: boolean): Promise<Speed>;
}

/** Speeds are measured once for each device, and kept in the library. */
export function probedHardware(db: Database, compute: Compute): Hardware {
  const devices = new Map<EngineName, DeviceInfo>();
  /** One at a time, or two measurements would share the processor. */
  let measuring: Promise<unknown> = Promise.resolve();

  async function device(request: DeviceRequest): Promise<DeviceInfo> {
    if (!devices.has(request.engine))
      devices.set(request.engine, await compute.run('inspectDevice', request, { disposable: true }));
    return devices.get(request.engine)!;
  }

  async function measure(request: DeviceRequest, again: boolean): Promise<Speed> {
    const key = ['speed', VERSION, request.engine, (await device(request)).name, request.threads].join(' / ');
    if (again || !recall(db, key)) {
      const pace = (hidden: number): Promise<number> =>
        compute.run('secondsPerLetter', { ...request, hidden }, { disposable: true });
      const oneUnit = await pace(1);
      remember(db, key, { oneUnit, perUnit: Math.max(0, (await pace(WIDE)) - oneUnit) / (WIDE - 1) });
    }
    return { ...recall<Speed>(db, key)!, lanes: request.engine === 'simd' ? SIMD_LANES : undefined };
  }

  return {
    device,
    speed(request, again = false) {
      const speed = measuring.then(() => measure(request, again));
      measuring = speed.catch(() => {});
      return speed;
    },
  };
}
