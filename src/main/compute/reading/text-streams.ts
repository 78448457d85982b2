import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { compareText } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import { textDecoder } from '../../../shared/formats/decode.ts';
import { isArchive, isTextFile } from '../../../shared/formats/text-files.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import { readBytes, type InputFile } from './files.ts';
import { Unpacking } from './unpacking.ts';
import { openZip } from './zip.ts';

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** One file's bytes, which must be read before the next file's. Nothing from an archive touches the disk under its own name. */
export interface TextStream {
  origin: string;
  name: string;
  bytes: Bytes;
  inCollection: boolean;
}

const CHUNK = 2 ** 20;
// An error reaches whoever reads the last stream.
function through<Stream>(bytes: Bytes, stream: Stream): Stream {
  pipeline(bytes, stream as NodeJS.WritableStream, () => {});
  return stream;
}

async function* counted(bytes: Bytes, count: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    count(chunk.length);
    yield chunk;
  }
}

/** tar-stream's own errors have no code. */
async function* fromTar<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    if (error instanceof InputError || (error as { code?: string }).code) throw error;
    throw new InputError('It is a damaged or incomplete tar file.');
  }
}

const unpacked = (name: string, bytes: Bytes, unpacking: Unpacking): Bytes =>
  /\.t?gz$/i.test(name)
    ? counted(through(bytes, createGunzip({ chunkSize: CHUNK })), (count) => unpacking.addBytes(count))
    : bytes;

/** A file, or those directly in a folder, with their sizes. */
export async function listFiles(
  file: InputFile,
  inCollection = false,
): Promise<(InputFile & { size: number; inCollection: boolean })[]> {
  const names =
    (await stat(file.path)).isDirectory() && (await readdir(file.path)).filter(isTextFile).sort(compareText);
  const files = names
    ? names.map((name) => ({ path: join(file.path, name), name: join(file.name, name) }))
    : [file];
  const listed = [];
  for (const one of files) {
    const stats = await stat(one.path);
    if (stats.size > LIMITS.fileBytes)
      throw new InputError(names ? `${basename(one.name)}: ${TOO_LARGE}` : TOO_LARGE);
    if (!stats.isDirectory())
      listed.push({ ...one, size: stats.size, inCollection: inCollection || Boolean(names) });
  }
  if (listed.length === 0)
    throw new InputError('The folder has no text files (.txt, .conllu, .tsv, .csv, .xlsx) and no archives.');
  return listed;
}

/** A file's texts: itself, or an archive's members. `onBytes` hears of what is read from the disk. */
export async function* textStreams(
  file: InputFile & { inCollection: boolean },
  onBytes: (count: number) => void,
  notes: string[],
): AsyncGenerator<TextStream> {
  const { path, name } = file;
  const unpacking = new Unpacking();
  function isWanted(entry: string): boolean {
    if (!isTextFile(basename(entry))) return false;
    if (isArchive(entry))
      notes.push(`${name}/${entry} was left out. An archive inside another is not opened.`);
    return !isArchive(entry);
  }
  const member = (entry: string, bytes: Bytes): TextStream => ({
    origin: `${name}/${entry}`,
    name: basename(entry),
    bytes: unpacked(entry, bytes, unpacking),
    inCollection: true,
  });
  if (/\.zip$/i.test(name)) {
    const bytes = await readBytes(file);
    unpacking.packed = bytes.length;
    const zip = await openZip(bytes, unpacking);
    const entries = zip.names.filter(isWanted).sort(compareText);
    for (const entry of entries) {
      yield member(entry, [await zip.read(entry)]);
      onBytes(bytes.length / entries.length);
    }
    return;
  }
  const stored = counted(createReadStream(path, { highWaterMark: CHUNK }), (count) => {
    unpacking.packed += count;
    onBytes(count);
  });
  const bytes = unpacked(name, stored, unpacking);
  if (!isArchive(name))
    return yield { origin: name, name: basename(name), bytes, inCollection: file.inCollection };
  for await (const entry of fromTar(through(bytes, extract()))) {
    const { type, name: entryName, size = 0 } = entry.header;
    unpacking.addMember();
    if (type !== 'file' || !isWanted(entryName)) entry.resume();
    else if (size > LIMITS.fileBytes) throw new InputError(`${entryName}: ${TOO_LARGE}`);
    else yield member(entryName, fromTar(entry as AsyncIterable<Uint8Array>));
  }
}

export function withinLimit(bytes: Bytes): AsyncGenerator<Uint8Array> {
  let total = 0;
  return counted(bytes, (count) => {
    if ((total += count) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  });
}

/** Whole lines, in batches of at least CHUNK characters. Text that doesn't decode is refused, never garbled. */
export async function* lineBatches(bytes: Bytes, encoding?: string): AsyncGenerator<string[]> {
  const decode = textDecoder(encoding);
  let text = '';
  for await (const chunk of withinLimit(bytes)) {
    const more = decode(chunk);
    text += more;
    if (text.length < CHUNK || !more.includes('\n')) continue;
    const end = text.lastIndexOf('\n');
    yield text
      .slice(0, end)
      .replace(/\r$/, '')
      .split(/\r\n?|\n/);
    text = text.slice(end + 1);
  }
  yield (text + decode()).split(/\r\n?|\n/);
}
