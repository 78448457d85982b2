import type { CheckedRequest, Handlers } from '../../shared/api/contract.ts';
import type { Comparand, TreeFileReference } from '../../shared/api/comparisons.ts';
import type { Comparison, Side } from '../../shared/analysis/comparison/compare.ts';
import { InputError } from '../../shared/errors.ts';
import { settingsOf } from '../../shared/runs/describe.ts';
import { rootedTree } from '../../shared/runs/result.ts';
import type { Context } from '../context.ts';
import {
  addImportedTree,
  listImportedTrees,
  loadCorrections,
  loadImportedTree,
  saveCorrection,
  setImportedTreeDeleted,
} from '../library/comparisons.ts';
import type { Database } from '../library/database.ts';
import { loadFonts } from '../library/figures.ts';
import { classification, lookUp } from '../library/glottolog.ts';
import { getRun } from '../library/runs.ts';
import { resultOf } from './results.ts';

const readTree = (
  { compute, uploads }: Context,
  { file, languages, number }: TreeFileReference,
): Promise<Side & { notes: string[] }> =>
  compute.run('readTree', {
    file: uploads.locate(file),
    languages: languages && uploads.locate(languages),
    number,
  });

async function sideOf(context: Context, comparand: Comparand): Promise<Side & { notes?: string[] }> {
  const { db } = context;
  if (comparand === 'glottolog') throw new InputError('Glottolog can only be the second of the two.');
  if ('run' in comparand) {
    const { run, result } = await resultOf(context, comparand);
    const { measurement, view } = result;
    return {
      title: run.name,
      tree: rootedTree(result),
      tips: run.languages,
      run: { measurement, view, settings: settingsOf(run, view) },
    };
  }
  const side =
    'tree' in comparand ? loadImportedTree(db, comparand.tree) : await readTree(context, comparand);
  // Glottolog turns a tip's glottocode into the ISO code that a corpus is known by.
  return {
    ...side,
    tips: side.tips.map((tip) => ({ ...tip, iso: tip.iso ?? lookUp(db, tip)?.iso ?? null })),
  };
}

/** What corrections are kept under. A file that isn't in the library has none. */
const keyOf = (db: Database, comparand: Comparand): string =>
  comparand === 'glottolog'
    ? comparand
    : 'run' in comparand
      ? getRun(db, comparand.run).run
      : 'tree' in comparand
        ? comparand.tree
        : '';

export async function comparisonOf(
  context: Context,
  request: CheckedRequest<'comparisons.get'>,
): Promise<Comparison & { notes: string[] }> {
  const { db, compute, uploads } = context;
  const first = await sideOf(context, request.first);
  const second: typeof first =
    request.second === 'glottolog' ? classification(db, first.tips) : await sideOf(context, request.second);
  const corrections = [
    ...loadCorrections(db, keyOf(db, request.first), keyOf(db, request.second)),
    ...(request.correctionsFile
      ? await compute.run('readCorrections', uploads.locate(request.correctionsFile))
      : []),
    ...request.corrections,
  ];
  const comparison = await compute.run('compare', { first, second, corrections, seed: request.seed });
  return { ...comparison, notes: [first, second].flatMap(({ notes = [] }) => notes) };
}

export function comparisonHandlers(context: Context): Handlers<`${'trees' | 'comparisons'}.${string}`> {
  const { db, compute } = context;
  return {
    'trees.list': () => listImportedTrees(db),
    async 'trees.add'(request) {
      const side = await readTree(context, request);
      return { id: addImportedTree(db, side), notes: side.notes };
    },
    'trees.setDeleted': ({ id, deleted }) => void setImportedTreeDeleted(db, id, deleted),
    'comparisons.get': (request) => comparisonOf(context, request),
    'comparisons.correct': ({ first, second, correction }) =>
      void saveCorrection(db, keyOf(db, first), keyOf(db, second), correction),
    'comparisons.figures': async (request) =>
      compute.run('comparisonFiles', {
        comparison: await comparisonOf(context, request),
        fonts: loadFonts(db),
      }),
  };
}
