import { isDeepStrictEqual } from 'node:util';
import type { Clustering } from '../../shared/analysis/trees/clustering.ts';
import type { Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { matrixOf } from '../../shared/runs/measurement.ts';
import { lacksDocument, type Run, type Stored } from '../../shared/runs/run.ts';
import { inputsOf, sourceName } from '../../shared/sources/index.ts';
import { labelsOf, type Manifest } from '../../shared/supplements/manifest.ts';
import type { Supplement } from '../compute/supplements/read.ts';
import type { Context } from '../context.ts';
import { reserveContent, storeContent } from '../library/contents.ts';
import { addCorpus, changeCorpora } from '../library/corpora.ts';
import type { Database } from '../library/database.ts';
import { setDeleted } from '../library/deleted.ts';
import { importLanguage } from '../library/languages.ts';
import {
  importedManifest,
  loadClustering,
  loadMatrix,
  saveClustering,
  saveMatrix,
} from '../library/results.ts';
import { recordsByLabel, type KnownRecords } from '../library/row-languages.ts';
import { annotateRun, getRun, hasRun, importRun, setMethod, setStatus, setView } from '../library/runs.ts';
import { mainSourceOf } from '../sources/index.ts';
import type { FoundDocument } from '../sources/source.ts';
import { addFigures } from './figures.ts';
import { withInputs } from './find-inputs.ts';

/** Stores what the method refers to. `earlier` is the method that another copy of the supplement brought. */
function adoptMethod(
  db: Database,
  { manifest, kept }: Supplement,
  found: FoundDocument | undefined,
  known: KnownRecords,
  earlier?: Stored,
): Stored {
  const { method, view } = manifest;
  for (const content of [kept.manifest, kept.networks, found?.content])
    if (content) storeContent(db, content);
  const imported = { manifest: kept.manifest.hash, networks: kept.networks?.hash ?? null };
  const inputs = inputsOf(method);
  if (inputs.kind !== 'document') return { ...method, imported };
  if (!found)
    return { ...inputs.changed({ id: undefined }), imported: { ...imported, onlyDistance: view!.distance } };
  const before = earlier && inputsOf(earlier);
  const json = Buffer.from(found.content.bytes).toString();
  const id =
    (before?.kind === 'document' && before.version.id) ||
    (found.place === 'supplement' ? mainSourceOf(method).document!.add(db, method, json, known) : undefined);
  return { ...inputs.changed({ id, hash: found.content.hash }), imported };
}

function saveFindings(db: Database, { manifest, findings }: Supplement): void {
  if ('trainings' in findings) return;
  saveMatrix(db, manifest.run, findings.measurement);
  saveClustering(db, manifest.run, manifest.view!, findings.clustering);
}

function addImported(db: Database, supplement: Supplement, document?: FoundDocument): void {
  const { manifest } = supplement;
  const languages = manifest.languages.map((language) => {
    if (language.hash) reserveContent(db, language.hash);
    return { ...language, language: importLanguage(db, language) };
  });
  importRun(db, {
    ...manifest,
    method: adoptMethod(db, supplement, document, recordsByLabel(languages)),
    languages,
  });
  saveFindings(db, supplement);
  setStatus(db, manifest.run, 'finished');
  addFigures(db, manifest);
}

/** Whether it measured the same. Its view, its tests and its figures may have been revised since. */
async function isSameRun(db: Database, run: Run, { manifest, findings }: Supplement): Promise<boolean> {
  const identity = (one: Run | Manifest): unknown[] => [
    one.created,
    one.seed,
    labelsOf(one),
    sourceName(one.method),
  ];
  if (run.status !== 'finished' || !isDeepStrictEqual(identity(run), identity(manifest))) return false;
  const { method } = run;
  if ('trainings' in findings)
    return isDeepStrictEqual(await mainSourceOf(method).trainings!(db, run), findings.trainings);
  const known = loadClustering(db, run.run, manifest.view!);
  const untested = ({ tree, joined, cophenetic }: Clustering): unknown => [tree, joined, cophenetic];
  if (known && !isDeepStrictEqual(untested(known), untested(findings.clustering))) return false;
  const [ours, theirs] = [method, manifest.method].map(inputsOf);
  if (ours.kind !== 'document' || theirs.kind !== 'document')
    return isDeepStrictEqual(matrixOf(loadMatrix(db, run)).values, matrixOf(findings.measurement).values);
  return method.imported
    ? importedManifest(db, method.imported).cells === manifest.cells
    : ours.version.hash === theirs.version.hash;
}

/**
 * A run that came from a supplement follows a revised one, and gains the inputs that it lacked. A run that was made
 * here stays as it is. Returns whether the supplement was another than before.
 */
function reopen(db: Database, run: Run, supplement: Supplement, document?: FoundDocument): boolean {
  const { manifest } = supplement;
  const { imported } = run.method;
  const earlier = imported && importedManifest(db, imported);
  const revised = earlier !== undefined && imported!.manifest !== supplement.kept.manifest.hash;
  if (revised || (lacksDocument(run.method) && document))
    setMethod(db, run.run, adoptMethod(db, supplement, document, recordsByLabel(run.languages), run.method));
  if (revised) {
    saveFindings(db, supplement);
    setView(db, run.run, manifest.view);
    if (run.name === earlier.name) annotateRun(db, run.run, manifest.name);
  }
  addFigures(db, manifest, earlier);
  setDeleted(db, [run.run], false);
  return revised;
}

/** All of it enters the library, or none. */
export async function openSupplement(
  context: Context,
  supplement: Supplement,
): Promise<Replies['supplements.open']> {
  const { db } = context;
  const { run: id } = supplement.manifest;
  if (hasRun(db, id) && !(await isSameRun(db, getRun(db, id), supplement))) {
    throw new InputError(
      `The library has a run ${id} with other results than the supplement's. Open the supplement in another library.`,
    );
  }
  return withInputs(context, supplement, [], ({ summary, texts, document }) =>
    db.write(() => {
      const added = !hasRun(db, id);
      if (added) addImported(db, supplement, document);
      const revised = !added && reopen(db, getRun(db, id), supplement, document);
      const known = recordsByLabel(getRun(db, id).languages);
      const corpora = texts.flatMap((text, k) =>
        text && text.place !== 'library'
          ? addCorpus(
              db,
              text.load(),
              (_, facts) => known(supplement.manifest.texts[k]) ?? importLanguage(db, facts),
            ).corpus
          : [],
      );
      changeCorpora(db, { corpora, changes: { collection: summary.name } });
      return { ...summary, added, revised };
    }),
  );
}
