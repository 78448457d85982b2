import { shareable } from './assignment.ts';
import { unpackId, type Assignment } from './networks.ts';
import type { NetworkResult, Supervisor } from './protocol.ts';

/** The networks to train and how far they are, in shared memory, so that threads serve themselves. */
export interface Roster {
  /** Packed ids. */
  pending: Uint32Array;
  /** One number: how many of them have been taken. */
  taken: Int32Array;
  /** For each epoch, how many networks have completed it. */
  advanced: Int32Array;
}

export const createRoster = (pending: Uint32Array, epochs: number): Roster => ({
  pending: new Uint32Array(shareable(pending)),
  taken: new Int32Array(new SharedArrayBuffer(4)),
  advanced: new Int32Array(new SharedArrayBuffer(4 * epochs)),
});

export function supervise(
  { pending, taken, advanced }: Roster,
  { samples, settings }: Assignment,
  finished: (result: NetworkResult) => void,
): Supervisor {
  const familyOf = (at: number): number => Math.floor(pending[at] / settings.folds);
  return {
    next(withSiblings) {
      for (;;) {
        const from = Atomics.load(taken, 0);
        let to = from + 1;
        while (withSiblings && familyOf(to) === familyOf(from)) to++;
        if (Atomics.compareExchange(taken, 0, from, to) === from)
          return Array.from(pending.subarray(from, to), (id) => unpackId(id, samples.length, settings));
      }
    },
    advanced: (epoch) => void Atomics.add(advanced, epoch, 1),
    finished,
  };
}
