import type { Side } from '../../../shared/analysis/comparison/compare.ts';
import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import { justNamed } from '../../../shared/languages.ts';
import type { ImportedTreeMethod } from '../../../shared/sources/tree/method.ts';
import type { TreeFindings } from '../../../shared/supplements/agreement.ts';
import { quote } from '../../../shared/wording.ts';
import type { Context } from '../../context.ts';
import { loadImportedTree } from '../../library/comparisons.ts';
import { importLanguage } from '../../library/languages.ts';
import { recordsOfRows } from '../../library/row-languages.ts';
import { addMeasuredRun } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import type { MainSource } from '../source.ts';
import { exportingRun } from './exporting-run.ts';

const AS_IMPORTED = { distance: null, linkage: 'given' } as const;

async function givenTree(
  { db, compute, uploads }: Context,
  from: CheckedRequest<'runs.startTree'>['from'],
): Promise<Side & { unlisted?: string[] }> {
  if ('tree' in from) return loadImportedTree(db, from.tree);
  const file = uploads.locate(from.file);
  const { notes, ...side } = await compute.run('readTree', {
    file,
    languages: from.languages && uploads.locate(from.languages),
    number: from.number,
  });
  // The first of a Bayesian sample is the random tree that its chain began with.
  if (notes.length) {
    const sentence =
      'It has several trees, as a Bayesian sample does. Open their summary (from TreeAnnotator or sumt), or say which one by its number.';
    throw new InputError(`${file.name}: ${sentence}`, {
      flags: '--number N',
      fields: { 'from.number': sentence },
    });
  }
  return side;
}

export async function startTree(
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startTree'>,
): Promise<string> {
  const { db, compute } = context;
  const view = startingView(db, request, AS_IMPORTED, []);
  const { title, tree, tips, unlisted = [] } = await givenTree(context, request.from);
  // A side table says who the languages are, and is believed.
  const origin = 'file' in request.from && request.from.languages ? undefined : exportingRun(db, tree.labels);
  const labels = origin?.languages.map(({ label }) => label) ?? tree.labels;
  const { hasLengths, reading, ...measured } = await compute.run('adoptTree', {
    title,
    tree: { ...tree, labels },
  });
  reading.push(...unlisted);
  if (origin)
    reading.push(`Took its languages to be those of the run ${quote(origin.name)}, by their names.`);
  const method = {
    source: 'tree',
    file: title,
    hasLengths,
    given: measured.clustering.support ? 1 : 0,
    reading,
  } as const;
  return addMeasuredRun(
    context,
    queue,
    request,
    measured,
    { title, seed: 1, method, view, notes: [] },
    () => {
      if (origin) return { languages: origin.languages.map(({ label, language }) => ({ label, language })) };
      const rows = tips.map(({ label, ...facts }) => ({ label, facts: { ...justNamed(label), ...facts } }));
      const records = recordsOfRows(db, rows, () => undefined);
      return { languages: tips.map(({ label }, row) => ({ label, language: records[row] })) };
    },
  );
}

/** Its tree is kept as its one clustering, and is never derived. */
export const treeSource: MainSource<ImportedTreeMethod> = {
  measure: null,
  test: null,
  trainings: null,
  contribution: null,
  document: null,
  repeat: async (context, queue, { manifest: { seed, method, view, languages }, findings }) =>
    addMeasuredRun(
      context,
      queue,
      {},
      findings as TreeFindings,
      { seed, method, view: view!, notes: [] },
      () => ({
        languages: languages.map((language) => ({
          label: language.label,
          language: importLanguage(context.db, language),
        })),
      }),
    ),
};
