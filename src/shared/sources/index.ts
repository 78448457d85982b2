import type { Stored } from '../runs/run.ts';
import { USUAL_REPLICATES, type TestName, type TestPlan } from '../runs/tests.ts';
import type { View } from '../runs/view.ts';
import type { Distance } from './distances.ts';
import { experimentSource } from './experiment/source.ts';
import { matrixSource } from './matrix/source.ts';
import type { Method, MethodOf, SourceName } from './methods.ts';
import { ngramSource } from './ngram/source.ts';
import type { Inputs, Source } from './source.ts';
import { syntaxSource } from './syntax/source.ts';
import { textSource } from './text/source.ts';
import { treeSource } from './tree/source.ts';
import { wordsSource } from './words/source.ts';

export const SOURCES: { [Name in SourceName]: Source<MethodOf<Name>> } = {
  text: textSource,
  ngram: ngramSource,
  experiment: experimentSource,
  syntax: syntaxSource,
  words: wordsSource,
  matrix: matrixSource,
  tree: treeSource,
};

export const sourceName = ({ source }: Method): SourceName => source;
export const sourceOf = (method: Method): Source<Method> => SOURCES[method.source];

export const inputsOf = (method: Method): Inputs<Method> => sourceOf(method).inputs(method);
export const measuresErrors = (method: Method): boolean => sourceOf(method).measures(method) === 'errors';

export const distancesFor = (method: Stored): readonly Distance[] =>
  method.imported?.onlyDistance ? [method.imported.onlyDistance] : sourceOf(method).distances(method);

/** The tests that a method asks for and that can be made of this view, in the order in which they are shown. */
export function plannedTests(method: Method, view: View): TestPlan {
  const tests = Object.entries(sourceOf(method).tests).filter(([, { applies }]) => applies?.(view) ?? true);
  const counts = tests.map(([name]) => [name, (method as TestPlan)[name as TestName]]);
  return Object.fromEntries(counts.filter(([, replicates]) => replicates));
}

/** The test that gives a run support when that is asked for, if it has characters to resample. */
export function resamplingTest(method: Method): TestName | null {
  const { support, tests } = sourceOf(method);
  return support && tests[support]!.replicate ? support : null;
}

/** How many replicates a run's support gets when it is asked for without a number. */
export const supportReplicates = (method: Method, languages: number): number =>
  sourceOf(method).tests[resamplingTest(method)!]!.replicates?.(languages) || USUAL_REPLICATES;
