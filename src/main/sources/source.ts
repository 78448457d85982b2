import type { Dendrogram } from '../../shared/analysis/trees/dendrogram.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import type { Contribution } from '../../shared/api/languages.ts';
import type { InputPlace } from '../../shared/api/supplements.ts';
import type { Measurement } from '../../shared/runs/measurement.ts';
import type { Run, RunLanguage } from '../../shared/runs/run.ts';
import type { TestPlan, Tests } from '../../shared/runs/tests.ts';
import type { View, ViewChange } from '../../shared/runs/view.ts';
import type { NetworkErrors } from '../../shared/sources/experiment/experiments.ts';
import type { Method } from '../../shared/sources/methods.ts';
import type { EngineName } from '../../shared/sources/text/engines.ts';
import type { Findings } from '../../shared/supplements/agreement.ts';
import type { Manifest } from '../../shared/supplements/manifest.ts';
import type { Content } from '../compute/content.ts';
import type { Context } from '../context.ts';
import { Database } from '../library/database.ts';
import type { KnownRecords } from '../library/row-languages.ts';
import type { Starter } from '../runs/starter.ts';

export interface Work {
  signal?: AbortSignal;
  /** Hears the share that is done. */
  onNews?(share: number): void;
}

/** The tests that one view of a run still lacks. */
export interface TestJob {
  measurement: Measurement;
  view: View;
  tree: Dendrogram;
  wanted: TestPlan;
}

/** A table or the like, as a library keeps it, and where it was found. */
export interface FoundDocument {
  place: InputPlace;
  content: Content;
}

/** A supplement's run, and its inputs, to be made again in an empty library. */
export interface Repetition<M extends Method> {
  manifest: Manifest & { method: M };
  findings: Findings;
  /** The texts, which are in that library already. */
  corpora: string[];
  document?: Content;
  /** The seed and the view, as a request to start a run takes them. */
  start: ViewChange & { seed: number };
  engine?: EngineName | 'auto';
  threads?: number;
}

/** For a source whose runs keep their own version of a table or the like, as JSON. */
export interface DocumentKeeper<M extends Method> {
  /** Null where that takes so long that the run keeps its matrix too. */
  measurementOf: ((method: M, json: string) => Measurement) | null;
  /** Looks for the version that a supplement names, in the library and the files given. */
  find(
    context: Context,
    manifest: Manifest & { method: M },
    files: FileReference[],
  ): Promise<FoundDocument | undefined>;
  /** Adds one that a supplement brought to the library's own, and gives its id. */
  add(db: Database, method: M, json: string, known: KnownRecords): string;
  /** The same for people and other programs, by their paths in a supplement. */
  readable(context: Context, json: string): Promise<Record<string, string | Uint8Array>>;
}

/** What main does for one source. Null says that the source has no such thing. */
export interface MainSource<M extends Method> {
  /** The long work of measuring, which the queue may pause and take up again. It saves its matrix. If its tests
   * are long enough to count, it says from what share of the run's progress they go on. */
  measure:
    | ((
        context: Context,
        run: Run<M>,
        work: { signal: AbortSignal; threads: number },
      ) => Promise<{ testsFrom: number }> | Promise<void>)
    | null;
  /** Makes the tests. If they can't be made, an InputError says why, and the tree is shown without them. */
  test: ((context: Context, run: Run<M>, job: TestJob, work: Work) => Promise<Tests>) | null;
  /** Why a finished run's measurements are not to be believed, for a source whose measuring can go wrong. */
  flaw?(db: Database, run: Run<M>, measurement: Measurement): string | undefined;
  /** What a language gave to the run, if the library has that. */
  contribution: ((db: Database, run: Run<M>, language: RunLanguage) => Contribution | null) | null;
  /** The networks that it trained here, for a supplement. */
  trainings: ((db: Database, run: Run<M>) => Promise<NetworkErrors[][] | undefined>) | null;
  document: DocumentKeeper<M> | null;
  /** Starts the run again, and gives its id. */
  repeat(context: Context, queue: Starter, repetition: Repetition<M>): Promise<string>;
}
