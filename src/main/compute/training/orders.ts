// The order in which a network reads its training samples, each as 2 × its index + its output.
import { range } from '../../../shared/arrays.ts';
import type { Random } from '../../../shared/random.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { foldSize, trainingSize } from './engine.ts';

/** Everything outside the network's fold, shuffled. */
export function ownOrder(settings: NetworkSettings, fold: number, random: Random): Uint32Array {
  const size = 2 * foldSize(settings);
  const order = new Uint32Array(trainingSize(settings));
  for (let k = 0; k < order.length; k++) order[k] = k < fold * size ? k : k + size;
  return random.shuffle(order);
}

/** How many of a fold's samples, of both languages, fill whole batches. */
export function turnSize(settings: NetworkSettings): number {
  const size = 2 * foldSize(settings);
  return size - (size % settings.batch);
}

/**
 * By fold. Each fold is shuffled once, and a network reads the others in turn, from the one after its own, so
 * that all networks meet the same batches. What is left over from whole batches comes last. No two networks
 * end on the same samples, whose pull on the bias would then not average out.
 */
export function sharedOrders(settings: NetworkSettings, random: Random): (fold: number) => Uint32Array {
  const { folds } = settings;
  const [size, turn] = [2 * foldSize(settings), turnSize(settings)];
  const shuffled = range(folds).map((fold) => {
    const items = new Uint32Array(size);
    for (let k = 0; k < size; k++) items[k] = fold * size + k;
    return random.shuffle(items);
  });
  return (own) => {
    const order = new Uint32Array(trainingSize(settings));
    for (let k = 0; k < folds - 1; k++) {
      const items = shuffled[(own + 1 + k) % folds];
      order.set(items.subarray(0, turn), k * turn);
      order.set(items.subarray(turn), (folds - 1) * turn + k * (size - turn));
    }
    return order;
  };
}
