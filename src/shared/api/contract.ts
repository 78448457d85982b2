import type { z } from 'zod';
import type { Outcome } from '../errors.ts';
import type { CharacterReplies } from './characters.ts';
import type { ComparisonReplies } from './comparisons.ts';
import type { CorpusReplies } from './corpora.ts';
import type { EngineReplies } from './engines.ts';
import type { EvidenceReplies } from './evidence.ts';
import type { FigureReplies } from './figures.ts';
import type { LanguageReplies } from './languages.ts';
import type { LibraryReplies } from './library.ts';
import type { RelatednessReplies } from './relatedness.ts';
import type { REQUESTS } from './requests.ts';
import type { RunReplies } from './runs.ts';
import type { SlurmReplies } from './slurm.ts';
import type { SupplementReplies } from './supplements.ts';
import type { TableReplies } from './tables.ts';
import type { WordListReplies } from './word-lists.ts';

/** What each method of the API gives. */
export interface Replies
  extends
    CharacterReplies,
    ComparisonReplies,
    CorpusReplies,
    EngineReplies,
    EvidenceReplies,
    FigureReplies,
    LanguageReplies,
    LibraryReplies,
    RelatednessReplies,
    RunReplies,
    SlurmReplies,
    SupplementReplies,
    TableReplies,
    WordListReplies {
  /** Appends to an upload, or begins one. */
  'files.upload': { upload: string };
}

export type MethodName = keyof typeof REQUESTS;
export type Request<M extends MethodName> = z.input<(typeof REQUESTS)[M]>;
export type CheckedRequest<M extends MethodName> = z.output<(typeof REQUESTS)[M]>;

/** The methods of one group, such as `runs`, as the application implements them. */
export type Handlers<Names extends string> = {
  [M in MethodName & Names]: (request: CheckedRequest<M>) => Replies[M] | Promise<Replies[M]>;
};

export type Api = <M extends MethodName>(
  method: M,
  ...request: Request<M> extends undefined ? [] : [Request<M>]
) => Promise<Replies[M]>;

/** How a host carries a call. */
export type Transport = (method: string, request: unknown) => Promise<Outcome<unknown>>;

export type UndoCommand = 'undo' | 'redo';

/** What the preload gives the window. */
export interface Bridge {
  call: Transport;
  /** The native menus ask for a screen by its route. */
  onNavigate(listener: (route: string) => void): void;
  /** The Edit menu's Undo and Redo. Returns the function that stops listening. */
  onUndo(listener: (command: UndoCommand) => void): () => void;
}
