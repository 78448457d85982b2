import { expect, test } from 'vitest';
import { resolveSettings } from '../../shared/sources/text/settings.ts';
import { chooseEngine } from './engines.ts';

/** Each engine as its kind of device and how many times as fast as one core it is. */
const machine = (engines) => ({
  device: async ({ engine }) => ({
    kind: (engines[engine] ?? (await Promise.reject(new Error('Not set up.'))))[0],
  }),
  speed: async ({ engine }) => ({ oneUnit: 7e-10 / engines[engine][1], perUnit: 2e-10 / engines[engine][1] }),
});
const choose = (engines, { wanted = 'auto', networks = 2100, ...changes } = {}) =>
  chooseEngine(machine({ simd: ['cpu', 4], ...engines }), {
    wanted,
    networks,
    threads: 4,
    settings: resolveSettings('paper', changes),
  });

test('auto takes the fastest engine that works, and never a software adapter', async () => {
  expect(await choose({})).toBe('simd');
  expect(await choose({ webgpu: ['gpu', 50] })).toBe('webgpu');
  expect(await choose({ webgpu: ['gpu', 2] })).toBe('simd');
  expect(await choose({ webgpu: ['software', 50] })).toBe('simd');
  expect(await choose({ tensorflow: ['gpu', 8] })).toBe('tensorflow');
  expect(await choose({ webgpu: ['gpu', 50] }, { networks: 1 })).toBe('simd');
});

test('settings that only TensorFlow has go to it, or are refused with the reason', async () => {
  expect(await choose({ tensorflow: ['cpu', 0.01] }, { optimiser: 'adam' })).toBe('tensorflow');
  await expect(choose({}, { secondLayer: 4 })).rejects.toThrow('needs the tensorflow engine. Not set up.');
  await expect(choose({}, { wanted: 'simd', activation: 'relu' })).rejects.toThrow("can't train with ReLU");
});
