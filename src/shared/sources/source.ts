import type { Characters } from '../analysis/characters/characters.ts';
import type { RelatednessTest } from '../analysis/relatedness/groups.ts';
import type { Cite, Credit, Sentences } from '../reporting/prose.ts';
import type { Result } from '../runs/result.ts';
import type { TestName } from '../runs/tests.ts';
import type { View } from '../runs/view.ts';
import type { Distance } from './distances.ts';
import type { DocumentVersion } from './fields.ts';
import type { Trainer } from './text/engines.ts';
import type { NetworkSettings } from './text/settings.ts';
import type { TextInput } from './text/method.ts';

/** What a test means for one source's data. The method's field of the same name has its number of replicates. */
export interface TestFacts {
  /** As a key or a column names it: "bootstrap". */
  title: string;
  /** One of them: "bootstrap replicate". Null for values that came with the tree, and can't be asked for. */
  replicate: string | null;
  /** What was done, as a sentence. */
  describe(cite: Cite): string;
  /** How many replicates so many languages get when no number is given, if that is more than is usual. */
  replicates?(languages: number): number;
  /** What a high value doesn't show. */
  caveat?: string;
  /** If it can't be made of every view. */
  applies?(view: View): boolean;
}

/** What a methods paragraph knows of a run besides its method. */
export interface Circumstances {
  view: View | null;
  seed: number;
  languages: { label: string; name: string; independent?: number }[];
  texts: TextInput[];
  trainers: Trainer[];
}

/** How a run's inputs are named and found again. */
export type Inputs<Method> =
  | {
      kind: 'texts';
      /** Which form of a text the method reads, and so which hash must match. */
      part: 'text' | 'letters';
      /** Whether a text must also have the rules that it had, and so the same letters. */
      ruled?: boolean;
      /** Whether the run's two languages are the halves of one text. */
      halved?: boolean;
    }
  | {
      kind: 'document';
      /** "table" */
      noun: string;
      version: DocumentVersion;
      /** The method with these facts of its document changed. */
      changed(facts: Partial<DocumentVersion>): Method;
    }
  | { kind: 'file'; noun: 'matrix' | 'tree'; file: string };

/** One way of measuring languages, as every process knows it. Nothing outside `sources/` asks which one a run has. */
export interface Source<Method> {
  /** What its runs are from, in the history's filter. */
  title: string;
  hasTree: boolean;
  /** Whether its tree is its input, so that no tree method applies. */
  givesTree?: boolean;
  inputs(method: Method): Inputs<Method>;
  /** What a supplement's matrix holds. */
  measures(method: Method): 'errors' | 'distances';
  /** The distances that can be derived from a run. None if it measures them directly. */
  distances(method: Method): readonly Distance[];
  /** In the order in which they are shown. */
  tests: Partial<Record<TestName, TestFacts>>;
  /** The test that resamples its characters, and so gives its trees their support. It comes first in `tests`. */
  support: TestName | null;
  /** How it tells whether groups are closer than chance, if it can. */
  relatedness?: RelatednessTest;
  /** If it trains networks: their settings, and how many sets of them a run has. */
  trainings?(
    method: Method,
    run: { size: number; seed: number },
  ): { settings: NetworkSettings; count: number };

  /** What was measured, in a line without its full stop. */
  describe(method: Method, view: View | null): string;
  /** Its own settings by their names, to be listed and compared. */
  settings(method: Method, view: View | null): Record<string, string | number | boolean>;
  /** The opening of the methods paragraph. */
  methods(method: Method, run: Circumstances, cite: Cite): Sentences;
  /** What a reader should know before believing any figure of it. `names` are its languages', by row. */
  caveats(method: Method, result: Pick<Result, 'measurement' | 'view'>, names: string[]): Sentences;
  /** If its data are characters: those of the run's document, by the run's languages. */
  characters?(method: Method, json: string): Characters;
  credit?(method: Method): Credit | undefined;
  /** What the user was told of how its file was read. */
  reading?(method: Method): string[];
  /** Whose published method it follows, and how this view departs from that. */
  fidelity?(method: Method, view: View): { authors: string; departures: string[] };
  /** Its own part of result.json, and of what the command line prints. */
  findings?(result: Result): { json: object; lines: string[] };
}
