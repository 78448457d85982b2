import { z } from 'zod';
import { ERROR_DISTANCES } from '../analysis/matrices/error-distance.ts';
import type { Matrix } from '../analysis/matrices/matrix.ts';
import type { TriangleTest } from '../analysis/matrices/triangles.ts';
import { PROJECTION_TITLES, type Projection } from '../figures/projections.ts';
import { LIMITS } from '../limits.ts';
import type { Check, Checks } from '../runs/checks.ts';
import { RUN_FILE_NAMES, type ExperimentFile, type RunFile } from '../runs/files.ts';
import type { Result } from '../runs/result.ts';
import type { Run, RunSummary } from '../runs/run.ts';
import {
  EXPERIMENT_NAMES,
  type ExperimentResult,
  type NetworkErrors,
} from '../sources/experiment/experiments.ts';
import { ERROR_UNITS, MATRIX_KINDS } from '../sources/matrix/interpret.ts';
import { SYNTAX_DISTANCES } from '../sources/syntax/distances.ts';
import { pivotSchema } from '../sources/syntax/pivot.ts';
import type { Alternative } from '../sources/syntax/side-by-side.ts';
import { ENGINE_NAMES, type EngineName } from '../sources/text/engines.ts';
import { networkSettingsSchema, PRESET_NAMES } from '../sources/text/settings.ts';
import { textSource } from './corpora.ts';
import { file, id, lasting, name, nothing, run, runView, threads, view } from './fields.ts';
import { tableSource } from './tables.ts';

const errorDistance = z.enum(ERROR_DISTANCES).optional();
const replicates = z.int().min(0).max(LIMITS.replicates).default(0);
const start = view.extend({ name: name.optional(), seed: z.int().min(0).default(1) });
const training = z.object({
  preset: z.enum(PRESET_NAMES).default('quick'),
  changes: networkSettingsSchema.partial().default({}),
  engine: z.enum(['auto', ...ENGINE_NAMES]).default('auto'),
  threads,
});

const texts = { corpora: z.array(id).default([]), sources: z.array(textSource).default([]) };
export const textRun = start.extend({
  ...training.shape,
  distance: errorDistance,
  ...texts,
  bootstrap: replicates,
  parent: id.optional(),
});
const ngramLength = z.int().min(1).max(6);
const pair = run.extend({ labels: z.tuple([z.string(), z.string()]) });

export const RUN_REQUESTS = {
  'runs.list': nothing,
  'runs.get': run,
  'runs.wait': run.extend({ milliseconds: z.int().min(0).max(10_000) }),
  'runs.estimate': training.extend({ languages: z.int().min(0) }),
  'runs.startText': lasting(textRun),
  'runs.startNgrams': lasting(
    start.extend({
      ...texts,
      lengths: z
        .tuple([ngramLength, ngramLength])
        .refine(([from, to]) => from <= to, 'The shorter comes first')
        .default([3, 4]),
    }),
  ),
  'runs.startExperiment': lasting(
    start.extend({
      ...training.shape,
      ...texts,
      kind: z.enum(EXPERIMENT_NAMES),
      repetitions: z.int().min(1).max(100).default(8),
    }),
  ),
  'runs.experiment': run,
  'runs.exportExperiment': run,
  'runs.pair': pair,
  'runs.confusions': pair,
  'runs.startMatrix': lasting(
    start.extend({
      file: z.union([file, z.literal('published')]),
      kind: z.enum(MATRIX_KINDS).default('distances'),
      unit: z.enum(ERROR_UNITS).optional(),
      distance: errorDistance,
    }),
  ),
  'runs.startSyntax': lasting(
    start.extend({
      source: tableSource,
      distance: z.enum(SYNTAX_DISTANCES).default('steinhaus'),
      pivot: pivotSchema.default('undefined'),
      pivots: replicates,
      bootstrap: replicates,
      without: z.array(z.string()).default([]),
      withoutIncomparable: z.boolean().default(false),
    }),
  ),
  'runs.sideBySide': runView,
  'runs.duplicateMatrix': runView,
  'runs.check': runView.extend({
    check: z.enum(['treelikeness', 'leaveOneOut', 'scaling', 'network', 'geography']),
  }),
  'runs.describe': run.extend({ name: name.optional(), annotation: z.string().max(10_000).optional() }),
  'runs.pause': run,
  'runs.cancel': run,
  'runs.resume': run.extend({ threads }),
  'runs.setDeleted': run.extend({ deleted: z.boolean() }),
  'runs.errorsSoFar': run,
  'runs.result': runView,
  'runs.triangles': runView.extend({ raw: z.boolean() }),
  'runs.export': runView.extend({
    files: z.array(z.enum(RUN_FILE_NAMES)),
    cut: z.number().min(0).optional(),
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
  'runs.startExperiment': Run;
  'runs.experiment': ExperimentResult;
  'runs.exportExperiment': Record<ExperimentFile, string>;
  'runs.pair': NetworkErrors[];
  /** For each of the two languages. */
  'runs.confusions': Confusion[][];
  'runs.startMatrix': Run;
  /** A new run of the same matrix, under the view given. */
  'runs.duplicateMatrix': Run;
  'runs.startSyntax': Run;
  'runs.sideBySide': Alternative[];
  'runs.check': Checks[Check];
  'runs.describe': undefined;
  'runs.pause': undefined;
  'runs.cancel': undefined;
  'runs.resume': undefined;
  'runs.setDeleted': undefined;
  /** NaN for a pair that has no finished network yet. */
  'runs.errorsSoFar': Matrix;
  'runs.result': Result;
  'runs.triangles': TriangleTest;
  'runs.export': Partial<Record<RunFile, string | Uint8Array>>;
}
