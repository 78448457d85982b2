import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../sources/text/settings.ts';
import { RESOURCE_NAMES, resourcesSchema, settleResources } from './resources.ts';

test('no option that is accepted can leave its place in a script', async () => {
  const pieces = [
    'a',
    '1',
    '1G',
    '--qos',
    '=',
    ':00',
    '-',
    ' ',
    '\n',
    '\r',
    '\t',
    '#',
    '"',
    "'",
    '\\',
    '`',
    '$(',
    ';',
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 });
  await fc.assert(
    fc.property(fc.constantFrom(...RESOURCE_NAMES), text, (name, value) => {
      if (!resourcesSchema.safeParse({ [name]: value }).success) return;
      for (const word of name === 'sbatch' ? value.trim().split(/ +/) : [value])
        expect(word).toMatch(/^[\w=:-]+$/);
    }),
    { numRuns: 5000 },
  );
});

test('the defaults fit an array, leave no task empty, and are valid options', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(PRESETS)),
      fc.constantFrom('simd', 'webgpu'),
      fc.integer({ min: 1, max: 5_000_000 }),
      fc.option(fc.integer({ min: 1, max: 1000 }), { nil: undefined }),
      ({ network }, engine, networks, tasks) => {
        const settled = settleResources({ tasks }, { network, engine }, networks);
        expect(resourcesSchema.parse(settled).tasks).toBeLessThanOrEqual(networks);
      },
    ),
  );
});
