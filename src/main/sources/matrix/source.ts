import { basename } from 'node:path';
import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import { matrixOf, type MeasuredMatrix, type Measurement } from '../../../shared/runs/measurement.ts';
import type { View } from '../../../shared/runs/view.ts';
import { distancesFor } from '../../../shared/sources/index.ts';
import { matrixChoicesSchema } from '../../../shared/sources/matrix/interpret.ts';
import type { MatrixMethod } from '../../../shared/sources/matrix/method.ts';
import type { TreeFindings } from '../../../shared/supplements/agreement.ts';
import type { Context } from '../../context.ts';
import { resourceFile } from '../../installation.ts';
import { importLanguage } from '../../library/languages.ts';
import { loadMatrix } from '../../library/results.ts';
import { recordsOfMatrix } from '../../library/row-languages.ts';
import { getRun } from '../../library/runs.ts';
import { addMeasuredRun, type Draft } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import type { MainSource } from '../source.ts';

const PUBLISHED = {
  file: { path: resourceFile('examples/mariano_errors.tsv'), name: 'mariano_errors.tsv' },
  credit:
    'A. Mariano, G. Parisi & S. Pascazio, "Language discrimination and clustering via a neural network approach", Fig. 7.',
};

const independentIn = (measurement: Measurement): number[] =>
  'errors' in measurement ? measurement.errors.independent : [];

export async function startMatrix(
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startMatrix'>,
): Promise<string> {
  const { db, compute, uploads } = context;
  const { file, credit } =
    request.file === 'published' ? PUBLISHED : { file: uploads.locate(request.file), credit: undefined };
  const { kind, unit, seed } = request;
  if (kind === 'distances' && (request.distance || unit)) {
    throw new InputError('A distance formula or a unit applies only to a matrix of errors.', {
      flags: '--kind errors, if that is what it holds',
    });
  }
  const method = { source: 'matrix', kind, file: basename(file.name), credit } as const;
  const usual = { distance: kind === 'errors' ? 'inverse' : null, linkage: 'average' } as const;
  const view = startingView(db, request, usual, distancesFor(method));
  const choices = matrixChoicesSchema.parse(request);
  const side = request.languages && uploads.locate(request.languages);
  const { reading, languages, ...measured } = await compute.run('readMatrix', { file, choices, side, view });
  return addMeasuredRun(
    context,
    queue,
    request,
    measured,
    { title: method.file, seed, method: { ...method, reading }, view, notes: [] },
    () => ({
      languages: recordsOfMatrix(db, languages, matrixOf(measured.measurement as MeasuredMatrix).values).map(
        (language, row) => ({
          label: languages[row].label,
          language,
          independent: independentIn(measured.measurement)[row],
        }),
      ),
    }),
  );
}

/** A new run of a matrix that has been read before. */
async function restart(
  context: Context,
  queue: Starter,
  measurement: Measurement,
  draft: Omit<Draft, 'languages'> & { view: View },
  languages: () => Draft['languages'],
): Promise<string> {
  const clustering = await context.compute.run('cluster', { measurement, view: draft.view });
  return addMeasuredRun(context, queue, {}, { measurement, clustering }, draft, () => ({
    languages: languages().map((language, row) => ({
      ...language,
      independent: independentIn(measurement)[row],
    })),
  }));
}

export function duplicateMatrix(context: Context, queue: Starter, id: string): Promise<string> {
  const run = getRun(context.db, id);
  const { name, seed, method, view, notes } = run;
  if (method.source !== 'matrix') throw new InputError(`Run ${run.run} is not of a matrix.`);
  const draft = { title: `${name} (copy)`, seed, method, view: view!, notes };
  return restart(context, queue, loadMatrix(context.db, run), draft, () => run.languages);
}

export const matrixSource: MainSource<MatrixMethod> = {
  measure: null,
  test: null,
  trainings: null,
  contribution: null,
  document: null,
  repeat: (context, queue, { manifest: { seed, method, view, languages }, findings }) =>
    restart(
      context,
      queue,
      (findings as TreeFindings).measurement,
      { seed, method, view: view!, notes: [] },
      () =>
        languages.map((language) => ({
          label: language.label,
          language: importLanguage(context.db, language),
        })),
    ),
};
