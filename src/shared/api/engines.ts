import { z } from 'zod';
import type { EngineName } from '../sources/text/engines.ts';
import type { Preset } from '../sources/text/settings.ts';
import { threads } from './fields.ts';

export const ENGINE_REQUESTS = {
  'engines.list': z.object({ again: z.boolean().default(false), threads }),
} as const;

export type EngineStatus = { engine: EngineName } & (
  | { available: true; device: string; software: boolean; secondsPerNetwork: Record<Preset, number> }
  | { available: false; problem: string }
);

export interface EngineReplies {
  /** `again` measures afresh. */
  'engines.list': EngineStatus[];
}
