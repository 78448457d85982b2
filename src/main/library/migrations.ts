import { FORMAT_1 } from './migrations/format-1.ts';
import { FORMAT_2 } from './migrations/format-2.ts';
import { DOCUMENT_STEPS } from './migrations/format-3-documents.ts';
import { LANGUAGE_STEPS } from './migrations/format-3-languages.ts';
import { RUN_STEPS } from './migrations/format-3-runs.ts';
import { TEXT_STEPS } from './migrations/format-3-texts.ts';
import { UPKEEP_STEPS } from './migrations/format-3-upkeep.ts';
import { WORD_LIST_STEPS } from './migrations/format-3-word-lists.ts';
import type { Step } from './migrations/step.ts';

/** Migration k takes a library from format k to k + 1. A released one is never edited. */
export const MIGRATIONS: readonly (Step | Step[])[] = [
  FORMAT_1,
  FORMAT_2,
  [...RUN_STEPS, ...TEXT_STEPS, ...LANGUAGE_STEPS, ...DOCUMENT_STEPS, ...WORD_LIST_STEPS, ...UPKEEP_STEPS],
];
