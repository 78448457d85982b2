// The paper's network written out plainly, in double precision, for the engines to be held to.

export const toDoubles = (layers) =>
  layers.map(({ weights, biases }) => ({
    weights: Float64Array.from(weights),
    biases: Float64Array.from(biases),
  }));

const zerosLike = (layers) =>
  layers.map(({ weights, biases }) => ({ weights: weights.map(() => 0), biases: biases.map(() => 0) }));

export function oneHot({ samples, settings, alphabetSize }, language, index) {
  const { symbols, starts } = samples[language];
  const input = new Float64Array(settings.length * alphabetSize);
  for (let at = 0; at < settings.length; at++) input[at * alphabetSize + symbols[starts[index] + at]] = 1;
  return input;
}

/** The input, each hidden layer's activations, and the softmax's probabilities. */
export function forward(layers, input, { activation }) {
  const values = [input];
  for (const { weights, biases } of layers) {
    const sums = biases.slice();
    values.at(-1).forEach((value, row) => {
      if (value !== 0)
        for (let unit = 0; unit < sums.length; unit++)
          sums[unit] += value * weights[row * sums.length + unit];
    });
    if (values.length === layers.length)
      values.push(sums.map((z) => Math.exp(z) / (Math.exp(sums[0]) + Math.exp(sums[1]))));
    else values.push(sums.map((z) => (activation === 'relu' ? Math.max(0, z) : Math.tanh(z))));
  }
  return values;
}

export function cost(layers, batch, settings) {
  let total = 0;
  for (const { input, output } of batch)
    total -= Math.log(forward(layers, input, settings).at(-1)[output]) / batch.length;
  for (const { weights } of layers)
    for (const w of weights) total += settings.l1 * Math.abs(w) + settings.l2 * w * w;
  return total;
}

export function gradient(layers, batch, settings) {
  const slopes = layers.map(({ weights, biases }) => ({
    weights: weights.map((w) => settings.l1 * Math.sign(w) + 2 * settings.l2 * w),
    biases: biases.map(() => 0),
  }));
  for (const { input, output } of batch) {
    const values = forward(layers, input, settings);
    let deltas = values.at(-1).map((p, unit) => (p - Number(unit === output)) / batch.length);
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      const above = deltas;
      above.forEach((delta, unit) => (slopes[depth].biases[unit] += delta));
      deltas = values[depth].map((value, row) => {
        if (depth === 0 && value === 0) return 0;
        let back = 0;
        for (let unit = 0; unit < above.length; unit++) {
          slopes[depth].weights[row * above.length + unit] += value * above[unit];
          back += layers[depth].weights[row * above.length + unit] * above[unit];
        }
        return back * (settings.activation === 'relu' ? Number(value > 0) : 1 - value * value);
      });
    }
  }
  return slopes;
}

/** A Stack of one network, which never drops a unit. Adam is Kingma & Ba's (2015), with their constants. */
export function referenceStack(course) {
  const { settings } = course;
  let pupil;

  function step(batch) {
    const { layers, first, second } = pupil;
    const t = ++pupil.steps;
    gradient(layers, batch, settings).forEach((slope, depth) => {
      for (const part of ['weights', 'biases']) {
        const [w, m, v] = [layers, first, second].map((which) => which[depth][part]);
        slope[part].forEach((g, k) => {
          if (settings.optimiser !== 'adam') return (w[k] -= settings.rate * g);
          m[k] = 0.9 * m[k] + 0.1 * g;
          v[k] = 0.999 * v[k] + 0.001 * g * g;
          w[k] -= (settings.rate * (m[k] / (1 - 0.9 ** t))) / (Math.sqrt(v[k] / (1 - 0.999 ** t)) + 1e-8);
        });
      }
    });
  }

  return {
    hasRoom: () => !pupil,
    add(network) {
      const layers = toDoubles(network.layers);
      pupil = { ...network, layers, first: zerosLike(layers), second: zerosLike(layers), steps: 0 };
      return 0;
    },
    async advance() {
      const { order, languages, firstHeldOut, layers } = pupil;
      for (let from = 0; from < order.length; from += settings.batch) {
        const items = [...order.subarray(from, from + settings.batch)];
        step(
          items.map((item) => ({ input: oneHot(course, languages[item % 2], item >> 1), output: item % 2 })),
        );
      }
      const heldOut = settings.samples / settings.folds;
      const words = Math.ceil(heldOut / 32);
      const mistakes = new Uint32Array(2 * words);
      for (const output of [0, 1]) {
        for (let k = 0; k < heldOut; k++) {
          const [p0, p1] = forward(layers, oneHot(course, languages[output], firstHeldOut + k), settings).at(
            -1,
          );
          if (Number(p1 > p0) !== output) mistakes[output * words + (k >> 5)] |= 1 << k;
        }
      }
      return () => mistakes;
    },
    layers: async () => pupil.layers,
    remove: () => (pupil = undefined),
    close() {},
  };
}
