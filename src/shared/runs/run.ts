import type { LanguageRecord } from '../languages.ts';
import { ERROR_DISTANCES, type ErrorDistance } from '../analysis/matrices/error-distance.ts';
import type { MatrixKind } from '../sources/matrix/interpret.ts';
import { SYNTAX_DISTANCES, type SyntaxDistance } from '../sources/syntax/distances.ts';
import type { Pivot } from '../sources/syntax/pivot.ts';
import type { EngineName, Trainer } from '../sources/text/engines.ts';
import type { Experiment } from '../sources/experiment/experiments.ts';
import type { NgramSettings } from '../sources/ngram/ngrams.ts';
import type { NetworkSettings, Preset } from '../sources/text/settings.ts';
import type { TreeMethod } from '../analysis/trees/linkage.ts';

/** What a run from a supplement brought with it, kept apart from what this library has trained. */
export interface Imported {
  /** The hashes of two contents: the supplement's manifest, and its networks if it has them. */
  manifest: string;
  networks: string | null;
  /** Of a syntax run that came without its table, so that no other distance can be derived. */
  onlyDistance?: SyntaxDistance;
}

export interface TextMethod {
  source: 'text';
  preset: Preset;
  /** As used: `sampling` and `samples` are settled. */
  network: NetworkSettings;
  alphabet: string;
  engine: EngineName;
  /** How many resamplings of the text test the tree. */
  bootstrap: number;
}

export interface NgramMethod extends NgramSettings {
  source: 'ngram';
}

/** It has a figure and no tree. */
export interface ExperimentMethod extends Omit<TextMethod, 'source' | 'bootstrap'> {
  source: 'experiment';
  kind: Experiment;
  repetitions: number;
}

export interface MatrixMethod {
  source: 'matrix';
  kind: MatrixKind;
  file: string;
  credit?: string;
}

export interface SyntaxMethod {
  source: 'syntax';
  /** `hash` is of the version that the run used. `id` is empty if a supplement brought no table. */
  table: { id: string; name: string; hash: string; parameters: number };
  credit?: string;
  /** How the file was read, if the run began with one. */
  reading: string[];
  pivot: Pivot;
  pivots: number;
  bootstrap: number;
}

/** How a run measures. */
export type Method = (TextMethod | NgramMethod | ExperimentMethod | MatrixMethod | SyntaxMethod) & {
  imported?: Imported;
};

export type Distance = ErrorDistance | SyntaxDistance;

export const measuresErrors = (method: Method): boolean =>
  method.source === 'text' || (method.source === 'matrix' && method.kind === 'errors');

/** The distances that can be derived from a run. */
export function distancesFor(method: Method): readonly Distance[] {
  if (method.imported?.onlyDistance) return [method.imported.onlyDistance];
  if (method.source === 'syntax') return SYNTAX_DISTANCES;
  return measuresErrors(method) ? ERROR_DISTANCES : [];
}

/** How a tree is derived from what was measured. A matrix of distances needs no formula. */
export interface View {
  distance: Distance | null;
  linkage: TreeMethod;
  /** The labels that root a neighbour-joining tree. */
  outgroup?: string[];
}

export type RunStatus = 'queued' | 'running' | 'paused' | 'cancelled' | 'failed' | 'finished';

export const isActive = (status: RunStatus): boolean => status === 'queued' || status === 'running';

export interface RunSummary {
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
  method: Method;
}

export interface RunLanguage extends LanguageRecord {
  label: string;
  corpus: string | null;
  /** Of its input, where it has one of its own. */
  hash: string | null;
}

export interface Run extends RunSummary {
  seed: number;
  view: View;
  /** Of Stammbaum. */
  version: string;
  languages: RunLanguage[];
  trainers: Trainer[];
  /** What the user should know of how it went. */
  notes: string[];
}

export type TextRun = Run & { method: TextMethod };
