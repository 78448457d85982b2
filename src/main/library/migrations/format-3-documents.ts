import type { Step } from './step.ts';

/** `editor` is the random id of the open editor that wrote the latest revision. */
export const DOCUMENT_STEPS: Step[] = ['ALTER TABLE syntax_tables ADD COLUMN editor TEXT'];
