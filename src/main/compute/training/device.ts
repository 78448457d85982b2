import type { EngineName } from '../../../shared/text/engines.ts';
import type { Assignment } from './networks.ts';
import type { NetworkResult } from './protocol.ts';
import type { Roster } from './roster.ts';

/** An engine, opened on the hardware that it will use. */
export interface Device {
  name: string;
  /** Runs the protocol on this device's stacks until the roster is done. */
  train(assignment: Assignment, roster: Roster, finished: (result: NetworkResult) => void): Promise<void>;
}

const ENGINES: Record<EngineName, () => Promise<{ open(threads: number): Device | Promise<Device> }>> = {
  simd: () => import('./engines/simd/device.ts'),
};

export const openDevice = async (engine: EngineName, threads: number): Promise<Device> =>
  (await ENGINES[engine]()).open(threads);
