import { z } from 'zod';
import { CHARACTER_REQUESTS } from './characters.ts';
import { COMPARISON_REQUESTS } from './comparisons.ts';
import { CORPUS_REQUESTS } from './corpora.ts';
import { ENGINE_REQUESTS } from './engines.ts';
import { EVIDENCE_REQUESTS } from './evidence.ts';
import { id } from './fields.ts';
import { FIGURE_REQUESTS } from './figures.ts';
import { LANGUAGE_REQUESTS } from './languages.ts';
import { LIBRARY_REQUESTS } from './library.ts';
import { RELATEDNESS_REQUESTS } from './relatedness.ts';
import { RUN_REQUESTS } from './runs.ts';
import { SLURM_REQUESTS } from './slurm.ts';
import { SUPPLEMENT_REQUESTS } from './supplements.ts';
import { TABLE_REQUESTS } from './tables.ts';
import { WORD_LIST_REQUESTS } from './word-lists.ts';

/** What each method of the API takes. Every host validates against this. */
export const REQUESTS = {
  ...CHARACTER_REQUESTS,
  ...COMPARISON_REQUESTS,
  ...CORPUS_REQUESTS,
  ...ENGINE_REQUESTS,
  ...EVIDENCE_REQUESTS,
  ...FIGURE_REQUESTS,
  ...LANGUAGE_REQUESTS,
  ...LIBRARY_REQUESTS,
  ...RELATEDNESS_REQUESTS,
  ...RUN_REQUESTS,
  ...SLURM_REQUESTS,
  ...SUPPLEMENT_REQUESTS,
  ...TABLE_REQUESTS,
  ...WORD_LIST_REQUESTS,
  'files.upload': z.object({
    upload: id.optional(),
    name: z.string().min(1),
    bytes: z.instanceof(Uint8Array),
  }),
} as const;
