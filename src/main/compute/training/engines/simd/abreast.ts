import { SIMD_LANES as LANES } from '../../../../../shared/sources/text/cost.ts';
import { foldSize, inputCount, mirroredOutput, mistakeWords, trainingSize } from '../../engine.ts';
import type { Course, Stack } from '../../engine.ts';
import { turnSize } from '../../orders.ts';
import { heldOutItems, workspace } from './workspace.ts';

/** Lanes stand idle as a stretch of epochs begins and ends, so it is as long as this, or as fits the memory. */
const MOST_EPOCHS = 20;
const STRETCH_BYTES = 2 ** 25;

/**
 * The one-unit networks of a pair that share an order (orders.ts). Four of five read any one sample, and they are
 * the lanes of a vector. A stretch of epochs is trained at once, keeping the weights after each, and then the
 * lanes validate four epochs of a network at a time. A lane knows nothing of the others, so a network learns the
 * same in any company.
 */
export function abreastStack(course: Course): Stack {
  const { settings, dropBelow } = course;
  const { folds } = settings;
  const [inputs, heldOut, words] = [inputCount(course), foldSize(settings), mistakeWords(settings)];
  const turn = turnSize(settings);
  const leftOver = trainingSize(settings) - (folds - 1) * turn;
  // As in assembly/abreast.ts.
  const bias = (inputs + 8) & ~7;
  const [out, outputBias, rows] = [bias + 1, bias + 2, bias + 3];
  const fitting = Math.min(MOST_EPOCHS, settings.epochs, STRETCH_BYTES / (4 * rows * folds));
  const stretch = LANES * Math.ceil(fitting / LANES);
  /** The places of samples: each fold's whole batches, each network's left over, and those being validated. */
  const [firstLeftOver, firstTested] = [folds * turn, folds * (turn + leftOver)];
  const { kernel, buffer, at, load, spell, letters, targets } = workspace(course, {
    weightBytes: 4 * LANES * rows,
    rowBytes: 4 * LANES,
    places: firstTested + heldOut,
    parts: { weights: 4 * rows * stretch * folds, mistakes: 8 * words * stretch * folds },
  });

  /** A network's slot is its fold. Epochs count from the start of the stretch. */
  const weightsAt = (fold: number, epoch: number): number => at.weights + 4 * rows * (fold * stretch + epoch);
  const weights = (fold: number, epoch: number): Float32Array =>
    new Float32Array(buffer, weightsAt(fold, epoch), rows);
  const mistakesAt = (fold: number, epoch: number): number =>
    at.mistakes + 8 * words * (fold * stretch + epoch);

  const members = new Set<number>();
  /** The folds whose whole batches are spelt out. */
  const spelt = new Set<number>();
  let epochsDone = 0;
  const lastEpoch = (): number => (epochsDone + stretch - 1) % stretch;

  /** Trains the networks at these addresses on the same samples. */
  function train(networks: number[], first: number, count: number): void {
    for (let k = 0; k < networks.length && count > 0; k += LANES) {
      const seated = networks.slice(k, k + LANES);
      seated.forEach((network, lane) => kernel.seat(lane, network));
      kernel.trainAbreast(letters(first), targets(first), count);
      seated.forEach((network, lane) => kernel.unseat(lane, network));
    }
  }

  function dropIfDead(network: Float32Array): void {
    const isWeak = (weight: number): boolean => Math.abs(weight) < dropBelow;
    if (isWeak(network[out]) && network.subarray(0, inputs).every(isWeak)) network.fill(0, 0, outputBias);
  }

  /** The folds take turns, round and round. A network's epoch is the turns between two of its own fold's. */
  function trainStretch(epochs: number): void {
    for (let now = 1; now < (epochs + 1) * folds - 1; now++) {
      const epochOf = (fold: number): number => Math.floor((now - fold) / folds);
      const readers = [...members].filter(
        (fold) => fold !== now % folds && epochOf(fold) >= 0 && epochOf(fold) < epochs,
      );
      const [starting, ending] = [(now - 1) % folds, (now + 1) % folds];
      if (readers.includes(starting))
        weights(starting, epochOf(starting)).set(
          weights(starting, (epochOf(starting) + stretch - 1) % stretch),
        );
      train(
        readers.map((fold) => weightsAt(fold, epochOf(fold))),
        (now % folds) * turn,
        turn,
      );
      if (!readers.includes(ending)) continue;
      train([weightsAt(ending, epochOf(ending))], firstLeftOver + ending * leftOver, leftOver);
      dropIfDead(weights(ending, epochOf(ending)));
    }
  }

  function validateStretch(fold: number, epochs: number): void {
    for (const output of [0, 1]) {
      spell(heldOutItems(fold * heldOut, heldOut, output), firstTested);
      for (let epoch = 0; epoch < epochs; epoch += LANES) {
        for (let lane = 0; lane < LANES; lane++) kernel.seat(lane, weightsAt(fold, epoch + lane));
        const to = mistakesAt(fold, epoch) + 4 * words * output;
        kernel.validateAbreast(letters(firstTested), heldOut, output, to, 8 * words);
      }
    }
  }

  return {
    takesSiblings: true,
    hasRoom: () => members.size === 0,
    add({ languages, order, firstHeldOut, layers: [hidden, output] }) {
      const fold = firstHeldOut / heldOut;
      if (members.size === 0) {
        load(languages);
        spelt.clear();
        epochsDone = 0;
      }
      for (let k = 0; k < folds - 1; k++) {
        const other = (fold + 1 + k) % folds;
        if (!spelt.has(other)) spell(order.subarray(k * turn, (k + 1) * turn), other * turn);
        spelt.add(other);
      }
      spell(order.subarray((folds - 1) * turn), firstLeftOver + fold * leftOver);
      const start = weights(fold, lastEpoch()).fill(0);
      start.set(hidden.weights);
      start.set([hidden.biases[0], output.weights[1], output.biases[1]], bias);
      members.add(fold);
      return fold;
    },
    async advance() {
      if (epochsDone % stretch === 0) {
        const epochs = Math.min(stretch, settings.epochs - epochsDone);
        trainStretch(epochs);
        for (const fold of members) validateStretch(fold, epochs);
      }
      epochsDone++;
      return (fold) => new Uint32Array(buffer, mistakesAt(fold, lastEpoch()), 2 * words);
    },
    async layers(fold) {
      const network = weights(fold, lastEpoch());
      return [
        { weights: network.slice(0, inputs), biases: network.slice(bias, out) },
        mirroredOutput([network[out]], network[outputBias]),
      ];
    },
    remove: (fold) => void members.delete(fold),
    close() {},
  };
}
