import { hash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { CheckedRequest, Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { filesOf, STANDARD_FILES, type RunFile } from '../../shared/runs/files.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { PATHS, type Manifest, type TextInput } from '../../shared/supplements/manifest.ts';
import { MOST_LANGUAGES_WITH_NETWORKS, pairsOf } from '../../shared/supplements/networks.ts';
import { fileNameOf, publicNote, withoutFolders } from '../../shared/supplements/privacy.ts';
import type { NetworkErrors } from '../../shared/sources/experiment/experiments.ts';
import { listSome } from '../../shared/wording.ts';
import type { PackedContent } from '../compute/packed-content.ts';
import type { Files } from '../compute/supplements/write.ts';
import type { Context } from '../context.ts';
import { hasContent, packedContent } from '../library/contents.ts';
import { findCorpus, getCorpus } from '../library/corpora.ts';
import type { Database } from '../library/database.ts';
import { loadFonts } from '../library/figures.ts';
import { lookUp } from '../library/glottolog.ts';
import { RunNetworks } from '../library/networks.ts';
import { importedManifest, independentSamples } from '../library/results.ts';
import { getRun } from '../library/runs.ts';
import { experimentNetworks, experimentResult } from '../runs/experiments.ts';
import { resultOf } from '../runs/results.ts';
import { savedFigures } from './figures.ts';

type Sources = Pick<Manifest, 'texts' | 'cells' | 'glottolog'>;

/** The run as others may see it. Under another distance or tree it is an untested run, with an id of its own. */
function publicRun(run: Run, result?: Result): Run {
  const { imported, ...method } = run.method;
  const view = result?.view ?? run.view;
  const shown: Run = { ...run, method, view, annotation: '', notes: run.notes.map(publicNote) };
  if (view.distance === run.view.distance && view.linkage === run.view.linkage) return shown;
  const id = hash('sha256', `${run.run} ${view.distance} ${view.linkage}`).replace(
    /(.{8})(.{4})(.{4})(.{4})(.{12}).*/,
    '$1-$2-$3-$4-$5',
  );
  const untested = {
    ...('pivots' in method && { pivots: 0 }),
    ...('bootstrap' in method && { bootstrap: 0 }),
  };
  return { ...shown, run: id, method: { ...method, ...untested } };
}

function sourcesOf(db: Database, { method, languages }: Run): Sources {
  if (method.imported) return importedManifest(db, method.imported);
  const isControl = method.source === 'experiment' && method.kind === 'control';
  const texts = languages.slice(0, isControl ? 1 : undefined).flatMap(({ label, corpus }): TextInput[] => {
    if (!corpus) return [];
    const { hash, textHash } = findCorpus(db, corpus);
    const { origin, licence, sentences, letters, profile } = getCorpus(db, corpus);
    const { rules, native } = profile;
    const whole = isControl ? label.replace(/, half 1$/, '') : label;
    return [
      {
        label: whole,
        origin: withoutFolders(origin),
        licence,
        sentences,
        letters,
        hash,
        textHash,
        rules,
        native,
        file: null,
      },
    ];
  });
  const placed = languages.filter((language) => {
    const entry = language.latitude === null ? undefined : lookUp(db, language);
    return entry?.latitude === language.latitude && entry.longitude === language.longitude;
  });
  return { texts, cells: null, glottolog: placed.length };
}

/** The texts with their places in the zip, and what goes there. */
function inputsOf(
  db: Database,
  { method }: Run,
  texts: TextInput[],
): { texts: TextInput[]; contents: Record<string, PackedContent> } {
  const placed = texts.map((text, k) => ({ ...text, file: `inputs/${k + 1}-${fileNameOf(text.label)}.txt` }));
  const wanted = placed.map(({ label, file, textHash }) => ({ label, file, hash: textHash }));
  if (method.source === 'syntax')
    wanted.push({ label: method.table.name, file: PATHS.table, hash: method.table.hash });
  const lacking = wanted.filter(({ hash }) => !hasContent(db, hash)).map(({ label }) => label);
  if (lacking.length)
    throw new InputError(
      `The run came from a supplement without its inputs, and this library lacks ${listSome(lacking)}.`,
    );
  return {
    texts: placed,
    contents: Object.fromEntries(wanted.map(({ file, hash }) => [file, packedContent(db, hash)])),
  };
}

async function trainingsOf(db: Database, run: Run): Promise<NetworkErrors[][] | undefined> {
  const { method, size } = run;
  if (method.source === 'experiment') return experimentNetworks(db, run, method);
  if (method.source !== 'text' || size > MOST_LANGUAGES_WITH_NETWORKS) return undefined;
  const networks = new RunNetworks(db, run, method);
  const trainings = [];
  for (const [a, b] of pairsOf(size)) trainings.push(await breathe(networks.ofPair(a, b)));
  return trainings;
}

function treeFiles({ db, compute }: Context, run: Run, result: Result): Promise<Files> {
  const mapped = run.languages.some(({ latitude, longitude }) => latitude !== null && longitude !== null);
  const wanted: RunFile[] = [
    ...STANDARD_FILES,
    'tree.nex',
    'distances.nex',
    ...(mapped ? (['map.svg'] as const) : []),
  ];
  const files = wanted.filter((name) => filesOf(result).includes(name));
  return compute.run('export', { run, result, files, fonts: loadFonts(db) });
}

export async function saveSupplement(
  context: Context,
  request: CheckedRequest<'supplements.save'>,
): Promise<Replies['supplements.save']> {
  const { db, compute } = context;
  const own = getRun(db, request.run);
  const { method } = own;
  const result = method.source === 'experiment' ? undefined : (await resultOf(context, request)).result;
  const run = publicRun(own, result);
  const { cells, glottolog, ...sources } = sourcesOf(db, own);
  const { texts, contents } = request.inputs
    ? inputsOf(db, own, sources.texts)
    : {
        texts: sources.texts.map((text) => ({ ...text, file: null })),
        contents: {} as Record<string, PackedContent>,
      };
  if (method.imported?.networks) contents[PATHS.networks] = packedContent(db, method.imported.networks);

  const { figures, pdfs, notes } = await savedFigures(context, own.run, run.run);
  const files = result
    ? await treeFiles(context, run, result)
    : await compute.run('exportExperiment', {
        run,
        result: experimentResult(db, own.run),
        fonts: loadFonts(db),
      });
  const exported: Files = Object.fromEntries(
    Object.entries(files).map(([name, content]) => [
      `${name.endsWith('.svg') ? 'figures' : 'results'}/${name}`,
      content,
    ]),
  );
  if (request.inputs && result && 'table' in result.measurement)
    exported['inputs/table.csv'] = await compute.run('exportTable', {
      table: result.measurement.table,
      format: 'csv',
    });

  const independent = independentSamples(db, own.run);
  const languages = run.languages.map((language, row) => ({
    ...language,
    independent: independent[row] ?? undefined,
  }));
  const written = await compute.run('writeSupplement', {
    manifest: { ...run, languages, texts, cells, glottolog, figures },
    result,
    trainings: method.imported ? undefined : await trainingsOf(db, own),
    exported: { ...exported, ...pdfs },
    contents,
  });
  return { run: run.run, ...written, notes };
}
