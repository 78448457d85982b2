import { z } from 'zod';
import { words } from '../fields.ts';
import { MATRIX_KINDS } from './interpret.ts';

export const matrixMethodSchema = z.object({
  source: z.literal('matrix'),
  kind: z.enum(MATRIX_KINDS),
  file: words,
  credit: words.optional(),
  /** How the file was read. */
  reading: z.array(words).optional(),
});
export type MatrixMethod = z.infer<typeof matrixMethodSchema>;
