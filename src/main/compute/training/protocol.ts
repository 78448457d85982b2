import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { foldSize, mistakeWords, type Mistakes, type Stack } from './engine.ts';
import { buildNetworks, isExchanged, type Assignment, type NetworkId } from './networks.ts';

/** A fold's mistakes are kept by tenths, each a block of text, so that the text can be resampled. */
export const BLOCKS_PER_FOLD = 10;
export const blockOf = (sample: number, settings: NetworkSettings): number =>
  Math.floor((sample * BLOCKS_PER_FOLD) / foldSize(settings));

/** Counts come in twos: the first language's mistakes, then the second's. */
export interface NetworkResult extends NetworkId {
  /** The epoch that is reported, from 1. */
  epoch: number;
  mistakes: [number, number];
  /** By epoch. */
  curve: Uint16Array;
  /** By block of the held-out fold, at the reported epoch. */
  blocks: Uint16Array;
  /** Under `keepAnswers`: each language's held-out samples that were answered wrongly. */
  wrong?: number[][];
}

export interface Supervisor {
  /** The next network to train, with its waiting siblings if they are wanted, until there is none. */
  next(withSiblings?: boolean): NetworkId[];
  /** One network has completed this epoch, counted from 0. */
  advanced(epoch: number): void;
  finished(result: NetworkResult): void;
}

interface Pupil {
  id: NetworkId;
  epochsDone: number;
  curve: Uint16Array;
  reported?: { epoch: number; total: number; bits: Mistakes };
}

function countBits(words: Uint32Array, from: number, to: number): number {
  let count = 0;
  for (let k = from; k < to; k++) {
    const twos = words[k] - ((words[k] >>> 1) & 0x55555555);
    const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** Trains networks until the supervisor has no more, keeping the stack as full as it allows. */
export async function trainNetworks(
  stack: Stack,
  assignment: Assignment,
  supervisor: Supervisor,
): Promise<void> {
  const { settings } = assignment;
  const words = mistakeWords(settings);
  const heldOut = foldSize(settings);
  /** Where the bits of the pair's first (0) or second (1) language begin. */
  const wordOf = ({ replicate }: NetworkId, side: number): number =>
    (side ^ Number(isExchanged(replicate, settings))) * words;

  function record(pupil: Pupil, bits: Mistakes): void {
    const epoch = pupil.epochsDone++;
    let total = 0;
    for (let side = 0; side < 2; side++) {
      const from = wordOf(pupil.id, side);
      total += pupil.curve[2 * epoch + side] = countBits(bits, from, from + words);
    }
    const isReported =
      settings.report === 'last'
        ? pupil.epochsDone === settings.epochs
        : total < (pupil.reported?.total ?? Infinity);
    if (isReported) pupil.reported = { epoch, total, bits: bits.slice() };
    supervisor.advanced(epoch);
  }

  function resultOf({ id, curve, reported }: Pupil): NetworkResult {
    const { epoch, bits } = reported!;
    const blocks = new Uint16Array(2 * BLOCKS_PER_FOLD);
    const wrong: number[][] | undefined = assignment.keepAnswers ? [[], []] : undefined;
    for (let side = 0; side < 2; side++) {
      const from = wordOf(id, side);
      for (let sample = 0; sample < heldOut; sample++) {
        if (((bits[from + (sample >> 5)] >>> sample) & 1) === 0) continue;
        blocks[2 * blockOf(sample, settings) + side]++;
        wrong?.[side].push(sample);
      }
    }
    return {
      ...id,
      epoch: epoch + 1,
      mistakes: [curve[2 * epoch], curve[2 * epoch + 1]],
      curve,
      blocks,
      wrong,
    };
  }

  const pupils = new Map<number, Pupil>();
  function admit(): void {
    for (let ids: NetworkId[]; stack.hasRoom() && (ids = supervisor.next(stack.takesSiblings)).length;) {
      buildNetworks(assignment, ids).forEach((network, k) =>
        pupils.set(stack.add(network), {
          id: ids[k],
          epochsDone: 0,
          curve: new Uint16Array(2 * settings.epochs),
        }),
      );
    }
  }

  for (;;) {
    if (pupils.size === 0) admit();
    if (pupils.size === 0) return;
    const present = [...pupils];
    const advancing = stack.advance();
    // While a graphics card works, the processor is free to build the next networks.
    admit();
    const mistakesOf = await advancing;
    for (const [slot, pupil] of present) {
      record(pupil, mistakesOf(slot));
      if (pupil.epochsDone < settings.epochs) continue;
      supervisor.finished(resultOf(pupil));
      stack.remove(slot);
      pupils.delete(slot);
    }
  }
}
