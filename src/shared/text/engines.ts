export const ENGINE_NAMES = ['simd'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** What trained a network. */
export interface Trainer {
  engine: EngineName;
  device: string;
}
