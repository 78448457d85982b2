// A supplement names its inputs by their hashes. Whatever has the hash will do, wherever it is and whatever it is called.
import type { TextSource } from '../../shared/api/corpora.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import type { InputPlace, InputState, SupplementSummary } from '../../shared/api/supplements.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import { EVERY_FILE } from '../../shared/sources/text/import-choices.ts';
import type { Layout } from '../../shared/sources/text/layouts.ts';
import { builtInCode, type TextInput } from '../../shared/sources/text/method.ts';
import type { Manifest } from '../../shared/supplements/manifest.ts';
import type { Supplement } from '../compute/supplements/read.ts';
import type { Context } from '../context.ts';
import { withStagedCorpora } from '../datasets/corpora.ts';
import { builtInTexts } from '../datasets/udhr.ts';
import { copyCorpus, corpusByHash, findCorpus, type NewCorpus } from '../library/corpora.ts';
import { mainSourceOf } from '../sources/index.ts';
import type { FoundDocument } from '../sources/source.ts';

interface FoundText {
  place: InputPlace;
  /** Under the label and the language that the supplement gives it. */
  load(): NewCorpus;
}

export interface FoundInputs {
  summary: SupplementSummary;
  texts: (FoundText | undefined)[];
  document?: FoundDocument;
}

function partUsed({ method }: Manifest): 'text' | 'letters' {
  const inputs = inputsOf(method);
  return inputs.kind === 'texts' ? inputs.part : 'letters';
}

const hashUsed = (manifest: Manifest, text: TextInput): string =>
  partUsed(manifest) === 'text' ? text.textHash : text.hash;

/** The built-in texts and the named files, spelled in each way that a wanted text was. */
function sourcesFor(
  wanted: TextInput[],
  files: FileReference[],
  layouts: (Layout | undefined)[],
): TextSource[] {
  const codes = new Set(builtInTexts().map(({ code }) => code));
  const sources = wanted.flatMap((text): TextSource[] => {
    const choices = { rules: text.rules, native: text.native };
    const code = builtInCode(text);
    if (code && codes.has(code)) return [{ udhr: [code], choices }];
    if (text.file) return [];
    return layouts.flatMap((layout) =>
      files.map((file) => ({
        file,
        inCollection: true,
        choices: { ...choices, files: [{ name: EVERY_FILE, layout }] },
      })),
    );
  });
  return [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()];
}

function summaryOf(
  manifest: Manifest,
  texts: FoundInputs['texts'],
  documentPlace?: InputPlace,
): SupplementSummary {
  const { run, name, created, version, method, view, trainers, languages, cells } = manifest;
  const inputs = manifest.texts.map((text, k): InputState => ({
    label: text.label,
    origin: text.origin,
    hash: hashUsed(manifest, text),
    found: texts[k]?.place ?? null,
  }));
  const own = inputsOf(method);
  if (own.kind === 'document')
    inputs.push({
      label: `the ${own.noun}`,
      origin: own.version.name,
      edited: own.version.edited,
      hash: cells!,
      found: documentPlace ?? null,
    });
  if (own.kind === 'file')
    inputs.push({ label: `the ${own.noun}`, origin: own.file, hash: cells!, found: 'supplement' });
  return {
    run,
    name,
    created,
    version,
    size: languages.length,
    method,
    view,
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
  layouts: (Layout | undefined)[] = [undefined],
): Promise<T> {
  const { db } = context;
  const { manifest } = supplement;
  const part = partUsed(manifest);
  const inputs = inputsOf(manifest.method);
  /** Under other rules the same sentences have other letters. */
  const fits = (text: TextInput, found: Pick<TextInput, 'hash' | 'textHash'>): boolean =>
    (part === 'letters' || found.textHash === text.textHash) &&
    ((part === 'text' && !('ruled' in inputs && inputs.ruled)) || found.hash === text.hash);
  const stored = manifest.texts.map((text) =>
    [corpusByHash(db, 'letters', text.hash), corpusByHash(db, 'text', text.textHash)].find(
      (id) => id && fits(text, findCorpus(db, id)),
    ),
  );
  const document = supplement.document
    ? { place: 'supplement' as const, content: supplement.document }
    : await mainSourceOf(manifest.method).document?.find(context, manifest, files);
  const sources = sourcesFor(
    manifest.texts.filter((_, k) => !stored[k]),
    files,
    layouts,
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
      const found = candidates.find(({ corpus }) =>
        fits(text, { hash: corpus.letters.hash, textHash: corpus.text.hash }),
      );
      return found && { place: found.place, load: () => ({ ...found.corpus, ...names }) };
    });
    // What is read as markup or columns may have been plain text to the author, or to the author's version.
    if (texts.includes(undefined) && files.length && layouts.length === 1)
      return withInputs(context, supplement, files, work, [undefined, 'lines', 'running']);
    return work({ summary: summaryOf(manifest, texts, document?.place), texts, document });
  });
}
