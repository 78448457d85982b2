import { z } from 'zod';
import { id, nothing } from './fields.ts';

/** What can be done with the library as a whole. Each takes one file. */
export const LIBRARY_ACTIONS = {
  backup: {
    title: 'Back up',
    explanation: 'Writes a checked copy of everything in the library. Runs go on meanwhile.',
    writes: true,
  },
  restore: {
    title: 'Restore',
    explanation: 'Puts a backup in place of the library. The library as it is now is kept beside it.',
    writes: false,
  },
  move: {
    title: 'Move',
    explanation: 'Takes the library to another folder or drive, or gives it another name.',
    writes: true,
  },
  use: {
    title: 'Open another',
    explanation: 'Makes another library the one that the window and the command line open.',
    writes: false,
  },
  new: {
    title: 'New library',
    explanation: 'Starts an empty library, and makes it the one that the window and the command line open.',
    writes: true,
  },
} as const;
export type LibraryAction = keyof typeof LIBRARY_ACTIONS;
export const LIBRARY_ACTION_NAMES = Object.keys(LIBRARY_ACTIONS) as LibraryAction[];

export interface LibraryChange {
  /** Where the library is now. */
  library: string;
  /** The backup that was written, or the library that a restored one replaced. */
  copy: string | null;
  message: string;
}

/** A run, a corpus or anything else that can be deleted. */
export interface Thing {
  id: string;
  kind: string;
  name: string;
  /** When. */
  deleted: string | null;
}

export interface DeletedThing extends Thing {
  /** What keeps it from being erased. */
  neededBy: Thing[];
}

export interface Erasure {
  erased: Thing[];
  /** The names of the language records that only the erased things had. */
  languages: string[];
  kept: DeletedThing[];
  /** What has the text of an erased corpus as its own. */
  sameText: Thing[];
  /** In bytes. */
  freed: number;
  /** Backups, and libraries that were kept beside a restored one. */
  copies: { file: string; isThere: boolean }[];
  jobFolders: string[];
}

/** With no ids, everything that was deleted. */
const someDeleted = z.object({ ids: z.array(id).optional() });

export const LIBRARY_REQUESTS = {
  'deleted.list': someDeleted,
  'deleted.restore': z.object({ ids: z.array(id) }),
  'library.erase': someDeleted,
  'library.check': nothing,
  'library.revision': nothing,
  'library.about': nothing,
  'library.manage': z.object({ action: z.enum(LIBRARY_ACTION_NAMES), path: z.string().trim().optional() }),
} as const;

export interface LibraryReplies {
  /** The latest first. */
  'deleted.list': DeletedThing[];
  'deleted.restore': undefined;
  'library.erase': Erasure;
  /** Refused, with what is damaged, unless the library is intact. */
  'library.check': undefined;
  /** Changes whenever the library does, whoever changed it. */
  'library.revision': string;
  'library.about': {
    file: string;
    bytes: number;
    isReadOnly: boolean;
    version: string;
    /** The libraries that were open before. */
    others: string[];
    /** A file to begin from, for each action. */
    suggestions: Record<LibraryAction, string>;
  };
  /** On the desktop, main asks for the file. Null if the user cancels. */
  'library.manage': LibraryChange | null;
}
