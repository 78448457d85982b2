// An import: every file is read, or listed with the reason why not.
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { sum } from '../../../shared/arrays.ts';
import { InputError, settle, type Failure } from '../../../shared/errors.ts';
import { textDecoder } from '../../../shared/formats/decode.ts';
import { isArchive, NESTED, UNWANTED, whyPassedOver } from '../../../shared/formats/texts/files.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { choicesFor, type ImportChoices } from '../../../shared/sources/text/import-choices.ts';
import { speller } from '../../../shared/sources/text/spelling.ts';
import { describeLeftOut, leftOutOf, type TextReading } from '../../../shared/sources/text/text-reading.ts';
import { formatCount } from '../../../shared/wording.ts';
import { expandUdhrCodes } from '../../datasets/udhr.ts';
import { blame, inFile } from '../../file-errors.ts';
import type { InputFile } from './files.ts';
import { stageText, type Stage, type StagedCorpus } from './stage-text.ts';
import {
  archiveMembers,
  fileBytes,
  listFolder,
  type Bytes,
  type ListedFile,
  type TextStream,
} from './text-streams.ts';
import { readUdhrText } from './udhr-text.ts';

export type { StagedCorpus };

export type CorpusSource = (
  { file: InputFile; inCollection?: boolean } | { udhr: string[] } | { unopened: string; reason: string }
) & { choices?: ImportChoices };

export interface Staging {
  corpora: StagedCorpus[];
  /** Of each source. */
  readings: TextReading[][];
  /** What went wrong, or nearly. */
  notes: string[];
  /** A file that was named by itself can't be read, or nothing at all can. */
  refusal?: Failure;
}

const DISK_FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];
/** Each corpus keeps the list of what its import left out, with this many names between them all. */
const KEPT_NAMES = 100_000;

const unread = (origin: string): TextReading => ({ origin, texts: [], warnings: [], dropped: {} });

const MOST_COUNTED_BYTES = 64 * 2 ** 20;

function checkCount(texts: number): void {
  if (texts > LIMITS.languages)
    throw new InputError(`One import can add at most ${formatCount(LIMITS.languages)} texts.`);
}

const whyUnopened = ({ name, origin }: TextStream, choices: ImportChoices): string | undefined =>
  isArchive(name) ? NESTED : whyPassedOver(name, choicesFor(origin, choices).leaveOut);

class Import {
  readonly corpora: StagedCorpus[] = [];
  readonly readings: TextReading[] = [];
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  passOver(origin: string, reason: string): void {
    this.readings.push({ ...unread(origin), leftOut: { reason, unopened: true } });
  }

  /** What is wrong with a file costs only that file. A full disk is no fault of any. */
  #refuse(reading: TextReading, error: unknown): void {
    const blamed = blame(reading.origin, error);
    if (!(blamed instanceof InputError) || DISK_FULL.includes((error as { code: string }).code)) throw blamed;
    const reason = blamed.message.slice(`${reading.origin}: `.length);
    // The advice must touch no other file.
    const name = basename(reading.origin);
    const word = /^[\p{L}\p{N}_.-]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
    reading.leftOut = { reason, flags: blamed.remedy.flags?.replace(' ', () => ` ${word}=`) };
  }

  async text(stream: TextStream, choices: ImportChoices): Promise<void> {
    const reading = unread(stream.origin);
    this.readings.push(reading);
    if (stream.obstacle) return void (reading.leftOut = { reason: stream.obstacle });
    try {
      this.corpora.push(...(await stageText(stream, choices, this.#stage, reading)));
    } catch (error) {
      this.#refuse(reading, error);
    }
    checkCount(this.corpora.length);
  }

  async archive(file: ListedFile, choices: ImportChoices, onBytes: (count: number) => void): Promise<void> {
    const before = [this.corpora.length, this.readings.length];
    try {
      for await (const member of archiveMembers(file, onBytes)) {
        const reason = whyUnopened(member, choices);
        if (reason) this.passOver(member.origin, reason);
        else await this.text(member, choices);
      }
      if (this.readings.length === before[1]) throw new InputError('The archive is empty.');
    } catch (error) {
      // What came out of a damaged archive can't be trusted.
      [this.corpora.length, this.readings.length] = before;
      this.readings.push(unread(file.name));
      this.#refuse(this.readings.at(-1)!, error);
    }
  }

  async file(file: ListedFile, choices: ImportChoices, onBytes: (count: number) => void): Promise<void> {
    if (isArchive(file.name)) return this.archive(file, choices, onBytes);
    const open = (): Bytes => fileBytes(file, onBytes);
    return this.text({ origin: file.name, name: basename(file.name), open }, choices);
  }

  async builtIn(code: string, { rules, native }: ImportChoices): Promise<void> {
    const open = async (): Promise<Bytes> => [Buffer.from(await readUdhrText(code))];
    const files = [{ name: `udhr:${code}`, layout: 'lines' as const }];
    return this.text({ origin: `udhr:${code}`, name: code, open }, { rules, native, files });
  }
}

/** A source's files, each with the reason why it is not opened, if it isn't. */
async function filesOf(source: CorpusSource): Promise<ListedFile[]> {
  if (!('file' in source)) return [];
  const { file, choices } = source;
  const leaveOut = (name: string): boolean | undefined => choicesFor(name, choices).leaveOut;
  const inFolder = await inFile(file.name, () => listFolder(file));
  if (inFolder?.length === 0) throw new InputError(`${file.name}: The folder is empty.`);
  return (
    inFolder?.map((one) => ({
      ...one,
      obstacle: one.obstacle ?? whyPassedOver(basename(one.name), leaveOut(one.name)),
    })) ?? [
      { ...file, size: (await stat(file.path)).size, obstacle: leaveOut(file.name) ? UNWANTED : undefined },
    ]
  );
}

/** So that too many are refused before any is read. A large archive, or a pipe, is not gone through twice for this. */
async function countTexts(file: ListedFile, choices: ImportChoices): Promise<number> {
  if (file.obstacle) return 0;
  if (!isArchive(file.name) || file.size === 0 || file.size > MOST_COUNTED_BYTES) return 1;
  let count = 0;
  // What is wrong with an archive is said when it is read.
  const counting = await settle(async () => {
    for await (const member of archiveMembers(file, () => {}))
      if (!member.obstacle && !whyUnopened(member, choices)) count++;
  });
  return 'failure' in counting ? 0 : count;
}

/** Why a source that gave no text stops the import, unless the user left it out. */
function refusalOf(name: string, readings: TextReading[]): Failure | undefined {
  const [{ origin, leftOut }] = readings;
  const remedy = { flags: readings.find((one) => one.leftOut?.flags)?.leftOut!.flags };
  if (origin === name && leftOut)
    return leftOut.unopened ? undefined : { message: `${name}: ${leftOut.reason}`, remedy };
  const causes = [
    ...describeLeftOut(leftOutOf(readings, 10)),
    ...readings.flatMap(({ warnings }) => warnings),
  ];
  return { message: [`${name}: No text in it could be read.`, ...causes.slice(0, 12)].join('\n'), remedy };
}

/** Streams every source into files in `folder`. `tell` hears the share that has been read. */
export async function readCorpora(
  { sources, ...stage }: { sources: CorpusSource[] } & Stage,
  tell: (share: number) => void,
): Promise<Staging> {
  // A mistake in these is no file's fault.
  for (const { choices = {} } of sources) {
    speller(choices);
    for (const { encoding } of [choices, ...(choices.files ?? [])]) textDecoder(encoding);
  }
  const listed = await Promise.all(sources.map(filesOf));
  let count = 0;
  for (const [k, files] of listed.entries())
    for (const file of files) checkCount((count += await countTexts(file, sources[k].choices ?? {})));
  const total = sum(listed.flat().map(({ size, obstacle }) => (obstacle ? 0 : size)));
  const work = new Import(stage);
  const { corpora, readings } = work;
  let done = 0;
  let refusal: Failure | undefined, barren: Failure | undefined;
  const bySource: TextReading[][] = [];
  for (const [k, source] of sources.entries()) {
    const { choices = {} } = source;
    const [hadCorpora, hadReadings] = [corpora.length, readings.length];
    if ('unopened' in source) work.passOver(source.unopened, source.reason);
    if ('udhr' in source) for (const code of expandUdhrCodes(source.udhr)) await work.builtIn(code, choices);
    for (const file of listed[k])
      if (file.obstacle) work.passOver(file.name, file.obstacle);
      else await work.file(file, choices, (count) => tell((done += count) / total));
    const its = readings.slice(hadReadings);
    bySource.push(its);
    const mayFail = stage.preview || ('file' in source && source.inCollection);
    if (mayFail || corpora.length > hadCorpora) continue;
    const name = 'file' in source ? source.file.name : its[0].origin;
    // A folder or an archive that gives nothing matters only if nothing else does.
    if (its.length > 1 || its[0].origin !== name) barren ??= refusalOf(name, its);
    else if ((refusal = refusalOf(name, its))) break;
  }
  if (corpora.length === 0) refusal ??= barren;
  const leftOut = leftOutOf(readings, Math.min(2000, KEPT_NAMES / corpora.length));
  for (const { origin, profile } of corpora)
    if (leftOut.length && !origin.startsWith('udhr:')) profile.leftOut = leftOut;
  const notes = readings.flatMap(({ origin, leftOut, warnings }) =>
    leftOut && !leftOut.unopened ? `${origin} was left out. ${leftOut.reason}` : warnings,
  );
  return { corpora, readings: bySource, notes, refusal };
}
