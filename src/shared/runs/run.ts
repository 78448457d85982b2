import type { LanguageRecord } from '../languages.ts';
import type { Distance } from '../sources/distances.ts';
import type { Method } from '../sources/methods.ts';
import type { Trainer } from '../sources/text/engines.ts';
import type { TextMethod } from '../sources/text/method.ts';
import type { View } from './view.ts';

/** What a run from a supplement brought with it, kept apart from what this library has trained. */
export interface Imported {
  /** The hashes of two contents: the supplement's manifest, and its networks if it has them. */
  manifest: string;
  networks: string | null;
  /** Of a run that came without its table, so that no other distance can be derived: that of its view. */
  onlyDistance?: Distance | null;
}

/** A method as a library has it. */
export type Stored<M extends Method = Method> = M & { imported?: Imported };

/** Whether a run came from a supplement without its table or the like. */
export const lacksDocument = ({ imported }: Stored): boolean => imported?.onlyDistance !== undefined;

export type RunStatus = 'queued' | 'running' | 'paused' | 'cancelled' | 'failed' | 'finished';

export const isActive = (status: RunStatus): boolean => status === 'queued' || status === 'running';

export interface RunSummary<M extends Method = Method> {
  run: string;
  name: string;
  /** The user's own words. */
  annotation: string;
  created: string;
  status: RunStatus;
  /** Why it stopped, where that wasn't asked for. */
  problem: string | null;
  /** From 0 to 1. */
  progress: number;
  secondsLeft: number | null;
  /** The time spent working. */
  seconds: number;
  size: number;
  method: Stored<M>;
  /** Null for a run that has no tree. */
  view: View | null;
}

export interface RunLanguage extends LanguageRecord {
  label: string;
  corpus: string | null;
  /** Of its input, where it has one of its own. */
  hash: string | null;
}

export interface Run<M extends Method = Method> extends RunSummary<M> {
  seed: number;
  /** Of Stammbaum. */
  version: string;
  languages: RunLanguage[];
  trainers: Trainer[];
  /** What the user should know of how it went. */
  notes: string[];
}

export type TextRun = Run<TextMethod>;
