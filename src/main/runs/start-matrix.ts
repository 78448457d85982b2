import { basename } from 'node:path';
import type { CheckedRequest } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { View } from '../../shared/runs/run.ts';
import type { Context } from '../context.ts';
import { suggestLanguages } from '../datasets/suggest-language.ts';
import { resourceFile } from '../installation.ts';
import { linkLanguage } from '../library/languages.ts';
import { finishRun } from '../library/results.ts';
import { createRun } from '../library/runs.ts';
import { resultOf } from './results.ts';

const PUBLISHED = {
  file: { path: resourceFile('examples/mariano_errors.tsv'), name: 'mariano_errors.tsv' },
  credit:
    'A. Mariano, G. Parisi & S. Pascazio, "Language discrimination and clustering via a neural network approach", Fig. 7.',
};

/** A matrix needs no queue: its run is finished as it is made. */
export async function startMatrix(
  { db, compute, uploads }: Context,
  request: CheckedRequest<'runs.startMatrix'>,
): Promise<string> {
  const { file, credit } =
    request.file === 'published' ? PUBLISHED : { file: uploads.locate(request.file), credit: undefined };
  const { kind, unit, seed } = request;
  if (kind === 'distances' && (request.distance || unit)) {
    throw new InputError('A distance formula or a unit applies only to a matrix of errors.', {
      flags: '--kind errors',
    });
  }
  const view: View = {
    distance: kind === 'errors' ? (request.distance ?? 'inverse') : null,
    linkage: request.linkage ?? 'average',
  };
  const { measurement, clustering } = await compute.run('readMatrix', { file, kind, unit, view });
  const { labels } = clustering.tree;
  const independent = 'errors' in measurement ? measurement.errors.independent : [];
  return db.write(() => {
    const run = createRun(db, {
      name: request.name ?? basename(file.name),
      seed,
      method: { source: 'matrix', kind, file: basename(file.name), credit },
      view,
      notes: [],
      languages: suggestLanguages(labels).map((facts, row) => ({
        label: labels[row],
        language: linkLanguage(db, facts),
        independent: independent[row],
      })),
    });
    finishRun(db, run, measurement, view, clustering);
    return run;
  });
}

export async function duplicateMatrix(
  context: Context,
  request: CheckedRequest<'runs.duplicateMatrix'>,
): Promise<string> {
  const { db } = context;
  const { run, result } = await resultOf(context, request);
  if (run.method.source !== 'matrix') throw new InputError(`Run ${run.run} is not of a matrix.`);
  const {
    measurement,
    view: { distance, linkage },
    ...clustering
  } = result;
  const view = { distance, linkage };
  const independent = 'errors' in measurement ? measurement.errors.independent : [];
  const languages = run.languages.map((language, row) => ({ ...language, independent: independent[row] }));
  return db.write(() => {
    const copy = createRun(db, { ...run, name: `${run.name} (copy)`, view, languages });
    finishRun(db, copy, measurement, view, clustering);
    return copy;
  });
}
