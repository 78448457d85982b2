import type { Step } from './step.ts';

export const WORD_LIST_STEPS: Step[] = [
  `-- original is the hash of the forms as those who are credited left them. reading and content are JSON.
  CREATE TABLE word_lists (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    credit TEXT,
    original TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    editor TEXT,
    languages INTEGER NOT NULL,
    concepts INTEGER NOT NULL,
    forms INTEGER NOT NULL,
    changed TEXT NOT NULL,
    deleted TEXT,
    reading TEXT NOT NULL,
    content TEXT NOT NULL
  ) STRICT;`,
];
