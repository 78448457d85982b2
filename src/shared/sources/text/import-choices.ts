import { z } from 'zod';
import { formatCount } from '../../wording.ts';

export const IMPORT_CANCELLED = 'The import was cancelled, and nothing was added.';

export const LAYOUTS = ['lines', 'running'] as const;

/** What the user says about how texts are to be read. */
export const importChoicesSchema = z.object({
  encoding: z.string().optional(),
  column: z.string().optional(),
  layout: z.enum(LAYOUTS).optional(),
  /** One "from > to" a line. */
  rules: z.string().optional(),
  native: z.boolean().optional(),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

/** What an import found. */
export interface CorpusProfile extends Pick<ImportChoices, 'rules' | 'native'> {
  format: string;
  /** Counts, by the reason. */
  dropped: Record<string, number>;
  /** The letters that occur, in order of their codes, and how often each does. */
  alphabet: string;
  frequencies: number[];
  /** The first sentences, before and after. */
  examples: [string, string][];
}

export const describeDropped = (dropped: Record<string, number>): string =>
  Object.entries(dropped)
    .map(([reason, count]) => `${formatCount(count)} ${reason}`)
    .join('; ') || 'nothing';
