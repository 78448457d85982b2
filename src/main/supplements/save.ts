import type { CheckedRequest, Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { MOST_IN_TEXT } from '../../shared/reporting/readme.ts';
import { filesOf, STANDARD_FILES, type RunFile } from '../../shared/runs/files.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import type { TestName } from '../../shared/runs/tests.ts';
import { inputsOf, plannedTests } from '../../shared/sources/index.ts';
import { methodSchema } from '../../shared/sources/methods.ts';
import type { TextInput } from '../../shared/sources/text/method.ts';
import { documentPath, PATHS, type Manifest } from '../../shared/supplements/manifest.ts';
import { fileNameOf, publicNote, withoutFolders } from '../../shared/supplements/privacy.ts';
import { listSome } from '../../shared/wording.ts';
import type { PackedContent } from '../compute/packed-content.ts';
import type { Files } from '../compute/supplements/write.ts';
import type { Context } from '../context.ts';
import { hasContent, loadContent, packedContent } from '../library/contents.ts';
import { findCorpus, getCorpus } from '../library/corpora.ts';
import type { Database } from '../library/database.ts';
import { loadFonts } from '../library/figures.ts';
import { lookUp } from '../library/glottolog.ts';
import { importedManifest, independentSamples } from '../library/results.ts';
import { getRun } from '../library/runs.ts';
import { resultOf } from '../runs/results.ts';
import { experimentResult } from '../sources/experiment/source.ts';
import { mainSourceOf } from '../sources/index.ts';
import { savedFigures } from './figures.ts';

type Sources = Pick<Manifest, 'texts' | 'cells' | 'glottolog'>;

/** The run as others may see it: under the view that is shown, and claiming no test that the supplement lacks. */
function publicRun(run: Run, result?: Result): Run {
  // The schema drops what only this library knows.
  const own = methodSchema.parse(run.method);
  const inputs = inputsOf(own);
  const method = inputs.kind === 'document' ? inputs.changed({ id: undefined }) : own;
  const lacking = result
    ? Object.keys(plannedTests(own, result.view)).filter((test) => !result.tests.includes(test as TestName))
    : [];
  return {
    ...run,
    method: { ...method, ...Object.fromEntries(lacking.map((test) => [test, 0])) },
    view: result?.view ?? null,
    annotation: '',
    notes: run.notes.map(publicNote),
  };
}

function sourcesOf(db: Database, { method, languages }: Run): Sources {
  if (method.imported) return importedManifest(db, method.imported);
  const inputs = inputsOf(method);
  const isControl = inputs.kind === 'texts' && inputs.halved;
  const texts = languages.slice(0, isControl ? 1 : undefined).flatMap(({ label, corpus }): TextInput[] => {
    if (!corpus) return [];
    const { hash, textHash } = findCorpus(db, corpus);
    const { origin, licence, sentences, letters, script, profile } = getCorpus(db, corpus);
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
        script,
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
function placedInputs(
  db: Database,
  { method }: Run,
  texts: TextInput[],
): { texts: TextInput[]; contents: Record<string, PackedContent> } {
  const placed = texts.map((text, k) => ({ ...text, file: `inputs/${k + 1}-${fileNameOf(text.label)}.txt` }));
  const wanted = placed.map(({ label, file, textHash }) => ({ label, file, hash: textHash }));
  const inputs = inputsOf(method);
  if (inputs.kind === 'document')
    wanted.push({ label: inputs.version.name, file: documentPath(inputs.noun), hash: inputs.version.hash });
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

function treeFiles({ db, compute }: Context, run: Run, result: Result): Promise<Files> {
  const mapped = run.languages.some(({ latitude, longitude }) => latitude !== null && longitude !== null);
  const wanted: RunFile[] = [
    ...STANDARD_FILES,
    'tree.nex',
    'distances.nex',
    ...(mapped ? (['map.svg'] as const) : []),
  ];
  const fits = (name: RunFile): boolean => run.size <= MOST_IN_TEXT || !/^(distances|errors)\./.test(name);
  const files = wanted.filter((name) => filesOf(result, run.method).includes(name) && fits(name));
  return compute.run('export', { run, result, files, fonts: loadFonts(db) });
}

export async function saveSupplement(
  context: Context,
  request: CheckedRequest<'supplements.save'>,
): Promise<Replies['supplements.save']> {
  const { db, compute } = context;
  const own = getRun(db, request.run);
  const { method } = own;
  const result = own.view ? (await resultOf(context, request)).result : undefined;
  const source = mainSourceOf(method);
  const run = publicRun(own, result);
  const { cells, glottolog, ...sources } = sourcesOf(db, own);
  const { texts, contents } = request.inputs
    ? placedInputs(db, own, sources.texts)
    : {
        texts: sources.texts.map((text) => ({ ...text, file: null })),
        contents: {} as Record<string, PackedContent>,
      };
  if (method.imported?.networks) contents[PATHS.networks] = packedContent(db, method.imported.networks);

  const { figures, pdfs, elsewhere, notes } = await savedFigures(context, run.run);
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
  const inputs = inputsOf(method);
  if (request.inputs && inputs.kind === 'document')
    Object.assign(
      exported,
      await source.document!.readable(context, loadContent(db, inputs.version.hash).toString()),
    );

  const independent = independentSamples(db, own.run);
  const languages = run.languages.map((language, row) => ({
    ...language,
    independent: independent[row] ?? undefined,
  }));
  const written = await compute.run('writeSupplement', {
    manifest: { ...run, languages, texts, cells, glottolog, figures },
    result,
    elsewhere,
    trainings: method.imported ? undefined : await source.trainings?.(db, own),
    exported: { ...exported, ...pdfs },
    contents,
  });
  return { run: run.run, ...written, notes: [...(result?.shortfalls ?? []), ...notes] };
}
