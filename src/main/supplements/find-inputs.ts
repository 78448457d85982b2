// A supplement names its inputs by their hashes. Whatever has the hash will do, wherever it is and whatever it is called.
import type { FileReference } from '../../shared/api/fields.ts';
import type { TextSource } from '../../shared/api/corpora.ts';
import type { TableSource } from '../../shared/api/tables.ts';
import type { InputPlace, InputState, SupplementSummary } from '../../shared/api/supplements.ts';
import { labelsOf, withTable, type Manifest, type TextInput } from '../../shared/supplements/manifest.ts';
import { builtInCode } from '../../shared/supplements/text-methods.ts';
import type { SyntaxTable } from '../../shared/sources/syntax/table.ts';
import type { TableVersion } from '../compute/supplements/findings.ts';
import type { Supplement } from '../compute/supplements/read.ts';
import type { Context } from '../context.ts';
import { withStagedCorpora } from '../datasets/corpora.ts';
import { stageTable } from '../datasets/tables.ts';
import { builtInTexts } from '../datasets/udhr.ts';
import { loadContent } from '../library/contents.ts';
import { copyCorpus, corpusByHash, type NewCorpus } from '../library/corpora.ts';
import { hasTableVersion } from '../library/runs.ts';
import { listTables } from '../library/tables.ts';

interface FoundText {
  place: InputPlace;
  /** Under the label and the language that the supplement gives it. */
  load(): NewCorpus;
}

export interface FoundInputs {
  summary: SupplementSummary;
  texts: (FoundText | undefined)[];
  table?: TableVersion & { place: InputPlace };
}

/** N-grams are counted in the sentences, and networks are trained on the letters. */
const partUsed = ({ method }: Manifest): 'text' | 'letters' =>
  method.source === 'ngram' ? 'text' : 'letters';
const hashUsed = (manifest: Manifest, text: TextInput): string =>
  partUsed(manifest) === 'text' ? text.textHash : text.hash;

/** The built-in texts and the named files, spelled in each way that a wanted text was. */
function sourcesFor(wanted: TextInput[], files: FileReference[]): TextSource[] {
  const codes = new Set(builtInTexts().map(({ code }) => code));
  const sources = wanted.flatMap((text): TextSource[] => {
    const choices = { rules: text.rules, native: text.native };
    const code = builtInCode(text);
    if (code && codes.has(code)) return [{ udhr: [code], choices }];
    return text.file ? [] : files.map((file) => ({ file, inCollection: true, choices }));
  });
  return [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()];
}

async function findTable(
  context: Context,
  { manifest, table }: Supplement,
  files: FileReference[],
): Promise<FoundInputs['table']> {
  const { db, compute } = context;
  const { method, cells } = manifest;
  if (method.source !== 'syntax') return undefined;
  if (table) return { place: 'supplement', ...table };
  const labels = labelsOf(manifest);
  type Candidate = [InputPlace, () => SyntaxTable | Promise<SyntaxTable>];
  const from = (place: InputPlace, source: TableSource): Candidate => [
    place,
    async () => (await stageTable(context, source)).table,
  ];
  const candidates = [
    ...listTables(db)
      .filter(
        ({ languages, parameters }) => languages >= labels.length && parameters >= method.table.parameters,
      )
      .map(({ id }) => from('library', { id })),
    from('built in', 'example'),
    // Several files are one CLDF dataset.
    ...(files.length ? [from('file', { files, choices: {} })] : []),
  ];
  if (hasTableVersion(db, method.table.hash))
    candidates.unshift(['library', () => JSON.parse(loadContent(db, method.table.hash).toString())]);
  for (const [place, load] of candidates) {
    const fitted = await compute.run('fitTable', { table: await load(), labels, cells, pivot: method.pivot });
    if (fitted) return { place, ...fitted };
  }
  return undefined;
}

function summaryOf(
  manifest: Manifest,
  texts: FoundInputs['texts'],
  tablePlace?: InputPlace,
): SupplementSummary {
  const { run, name, created, version, method, trainers, languages, cells } = manifest;
  const inputs = manifest.texts.map((text, k): InputState => ({
    label: text.label,
    origin: text.origin,
    hash: hashUsed(manifest, text),
    found: texts[k]?.place ?? null,
  }));
  if (method.source === 'syntax')
    inputs.push({ label: 'the table', origin: method.table.name, hash: cells!, found: tablePlace ?? null });
  if (method.source === 'matrix')
    inputs.push({ label: 'the matrix', origin: method.file, hash: cells!, found: 'supplement' });
  return {
    run,
    name,
    created,
    version,
    size: languages.length,
    method: withTable(method, ''),
    trainers,
    inputs,
  };
}

/** Looks in the library, the built-in texts, the supplement and the named files. What was read lasts as long as `work`. */
export async function withInputs<T>(
  context: Context,
  supplement: Supplement,
  files: FileReference[],
  work: (found: FoundInputs) => T | Promise<T>,
): Promise<T> {
  const { db } = context;
  const { manifest } = supplement;
  const part = partUsed(manifest);
  const stored = manifest.texts.map((text) => corpusByHash(db, part, hashUsed(manifest, text)));
  const table = await findTable(context, supplement, files);
  const sources = sourcesFor(
    manifest.texts.filter((_, k) => !stored[k]),
    files,
  );
  return withStagedCorpora(context, sources, {}, ({ corpora }) => {
    const candidates = [
      ...corpora.map((corpus) => ({
        corpus,
        place: corpus.origin.startsWith('udhr:') ? ('built in' as const) : ('file' as const),
      })),
      ...supplement.texts.map((corpus) => ({ corpus, place: 'supplement' as const })),
    ];
    const texts = manifest.texts.map((text, k): FoundText | undefined => {
      const names = { label: text.label, language: manifest.languages[k] };
      if (stored[k]) return { place: 'library', load: () => ({ ...copyCorpus(db, stored[k]!), ...names }) };
      const found = candidates.find(({ corpus }) => corpus[part].hash === hashUsed(manifest, text));
      return found && { place: found.place, load: () => ({ ...found.corpus, ...names }) };
    });
    return work({ summary: summaryOf(manifest, texts, table?.place), texts, table });
  });
}
