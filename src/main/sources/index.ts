import type { Measurement } from '../../shared/runs/measurement.ts';
import { lacksDocument, type Run } from '../../shared/runs/run.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import type { Method, MethodOf, SourceName } from '../../shared/sources/methods.ts';
import { loadContent } from '../library/contents.ts';
import { Database } from '../library/database.ts';
import { loadMatrix } from '../library/results.ts';
import { experimentSource } from './experiment/source.ts';
import { matrixSource } from './matrix/source.ts';
import { ngramSource } from './ngram/source.ts';
import type { MainSource } from './source.ts';
import { syntaxSource } from './syntax/source.ts';
import { textSource } from './text/source.ts';
import { treeSource } from './tree/source.ts';
import { wordsSource } from './words/source.ts';

const SOURCES: { [Name in SourceName]: MainSource<MethodOf<Name>> } = {
  text: textSource,
  ngram: ngramSource,
  experiment: experimentSource,
  syntax: syntaxSource,
  words: wordsSource,
  matrix: matrixSource,
  tree: treeSource,
};

export const mainSourceOf = (method: Method): MainSource<Method> =>
  SOURCES[method.source] as MainSource<Method>;

export function loadMeasurement(db: Database, run: Run): Measurement {
  const { method } = run;
  const inputs = inputsOf(method);
  const measurementOf = mainSourceOf(method).document?.measurementOf;
  return inputs.kind === 'document' && measurementOf && !lacksDocument(method)
    ? measurementOf(method, loadContent(db, inputs.version.hash).toString())
    : loadMatrix(db, run);
}
