import type { Step } from './step.ts';

export const DOCUMENT_STEPS: Step[] = [
  // The random id of the open editor that wrote the latest revision.
  'ALTER TABLE syntax_tables ADD COLUMN editor TEXT',
  // How its file was read, and what was left out, as a JSON list of sentences.
  `ALTER TABLE syntax_tables ADD COLUMN reading TEXT NOT NULL DEFAULT '[]'`,
  // The fingerprint of the table as it was imported, taken at its first edit.
  'ALTER TABLE syntax_tables ADD COLUMN original TEXT',
];
