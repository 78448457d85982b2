// Against PyTorch, on made-up languages. test/peers has the inputs and the script.
import { expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { readWritten } from '../../../../test/matrices.ts';
import { INPUTS } from '../../../../test/peers/inputs.ts';
import { above, largestGap, valuesOf } from '../../../../test/peers/values.ts';
import { gradient, toDoubles } from '../../../../test/reference-network.ts';

const torch = valuesOf('torch');

/** Each pair's errors in percent, both ways together. */
async function errorsOf(texts, ...options) {
  const { json, write, path } = workspace();
  const files = texts.map((text, k) => write(`${k}.txt`, text));
  await json(
    'text',
    ...files,
    '--sampling',
    'openings',
    '--engine',
    'simd',
    '--bootstrap',
    0,
    '--out',
    'out',
    ...options,
  );
  const {
    values,
    labels: { length },
  } = readWritten(path('out/errors.tsv'));
  return above(
    values.map((value, cell) => (value + values[(cell % length) * length + Math.floor(cell / length)]) / 2),
  );
}

test("the reference network, to which every engine is held, has PyTorch's gradient", () => {
  const { layers, batch, l1, l2 } = INPUTS.network;
  const slopes = gradient(toDoubles(layers), batch, { activation: 'tanh', l1, l2 });
  const flat = slopes.flatMap(({ weights, biases }) => [...weights, ...biases]);
  expect(largestGap(flat, torch.gradient)).toBeLessThan(1e-10);
});

test.each([
  ['quick', []],
  ['paper', ['--hidden', 16, '--epochs', 20, '--report', 'last']],
])("%s makes PyTorch's errors", async (preset, options) => {
  const errors = await errorsOf(Object.values(INPUTS.texts), '--preset', preset, ...options);
  // Each side cuts its own folds, and an error rests on 4,000 samples.
  expect(largestGap(errors, torch.errors[preset])).toBeLessThan(1);
});

test('two halves of one text cannot be told apart', async () => {
  const lines = INPUTS.texts.aeitn.split('\n');
  const [error] = await errorsOf([0, 1].map((half) => lines.filter((_, k) => k % 2 === half).join('\n')));
  // Three standard errors of 2,000 samples.
  expect(Math.abs(error - 50)).toBeLessThan(3.4);
});
