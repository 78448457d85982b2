import { InputError, messageOf } from '../../../shared/errors.ts';
import type { EngineName } from '../../../shared/sources/text/engines.ts';
import { whatIsMissing } from '../../system-needs.ts';
import type { Course, Stack } from './engine.ts';
import type { Assignment } from './networks.ts';
import { trainNetworks, type NetworkResult } from './protocol.ts';
import { supervise, type Roster } from './roster.ts';

export interface DeviceInfo {
  name: string;
  /** `software` is a processor that imitates a graphics card: right, but slow. */
  kind: 'cpu' | 'gpu' | 'software';
}

/** An engine, opened on the hardware that it will use. */
export interface Device extends DeviceInfo {
  /** Runs the protocol on this device's stacks until the roster is done. */
  train(assignment: Assignment, roster: Roster, finished: (result: NetworkResult) => void): Promise<void>;
}

export interface DeviceRequest {
  engine: EngineName;
  threads: number;
  /** Keeps TensorFlow off a graphics card that has failed. */
  cpuOnly?: boolean;
}

/** Where the system is at fault, its remedy takes the place of `advice`. */
export function unavailable(why: string, advice: string, cause?: unknown): InputError {
  const detail = cause ? ` (${messageOf(cause).split('\n')[0].trim()})` : '';
  return new InputError(`${why}${detail}. ${whatIsMissing(cause) ?? advice}`);
}

/** For an engine whose one stack keeps the whole device busy. */
export const onOneStack =
  (createStack: (course: Course) => Stack | Promise<Stack>): Device['train'] =>
  async (assignment, roster, finished) => {
    const stack = await createStack({ ...assignment, networks: roster.pending.length });
    try {
      await trainNetworks(stack, assignment, supervise(roster, assignment, finished));
    } finally {
      stack.close();
    }
  };
