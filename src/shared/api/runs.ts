import { z } from 'zod';
import { ERROR_DISTANCES } from '../analysis/matrices/error-distance.ts';
import type { Matrix } from '../analysis/matrices/matrix.ts';
import type { TriangleTest } from '../analysis/matrices/triangles.ts';
import { PROJECTION_TITLES, type Projection } from '../figures/projections.ts';
import { colouringSchema, type Colouring, type OwnGroup } from '../groups/colouring.ts';
import type { Lineage } from '../groups/known.ts';
import { CHECK_NAMES, type Check, type Checks } from '../runs/checks.ts';
import { RUN_FILE_NAMES, type ExperimentFile, type RunFile } from '../runs/files.ts';
import type { Result } from '../runs/result.ts';
import type { Run, RunSummary } from '../runs/run.ts';
import { viewChangeSchema, type View } from '../runs/view.ts';
import type { ExperimentResult, NetworkErrors } from '../sources/experiment/experiments.ts';
import { experimentMethodSchema } from '../sources/experiment/method.ts';
import { replicates } from '../sources/fields.ts';
import { matrixChoicesSchema } from '../sources/matrix/interpret.ts';
import type { MatrixPreview } from '../sources/matrix/preview.ts';
import { ngramMethodSchema } from '../sources/ngram/method.ts';
import { SPELLING_NAMES } from '../sources/ngram/spellings.ts';
import { SYNTAX_DISTANCES } from '../sources/syntax/feature-terms.ts';
import { syntaxMethodSchema } from '../sources/syntax/method.ts';
import { questionMarkSchema } from '../sources/syntax/question-mark.ts';
import type { Alternative } from '../sources/syntax/side-by-side.ts';
import { ENGINE_NAMES, type EngineName } from '../sources/text/engines.ts';
import type { TextExplanation } from '../sources/text/explain.ts';
import { trainingSchema } from '../sources/text/method.ts';
import { wordSettingsSchema } from '../sources/words/settings.ts';
import { treeFile } from './comparisons.ts';
import { textSource } from './corpora.ts';
import { file, id, lasting, name, nothing, run, runView, threads } from './fields.ts';
import { tableSource } from './tables.ts';
import { wordListSource } from './word-lists.ts';

const errorDistance = z.enum(ERROR_DISTANCES).optional();
const start = viewChangeSchema.omit({ distance: true }).extend({
  name: name.optional(),
  seed: z.int().min(0).default(1),
  /** A run whose view the new one begins with, but for what the request changes. */
  like: id.optional(),
});
const training = z.object({
  preset: trainingSchema.shape.preset.default('quick'),
  changes: trainingSchema.shape.network.partial().default({}),
  engine: z.enum(['auto', ...ENGINE_NAMES]).default('auto'),
  threads,
});

const texts = { corpora: z.array(id).default([]), sources: z.array(textSource).default([]) };
/** Without `support`, the number of languages decides whether the letters are resampled. */
const textTests = { support: replicates.optional(), bootstrap: replicates.default(0) };
export const textRequest = start.extend({
  ...training.shape,
  distance: errorDistance,
  ...texts,
  ...textTests,
  parent: id.optional(),
  /** Corpora of the parent that the new run does not have. */
  without: z.array(id).optional(),
});
const ngramRequest = start.extend({
  ...texts,
  ...textTests,
  lengths: ngramMethodSchema.shape.lengths.default([3, 4]),
  spelling: z.enum(['auto', ...SPELLING_NAMES]).default('auto'),
});
/** With `orMidpoint`, an outgroup that is no clade gives way as a remembered one does, and is not refused. */
const yieldingView = runView.extend({ orMidpoint: z.boolean().optional() });
const pair = run.extend({ labels: z.tuple([z.string(), z.string()]) });

export const RUN_REQUESTS = {
  'runs.list': nothing,
  'runs.get': run,
  'runs.wait': run.extend({ milliseconds: z.int().min(0).max(10_000) }),
  'runs.estimate': training.extend({ languages: z.int().min(0) }),
  'runs.startText': lasting(textRequest),
  'runs.startNgrams': lasting(ngramRequest),
  'runs.startAuto': lasting(textRequest.pick({ threads: true }).extend(ngramRequest.shape)),
  'runs.explainTexts': run.extend({ labels: z.array(z.string()) }),
  'runs.startExperiment': lasting(
    start.pick({ name: true, seed: true }).extend({
      ...training.shape,
      ...texts,
      kind: experimentMethodSchema.shape.kind,
      repetitions: experimentMethodSchema.shape.repetitions.default(8),
    }),
  ),
  'runs.experiment': run,
  'runs.exportExperiment': run,
  'runs.pair': pair,
  'runs.confusions': pair,
  'runs.previewMatrix': matrixChoicesSchema.extend({ file, languages: file.optional() }),
  'runs.startMatrix': lasting(
    start.extend({
      ...matrixChoicesSchema.shape,
      file: z.union([file, z.literal('published')]),
      /** A side table of the languages' codes and places. */
      languages: file.optional(),
      distance: errorDistance,
    }),
  ),
  'runs.startSyntax': lasting(
    start.extend({
      source: tableSource,
      distance: z.enum(SYNTAX_DISTANCES).optional(),
      pivot: syntaxMethodSchema.shape.pivot.default('undefined'),
      questionMark: questionMarkSchema.optional(),
      pivots: replicates.default(0),
      /** Without it, as many as the table's size allows. */
      bootstrap: replicates.optional(),
      sixColumns: replicates.default(0),
      without: z.array(z.string()).default([]),
      withoutIncomparable: z.boolean().default(false),
    }),
  ),
  'runs.startWords': lasting(
    start.extend({
      ...wordSettingsSchema.partial().shape,
      source: wordListSource,
      bootstrap: replicates.optional(),
      without: z.array(z.string()).default([]),
      withoutSparse: z.boolean().default(false),
      threads,
    }),
  ),
  'runs.startTree': lasting(
    start
      .pick({ name: true, outgroup: true, cut: true })
      .extend({ from: z.union([treeFile, z.object({ tree: id })]) }),
  ),
  'runs.sideBySide': runView,
  'runs.answerQuestionMark': run.extend({ questionMark: questionMarkSchema }),
  'runs.duplicateMatrix': run,
  'runs.check': runView.extend({
    check: z.enum(CHECK_NAMES),
  }),
  'runs.describe': run.extend({ name: name.optional(), annotation: z.string().max(10_000).optional() }),
  'runs.pause': run,
  'runs.cancel': run,
  'runs.resume': run.extend({ threads }),
  'runs.setDeleted': run.extend({ deleted: z.boolean() }),
  'runs.errorsSoFar': run,
  'runs.setView': yieldingView,
  'runs.colouring': run,
  'runs.setColouring': run.extend({ colouring: colouringSchema }),
  'runs.lineages': run,
  'runs.carryGroups': run.extend({ from: id }),
  'runs.setSupport': run.extend({ replicates: replicates.optional() }),
  'runs.result': yieldingView.extend({ tested: z.boolean().default(true) }),
  'runs.test': runView,
  'runs.testProgress': run,
  'runs.treeProgress': nothing,
  'runs.cancelTree': nothing,
  'runs.triangles': runView.extend({ raw: z.boolean() }),
  'runs.export': runView.extend({
    files: z.array(z.enum(RUN_FILE_NAMES)),
    /** Whether data files have the languages' names in place of their labels. */
    names: z.boolean().default(false),
    summary: z.boolean().default(false),
    projection: z.enum(Object.keys(PROJECTION_TITLES) as Projection[]).optional(),
  }),
} as const;

/** A sample that a network gave to the wrong language, and the sentence that it begins in. */
export interface Confusion {
  letters: string;
  sentence: string;
}

export interface Estimate {
  networks: number;
  seconds: number;
  engine: EngineName;
}

export interface RunReplies {
  'runs.list': RunSummary[];
  'runs.get': Run;
  /** Answers as soon as the run stops, or when the time is up. */
  'runs.wait': Run;
  'runs.estimate': Estimate;
  /** With a parent, the languages are added to that run's, under its settings. */
  'runs.startText': Run;
  'runs.startNgrams': Run;
  /** Whichever of the two suits the texts' scripts. */
  'runs.startAuto': Run;
  'runs.explainTexts': TextExplanation;
  'runs.startExperiment': Run;
  'runs.experiment': ExperimentResult;
  'runs.exportExperiment': Record<ExperimentFile, string>;
  'runs.pair': NetworkErrors[];
  /** For each of the two languages. */
  'runs.confusions': Confusion[][];
  'runs.previewMatrix': MatrixPreview;
  'runs.startMatrix': Run;
  /** A new run of the same matrix, under its view. */
  'runs.duplicateMatrix': Run;
  'runs.startSyntax': Run;
  /** The settings that are not given follow from the list. */
  'runs.startWords': Run;
  /** Of a tree file, or of a tree that was imported for comparing. */
  'runs.startTree': Run;
  'runs.sideBySide': Alternative[];
  /** Once, for a run whose table left it open. */
  'runs.answerQuestionMark': undefined;
  'runs.colouring': Colouring;
  'runs.setColouring': undefined;
  /** By row. */
  'runs.lineages': Lineage[];
  /** The groups of the run `from`, as this run would have them. */
  'runs.carryGroups': { groups: OwnGroup[]; notes: string[] };
  'runs.check': Checks[Check];
  'runs.describe': undefined;
  'runs.pause': undefined;
  'runs.cancel': undefined;
  'runs.resume': undefined;
  'runs.setDeleted': undefined;
  /** NaN for a pair that has no finished network yet. */
  'runs.errorsSoFar': Matrix;
  /** Changes the view that the run remembers. `notes` say what could not be kept. */
  'runs.setView': { view: View; notes: string[] };
  /** How many times the run's characters are resampled, for each view from now on. */
  'runs.setSupport': undefined;
  /** Unless it is `tested`, it has just the tests that were made before. */
  'runs.result': Result;
  /** Makes the tests that are pending. Null if a later call for the same run took over. */
  'runs.test': Pick<Result, 'support' | 'tests' | 'supportTest' | 'pending' | 'shortfalls'> | null;
  /** The share of that which is done. */
  'runs.testProgress': number;
  /** The share that is done of a tree that some other call is waiting for. Null unless one is taking long. */
  'runs.treeProgress': number | null;
  /** That call then fails, and changes nothing. */
  'runs.cancelTree': undefined;
  'runs.triangles': TriangleTest;
  'runs.export': Partial<Record<RunFile, string | Uint8Array>> & { summary?: string };
}
