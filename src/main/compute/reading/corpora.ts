import { buffer } from 'node:stream/consumers';
import { sum } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import {
  columnReader,
  sentenceReader,
  type SentenceReader,
  type SentenceSink,
} from '../../../shared/formats/sentences.ts';
import { textLabel } from '../../../shared/formats/text-files.ts';
import type { LanguageFacts } from '../../../shared/languages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { CorpusProfile, ImportChoices } from '../../../shared/sources/text/import-choices.ts';
import { speller } from '../../../shared/sources/text/spelling.ts';
import { formatCount, formatPercent, plural } from '../../../shared/wording.ts';
import { builtInLanguage, suggestLanguage } from '../../datasets/suggest-language.ts';
import { expandUdhrCodes } from '../../datasets/udhr.ts';
import { inFile } from '../../file-errors.ts';
import { CorpusWriter } from './corpus-writer.ts';
import type { InputFile } from './files.ts';
import { readRows } from './sheets.ts';
import { lineBatches, listFiles, textStreams, withinLimit, type TextStream } from './text-streams.ts';
import { readUdhrText } from './udhr-text.ts';

export type CorpusSource = ({ file: InputFile; inCollection?: boolean } | { udhr: string[] }) & {
  choices?: ImportChoices;
};

/** A corpus that has been read and checked, and is not yet in the library. */
export interface StagedCorpus extends Omit<ReturnType<CorpusWriter['finish']>, 'profile'> {
  label: string;
  origin: string;
  licence: string;
  language: LanguageFacts;
  profile: CorpusProfile;
}

export interface Staging {
  corpora: StagedCorpus[];
  notes: string[];
}

/** Above this share of lost letters the user is told. */
const NOTABLE_LOSS = 0.01;
/** What these publishers say of their data. The user can correct it. */
const LICENCES: Record<string, string> = {
  Tatoeba: 'Tatoeba: CC BY 2.0 FR.',
  'Common Voice': 'Mozilla Common Voice: CC0.',
  Leipzig: 'If it is from the Leipzig Corpora Collection, its downloads are CC BY.',
};

/** Returns the format's name. */
async function readSentences(
  { name, bytes }: TextStream,
  choices: ImportChoices,
  sink: SentenceSink,
): Promise<string> {
  if (/\.xlsx$/i.test(name)) {
    const rows = (await readRows(await buffer(withinLimit(bytes)))).map(({ cells }) => cells);
    rows.forEach(columnReader(rows, choices.column, sink));
    return 'a column of a spreadsheet';
  }
  let reader: SentenceReader | undefined;
  for await (const lines of lineBatches(bytes, choices.encoding)) {
    if (!reader && lines.some((line) => line.trim()))
      reader = sentenceReader(name.replace(/\.gz$/i, ''), lines.slice(0, 1000), choices, sink);
    if (reader) for (const line of lines) reader.line(line);
  }
  if (!reader) throw new InputError('The file is empty.');
  reader.end?.();
  return reader.format;
}

/** One corpus for each language that the file names, or one for the whole. */
async function stage(
  stream: TextStream,
  choices: ImportChoices,
  folder: string,
  { corpora, notes }: Staging,
): Promise<void> {
  const spell = speller(choices);
  const writers = new Map<string | undefined, CorpusWriter>();
  const dropped: Record<string, number> = {};
  const drop = (reason: string): void => void (dropped[reason] = (dropped[reason] ?? 0) + 1);
  function keep(sentence: string, language?: string): void {
    if (language === '') return drop('sentences of no stated language');
    if (!writers.has(language)) writers.set(language, new CorpusWriter(folder, spell));
    if (writers.size > LIMITS.trainedLanguages)
      throw new InputError(`It names more than ${formatCount(LIMITS.trainedLanguages)} languages.`);
    writers.get(language)!.add(sentence);
  }
  const format = await readSentences(stream, choices, { keep, drop });
  if (writers.size === 0) throw new InputError('It has no sentences.');
  for (const [code, writer] of writers) {
    const { profile, ...written } = writer.finish();
    const { letters, lostShare } = written.counts;
    const origin = writers.size > 1 ? `${stream.origin} (${code ?? 'no language'})` : stream.origin;
    const loss =
      lostShare > NOTABLE_LOSS &&
      `${formatPercent(lostShare)} of its letters have no spelling in ${choices.native ? '16 bits' : 'a-z'}`;
    if (letters < LIMITS.leastLetters) {
      const cause = `It has ${plural(letters, 'usable letter')}${loss ? ` (${loss})` : ''}, and ${formatCount(LIMITS.leastLetters)} are needed.`;
      if (!stream.inCollection && writers.size === 1) throw new InputError(cause);
      notes.push(`${origin} was left out. ${cause}`);
      continue;
    }
    if (corpora.length === LIMITS.languages)
      throw new InputError(`One import can add at most ${formatCount(LIMITS.languages)} texts.`);
    if (loss) notes.push(`${origin}: ${loss}.`);
    const label = code && (writers.size > 1 || format === 'Common Voice') ? code : textLabel(stream.name);
    corpora.push({
      ...written,
      label,
      origin,
      licence: LICENCES[format] ?? '',
      language: origin === `udhr:${label}` ? builtInLanguage(label) : suggestLanguage(code ?? label),
      profile: {
        ...profile,
        format,
        dropped: { ...dropped, ...profile.dropped },
        rules: choices.rules,
        native: choices.native,
      },
    });
  }
}

/** Streams every source into files in `folder`. `tell` hears the share that has been read. */
export async function readCorpora(
  { sources, folder }: { sources: CorpusSource[]; folder: string },
  tell: (share: number) => void,
): Promise<Staging> {
  const staging: Staging = { corpora: [], notes: [] };
  const listed = await Promise.all(
    sources.map((source) =>
      'file' in source ? inFile(source.file.name, () => listFiles(source.file, source.inCollection)) : [],
    ),
  );
  const total = sum(listed.flat().map(({ size }) => size));
  let done = 0;
  for (const [k, source] of sources.entries()) {
    const { choices = {} } = source;
    const codes = 'udhr' in source ? expandUdhrCodes(source.udhr) : [];
    for (const code of codes) {
      const stream = {
        origin: `udhr:${code}`,
        name: code,
        bytes: [Buffer.from(await readUdhrText(code))],
        inCollection: codes.length > 1,
      };
      await inFile(stream.origin, () =>
        stage(stream, { rules: choices.rules, native: choices.native, layout: 'lines' }, folder, staging),
      );
    }
    for (const file of listed[k]) {
      const streams = textStreams(file, (count) => tell((done += count) / total), staging.notes);
      let found = 0;
      for (let next; !(next = await inFile(file.name, () => streams.next())).done; found++) {
        const stream = next.value;
        await inFile(stream.origin, () => stage(stream, choices, folder, staging));
      }
      if (found === 0)
        throw new InputError([`${file.name}: The archive has no text files.`, ...staging.notes].join('\n'));
    }
  }
  return staging;
}
