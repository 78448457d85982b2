import { expect, test } from 'vitest';
import { z } from 'zod';
import { REQUESTS } from '../api/requests.ts';
import { InputError } from '../errors.ts';
import { validated } from './validate.ts';

function refusal(schema, value) {
  try {
    validated(schema, value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { message: error.message, fields: error.remedy.fields };
  }
}

test('each wrong field has one sentence, under its path', () => {
  expect(
    refusal(REQUESTS['runs.startText'], { name: ' ', seed: NaN, changes: { epochs: 2.5, rate: 0 } }).fields,
  ).toEqual({
    name: 'The name cannot be empty.',
    seed: 'The seed must be a number.',
    'changes.epochs': 'The setting "Epochs" must be a whole number.',
    'changes.rate': 'The setting "Learning rate" must be more than 0.',
  });
});

test.each([
  [z.object({ seed: z.int() }), { seed: 1e30 }, 'The seed is too large.'],
  [z.object({ seed: z.int() }), {}, 'The seed is missing.'],
  [z.object({ name: z.string().max(2) }), { name: 'abc' }, 'The name must have at most 2 characters.'],
  [z.object({ font: z.enum(['a', 'b', 'c']) }), { font: 'd' }, 'The font must be "a", "b" or "c".'],
  [z.object({ innerKey: z.number().max(1) }), { innerKey: 2 }, 'A value must be at most 1.'],
  [z.object({ cut: z.union([z.enum(['best']), z.int().min(1)]) }), { cut: 0 }, 'The cut must be at least 1.'],
  [
    z.union([z.object({ run: z.string() }), z.object({ seed: z.int() })]),
    { seed: 'x' },
    'The seed must be a number.',
  ],
  [
    z.object({ values: z.array(z.number()) }),
    { values: Array(9999).fill('') },
    'Each value must be a number.',
  ],
])('case %#', (schema, value, message) => expect(refusal(schema, value).message).toBe(message));

/** A schema and all those inside it, each with the key that it stands under. */
function* partsOf(schema, key) {
  yield [key, schema];
  const { shape = {}, innerType, element, options = [], items = [], in: piped, valueType } = schema.def;
  for (const [name, part] of Object.entries(shape)) yield* partsOf(part, name);
  for (const part of [innerType, element, piped, valueType, ...options, ...items])
    if (part) yield* partsOf(part, key);
}

const WRONG = [
  ...[undefined, null, true, NaN, Infinity, -1, 0, 0.5, 1e9, 1e300],
  ...['', ' ', 'a b#', 'x'.repeat(20_000), [], [null], [2, 1], Array(30).fill(0), {}, { other: 1 }],
];
const VALIDATOR_TEXT = /Too (small|big)|Invalid|expected|received|Unrecognized|NaN|[<>]=?\d|\[object|\w: /;

test('no request can be refused in the words of the validator, or by the name of a key', () => {
  const sentences = new Set<string>();
  const parts = new Map(
    Object.values(REQUESTS).flatMap((request) =>
      [...partsOf(request, 'request')].map(([key, part]) => [part, key]),
    ),
  );
  for (const [part, key] of parts) {
    const schema = z.object({ [key]: part });
    for (const value of WRONG)
      for (const sentence of Object.values(refusal(schema, { [key]: value })?.fields ?? {}))
        sentences.add(sentence);
  }
  expect(sentences.size).toBeGreaterThan(200);
  for (const sentence of sentences) {
    expect(sentence).toMatch(/^[A-Z].* .*\.$/);
    expect(sentence).not.toMatch(VALIDATOR_TEXT);
    expect(sentence.replace(/"[^"]*"/g, '')).not.toMatch(/\b[a-z]+[A-Z]|undefined/);
  }
});
