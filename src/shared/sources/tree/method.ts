import { z } from 'zod';
import { words } from '../fields.ts';

export const treeMethodSchema = z.object({
  source: z.literal('tree'),
  file: words,
  /** Without them, every branch is given a length of 1. */
  hasLengths: z.boolean(),
  /** 1 if the tree came with support values. */
  given: z.literal([0, 1]),
  /** How the file was read. */
  reading: z.array(words),
});
export type ImportedTreeMethod = z.infer<typeof treeMethodSchema>;
