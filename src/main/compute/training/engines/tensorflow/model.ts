import type { Optimizer, Tensor, Variable } from '@tensorflow/tfjs-node-gpu';
import { range } from '../../../../../shared/arrays.ts';
import { inputCount, type Course, type Layer } from '../../engine.ts';
import type { Tf } from './binding.ts';

/** Networks of one shape as stacked tensors: the first axis of everything is the network. */
export class StackedModel {
  readonly #tf: Tf;
  readonly #course: Course;
  readonly #layers: { weights: Variable; biases: Variable }[];
  readonly #optimiser: Optimizer;

  constructor(tf: Tf, course: Course, networks: Layer[][]) {
    const { optimiser, rate } = course.settings;
    const stacked = (arrays: Float32Array[], units: number): Variable => {
      const values = new Float32Array(arrays.length * arrays[0].length);
      arrays.forEach((array, k) => values.set(array, k * array.length));
      return tf.tidy(() => tf.variable(tf.tensor(values, [arrays.length, arrays[0].length / units, units])));
    };
    this.#tf = tf;
    this.#course = course;
    this.#layers = networks[0].map(({ biases: { length: units } }, depth) => ({
      weights: stacked(
        networks.map((layers) => layers[depth].weights),
        units,
      ),
      biases: stacked(
        networks.map((layers) => layers[depth].biases),
        units,
      ),
    }));
    this.#optimiser = optimiser === 'adam' ? tf.train.adam(rate, 0.9, 0.999, 1e-8) : tf.train.sgd(rate);
  }

  /** `symbols` is by network, sample and position. */
  #encode(symbols: Int32Array, samples: number): Tensor {
    const tf = this.#tf;
    return tf
      .oneHot(tf.tensor1d(symbols, 'int32'), this.#course.alphabetSize, 1, 0, 'float32')
      .reshape([-1, samples, inputCount(this.#course)]);
  }

  #logits(inputs: Tensor): Tensor {
    const tf = this.#tf;
    const activate = this.#course.settings.activation === 'relu' ? tf.relu : tf.tanh;
    return this.#layers.reduce(
      (below, { weights, biases }, depth) => tf.matMul(depth ? activate(below) : below, weights).add(biases),
      inputs,
    );
  }

  /** One step for every network. Their costs are summed, so that each gets its own gradient. */
  learn(symbols: Int32Array, outputs: Int32Array, samples: number): void {
    const tf = this.#tf;
    const { l1, l2 } = this.#course.settings;
    tf.tidy(() => {
      const inputs = this.#encode(symbols, samples);
      const shares = tf
        .oneHot(tf.tensor1d(outputs, 'int32'), 2, 1, 0, 'float32')
        .reshape([-1, samples, 2])
        .div(-samples);
      // |w| is w times its sign. tf.abs would give a weight of exactly zero a slope of -1.
      const pulls = this.#layers.map(({ weights }) => tf.sign(weights).mul(l1));
      const cost = (): Tensor =>
        tf.addN([
          tf.logSoftmax(this.#logits(inputs)).mul(shares).sum(),
          ...this.#layers.map(({ weights }, depth) => weights.mul(l2).add(pulls[depth]).mul(weights).sum()),
        ]);
      this.#optimiser.minimize(cost as () => never, false, this.#layers.flatMap(Object.values));
    });
  }

  /** Each network's two outputs for each sample. */
  answer(symbols: Int32Array, samples: number): Float32Array {
    return this.#tf.tidy(() => this.#logits(this.#encode(symbols, samples)).dataSync<'float32'>());
  }

  read(): Layer[][] {
    const layers = this.#layers.map(({ weights, biases }) =>
      [weights, biases].map((part) => part.dataSync<'float32'>()),
    );
    const count = this.#layers[0].weights.shape[0];
    return range(count).map((k) =>
      layers.map((parts) => {
        const [weights, biases] = parts.map((all) =>
          all.slice((k * all.length) / count, ((k + 1) * all.length) / count),
        );
        return { weights, biases };
      }),
    );
  }

  dispose(): void {
    this.#tf.dispose(this.#layers);
    this.#optimiser.dispose();
  }
}
