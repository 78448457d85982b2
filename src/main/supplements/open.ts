import { isDeepStrictEqual } from 'node:util';
import type { Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { Method, Run } from '../../shared/runs/run.ts';
import { labelsOf, withTable } from '../../shared/supplements/manifest.ts';
import type { SyntaxDistance } from '../../shared/sources/syntax/distances.ts';
import type { Supplement } from '../compute/supplements/read.ts';
import type { Context } from '../context.ts';
import { reserveContent, storeContent } from '../library/contents.ts';
import { addCorpus, changeCorpora } from '../library/corpora.ts';
import type { Database } from '../library/database.ts';
import { importLanguage } from '../library/languages.ts';
import { finishRun, importedManifest, loadClustering } from '../library/results.ts';
import { getRun, hasRun, importRun, setMethod, setRunDeleted, setStatus } from '../library/runs.ts';
import { addTable } from '../library/tables.ts';
import { experimentNetworks } from '../runs/experiments.ts';
import { addFigures } from './figures.ts';
import { withInputs, type FoundInputs } from './find-inputs.ts';

type FoundTable = FoundInputs['table'];

/** Stores what the method refers to. */
function adoptMethod(db: Database, { manifest, kept }: Supplement, found: FoundTable): Method {
  const { method, view } = manifest;
  for (const content of [kept.manifest, kept.networks, found?.content])
    if (content) storeContent(db, content);
  const imported = { manifest: kept.manifest.hash, networks: kept.networks?.hash ?? null };
  if (method.source !== 'syntax') return { ...method, imported };
  if (!found)
    return {
      ...withTable(method, ''),
      imported: { ...imported, onlyDistance: view.distance as SyntaxDistance },
    };
  const { name } = method.table;
  const id =
    found.place === 'supplement'
      ? addTable(db, { name, credit: method.credit ?? null, table: found.table }, true, importLanguage)
      : '';
  return { ...method, table: { ...method.table, id, hash: found.content.hash }, imported };
}

function addRun(db: Database, supplement: Supplement, table: FoundTable): void {
  const { manifest, findings } = supplement;
  const languages = manifest.languages.map((language) => {
    if (language.hash) reserveContent(db, language.hash);
    return { ...language, language: importLanguage(db, language) };
  });
  importRun(db, { ...manifest, method: adoptMethod(db, supplement, table), languages });
  if ('trainings' in findings) setStatus(db, manifest.run, 'finished');
  else finishRun(db, manifest.run, findings.measurement, manifest.view, findings.clustering);
}

function isSameRun(db: Database, run: Run, { manifest, findings }: Supplement): boolean {
  const { method } = run;
  const own =
    method.source === 'experiment'
      ? () => experimentNetworks(db, run, method)
      : () => loadClustering(db, run.run, run.view);
  const identity = (one: Run | typeof manifest): unknown[] => [one.created, one.seed, labelsOf(one)];
  return (
    run.status === 'finished' &&
    (!method.imported || importedManifest(db, method.imported).cells === manifest.cells) &&
    isDeepStrictEqual(identity(run), identity(manifest)) &&
    isDeepStrictEqual(own(), 'trainings' in findings ? findings.trainings : findings.clustering)
  );
}

/** A run that is there already keeps its results, and only gains the inputs that it lacked. */
function reopen(db: Database, supplement: Supplement, table: FoundTable): void {
  const run = getRun(db, supplement.manifest.run);
  if (!isSameRun(db, run, supplement)) {
    throw new InputError(
      `The library has a run ${run.run} with other results than the supplement's. Open the supplement in another library.`,
    );
  }
  if (run.method.imported?.onlyDistance && table) setMethod(db, run.run, adoptMethod(db, supplement, table));
  setRunDeleted(db, run.run, false);
}

/** All of it enters the library, or none. */
export function openSupplement(
  context: Context,
  supplement: Supplement,
): Promise<Replies['supplements.open']> {
  const { db } = context;
  return withInputs(context, supplement, [], ({ summary, texts, table }) =>
    db.write(() => {
      const added = !hasRun(db, summary.run);
      (added ? addRun : reopen)(db, supplement, table);
      const corpora = texts.flatMap((text) =>
        text && text.place !== 'library' ? addCorpus(db, text.load(), importLanguage).corpus : [],
      );
      changeCorpora(db, { corpora, changes: { collection: summary.name } });
      addFigures(db, supplement.manifest);
      return { ...summary, added };
    }),
  );
}
