import type { Comparison, Side } from '../../shared/analysis/comparison/compare.ts';
import { describeDoubtful } from '../../shared/analysis/comparison/describe.ts';
import { resolveCorrection, type Correction, type Tip } from '../../shared/analysis/comparison/matching.ts';
import type { Comparand, TreeFileReference } from '../../shared/api/comparisons.ts';
import type { CheckedRequest, Handlers, Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { belowHeader } from '../../shared/formats/match-list.ts';
import { displayNames } from '../../shared/languages.ts';
import { settingsOf } from '../../shared/reporting/facts.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import type { Context } from '../context.ts';
import {
  addImportedTree,
  forgetCorrection,
  listImportedTrees,
  loadCorrections,
  loadImportedTree,
  saveCorrection,
} from '../library/comparisons.ts';
import type { Database } from '../library/database.ts';
import { setDeleted } from '../library/deleted.ts';
import { loadFonts } from '../library/figures.ts';
import { classification, lookUp } from '../library/glottolog.ts';
import { getRun } from '../library/runs.ts';
import { entryOf, resolveAgainstGlottolog } from './hand-matches.ts';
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
      run: { measurement, view, settings: settingsOf(run, result) },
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

type Pair = Record<'first' | 'second', Comparand>;

const keysOf = (db: Database, { first, second }: Pair): [string, string] => [
  keyOf(db, first),
  keyOf(db, second),
];

/** Without building a tree, which might fail. */
const tipsOf = async (context: Context, comparand: Comparand): Promise<Tip[]> =>
  typeof comparand === 'object' && 'run' in comparand
    ? getRun(context.db, comparand.run).languages
    : (await sideOf(context, comparand)).tips;

export async function sidesOf(
  context: Context,
  pair: Pair,
  typed: Correction[],
): Promise<Record<'first' | 'second', Side & { notes?: string[] }> & { corrections: Correction[] }> {
  const { db } = context;
  const first = await sideOf(context, pair.first);
  const kept = loadCorrections(db, ...keysOf(db, pair));
  if (pair.second !== 'glottolog') {
    const second = await sideOf(context, pair.second);
    const resolved = typed.map((one) => resolveCorrection(first.tips, second.tips, one));
    return { first, second, corrections: [...kept, ...resolved] };
  }
  const byHand = new Map(
    [...kept, ...typed.map((one) => resolveAgainstGlottolog(db, first.tips, one))].map(([label, partner]) => [
      label!,
      (partner && entryOf(db, first.tips, partner)) || null,
    ]),
  );
  // Glottolog's tree has the first one's labels.
  const corrections = [...byHand.keys()].map((label): Correction => [label, label]);
  return { first, second: classification(db, first.tips, byHand), corrections };
}

export async function comparisonOf(
  context: Context,
  request: CheckedRequest<'comparisons.get'>,
): Promise<Comparison & { notes: string[] }> {
  const { compute, uploads } = context;
  const { correctionsFile: file, seed } = request;
  const rows = file ? await compute.run('readCorrections', uploads.locate(file)) : [];
  const tips: Tip[][] = [];
  for (const side of [request.first, request.second])
    if (rows.length && side !== 'glottolog') tips.push(await tipsOf(context, side));
  const { listed, skipped } = belowHeader(rows, tips);
  const sides = await sidesOf(context, request, [...listed, ...request.corrections]);
  const comparison = await compute.run('compare', { ...sides, seed });
  const notes = [...skipped, ...[sides.first, sides.second].flatMap(({ notes = [] }) => notes)];
  return {
    ...comparison,
    notes: request.second === 'glottolog' ? notes : [...notes, ...describeDoubtful(comparison)],
  };
}

async function correct(context: Context, request: CheckedRequest<'comparisons.correct'>): Promise<undefined> {
  const { db } = context;
  const tips = await tipsOf(context, request.first);
  const correction =
    request.second === 'glottolog'
      ? resolveAgainstGlottolog(db, tips, request.correction)
      : resolveCorrection(tips, await tipsOf(context, request.second), request.correction);
  saveCorrection(db, ...keysOf(db, request), correction);
}

async function keptCorrections(context: Context, pair: Pair): Promise<Replies['comparisons.corrections']> {
  const { db } = context;
  const kept = loadCorrections(db, ...keysOf(db, pair));
  if (kept.length === 0) return [];
  const tips = [
    await tipsOf(context, pair.first),
    pair.second === 'glottolog' ? [] : await tipsOf(context, pair.second),
  ];
  const names = tips.map((all) => new Map(displayNames(all).map((name, row) => [all[row].label, name])));
  const nameOf = (label: string, side: number): string | undefined =>
    side && pair.second === 'glottolog' ? entryOf(db, tips[0], label)?.name : names[side].get(label);
  return kept.map((correction) => ({
    correction,
    names: correction.map((label, side) => label && (nameOf(label, side) ?? label)) as Correction,
  }));
}

export function comparisonHandlers(context: Context): Handlers<`${'trees' | 'comparisons'}.${string}`> {
  const { db, compute } = context;
  return {
    'trees.list': () => listImportedTrees(db),
    async 'trees.add'(request) {
      const side = await readTree(context, request);
      return { id: addImportedTree(db, side), notes: side.notes };
    },
    'trees.setDeleted': ({ id, deleted }) => setDeleted(db, [id], deleted),
    'comparisons.get': (request) => comparisonOf(context, request),
    'comparisons.correct': (request) => correct(context, request),
    'comparisons.corrections': (pair) => keptCorrections(context, pair),
    'comparisons.forget': (request) => void forgetCorrection(db, ...keysOf(db, request), request.correction),
    'comparisons.figures': async (request) =>
      compute.run('comparisonFiles', {
        comparison: await comparisonOf(context, request),
        fonts: loadFonts(db),
      }),
  };
}
