import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { compareText } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { isTextFile, textLabel } from '../../../shared/formats/text-files.ts';
import type { LanguageFacts } from '../../../shared/languages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { transliterate, type Transliteration } from '../../../shared/text/letters.ts';
import { formatCount, formatPercent, plural } from '../../../shared/wording.ts';
import { suggestLanguage } from '../../datasets/suggest-language.ts';
import { expandUdhrCodes } from '../../datasets/udhr.ts';
import { inFile } from '../../file-errors.ts';
import { compressedContent, plainContent, type Content } from '../content.ts';
import { readBytes, type InputFile } from './files.ts';
import { readUdhrText } from './udhr-text.ts';

export type CorpusSource = { file: InputFile; inCollection?: boolean } | { udhr: string[] };

/** A corpus that has been read and checked, and is not yet in the library. */
export interface StagedCorpus {
  label: string;
  origin: string;
  language: LanguageFacts;
  text: Content;
  letters: Content;
  counts: Omit<Transliteration, 'lines'>;
}

interface Candidate {
  label: string;
  origin: string;
  inCollection: boolean;
  read(): Promise<string>;
}

/** Above this share of lost letters the user is told. */
const NOTABLE_LOSS = 0.01;

const fromFile = (file: InputFile, inCollection = false): Candidate => ({
  label: textLabel(basename(file.name)),
  origin: file.name,
  inCollection,
  read: async () => decodeText(await readBytes(file)),
});

async function candidatesOf(source: CorpusSource): Promise<Candidate[]> {
  if ('udhr' in source) {
    const codes = expandUdhrCodes(source.udhr);
    const inCollection = codes.length > 1;
    return codes.map((code) => ({
      label: code,
      origin: `udhr:${code}`,
      inCollection,
      read: () => readUdhrText(code),
    }));
  }
  const { path, name } = source.file;
  return inFile(name, async () => {
    if (!(await stat(path)).isDirectory()) return [fromFile(source.file, source.inCollection)];
    const names = (await readdir(path)).filter(isTextFile).sort(compareText);
    if (names.length === 0) throw new InputError('The folder has no .txt or .txt.gz files.');
    return names.map((entry) => fromFile({ path: join(path, entry), name: join(name, entry) }, true));
  });
}

export async function readCorpora(
  sources: CorpusSource[],
): Promise<{ corpora: StagedCorpus[]; notes: string[] }> {
  const corpora: Promise<StagedCorpus>[] = [];
  const notes: string[] = [];
  for (const { label, origin, inCollection, read } of (await Promise.all(sources.map(candidatesOf))).flat()) {
    const text = await inFile(origin, read);
    const { lines, ...counts } = transliterate(text);
    const loss =
      counts.lostShare > NOTABLE_LOSS &&
      `${formatPercent(counts.lostShare)} of its letters have no spelling in a-z`;
    if (counts.letters < LIMITS.leastLetters) {
      const cause = `It has ${plural(counts.letters, 'usable letter')}${loss ? ` (${loss})` : ''}, and ${formatCount(LIMITS.leastLetters)} are needed.`;
      if (!inCollection) throw new InputError(`${origin}: ${cause}`);
      notes.push(`${origin} was left out. ${cause}`);
      continue;
    }
    if (loss) notes.push(`${origin}: ${loss}.`);
    const staged = { label, origin, language: suggestLanguage(label), letters: plainContent(lines), counts };
    corpora.push(compressedContent(text).then((compressed) => ({ ...staged, text: compressed })));
  }
  return { corpora: await Promise.all(corpora), notes };
}
