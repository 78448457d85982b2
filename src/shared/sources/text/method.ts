import { z } from 'zod';
import { USUAL_REPLICATES } from '../../runs/tests.ts';
import { count, replicates, sha256, words } from '../fields.ts';
import { ENGINE_NAMES } from './engines.ts';
import { networkSettingsSchema, PRESET_NAMES } from './settings.ts';

export const trainingSchema = z.object({
  preset: z.enum(PRESET_NAMES),
  /** As used: `sampling` and `samples` are settled. */
  network: networkSettingsSchema,
  alphabet: words.min(1),
  engine: z.enum(ENGINE_NAMES),
});
export type Training = z.infer<typeof trainingSchema>;

/** As a supplement has it: one that names no order of samples means `own`. */
export const recordedTrainingSchema = trainingSchema.extend({
  network: networkSettingsSchema.extend({ order: networkSettingsSchema.shape.order.default('own') }),
});

export const textMethodSchema = recordedTrainingSchema.extend({
  source: z.literal('text'),
  letters: replicates.optional(),
  bootstrap: replicates,
});
export type TextMethod = z.infer<typeof textMethodSchema>;

/** Up to so many languages, a tree from texts gets its support unasked. */
export const MOST_SUPPORTED_UNASKED = 200;
/** A replicate costs the networks far less, so they have more, and steadier values. */
export const LETTER_REPLICATES = { network: 1000, ngram: USUAL_REPLICATES };
export const usualSupport = (method: keyof typeof LETTER_REPLICATES, languages: number): number =>
  languages <= MOST_SUPPORTED_UNASKED ? LETTER_REPLICATES[method] : 0;

/** A text as a supplement records it. */
export const textInputSchema = z.object({
  label: words.min(1),
  /** A file's name without its folder, or udhr:CODE. */
  origin: words,
  licence: words,
  sentences: count,
  letters: count,
  /** Of its letters, and of its sentences. */
  hash: sha256,
  textHash: sha256,
  rules: words.optional(),
  native: z.boolean().optional(),
  /** Format 1 has none. */
  script: words.optional(),
  /** Where its sentences are in the zip, if they are. */
  file: words.nullable(),
});
export type TextInput = z.infer<typeof textInputSchema>;

export const builtInCode = ({ origin }: TextInput): string | undefined => /^udhr:(.+)/.exec(origin)?.[1];
