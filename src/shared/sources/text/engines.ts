import { InputError } from '../../errors.ts';
import type { NetworkSettings } from './settings.ts';

export const ENGINE_NAMES = ['simd', 'webgpu', 'tensorflow'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export const ENGINE_TITLES: Record<EngineName, string> = {
  simd: 'Processor (simd)',
  webgpu: 'Graphics card (webgpu)',
  tensorflow: 'TensorFlow',
};

/** What trained a network. */
export interface Trainer {
  engine: EngineName;
  device: string;
}

/** The hand-written kernels train the paper's kind of network, at any size. */
function beyondKernels({ activation, secondLayer, optimiser }: NetworkSettings): string | undefined {
  if (activation === 'relu') return 'ReLU';
  if (secondLayer > 0) return 'a second hidden layer';
  return optimiser === 'adam' ? 'Adam' : undefined;
}

export const supports = (engine: EngineName, settings: NetworkSettings): boolean =>
  engine === 'tensorflow' || !beyondKernels(settings);

export function checkSupport(engine: EngineName, settings: NetworkSettings): void {
  if (supports(engine, settings)) return;
  throw new InputError(
    `The ${engine} engine can't train with ${beyondKernels(settings)}. The tensorflow engine can.`,
  );
}
