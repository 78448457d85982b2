import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, normalizeEncoding, TextDecoder as LegacyDecoder } from '@exodus/bytes/encoding.js';
import { extract } from 'tar-stream';
import { compareText } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import { isArchive, isTextFile } from '../../../shared/formats/text-files.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import { quote } from '../../../shared/wording.ts';
import type { InputFile } from './files.ts';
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
const unpacked = (name: string, bytes: Bytes): Bytes =>
  /\.t?gz$/i.test(name) ? through(bytes, createGunzip({ chunkSize: CHUNK })) : bytes;
const isMember = (path: string): boolean => isTextFile(basename(path)) && !isArchive(path);
const member = (archive: string, path: string, bytes: Bytes): TextStream => ({
  origin: `${archive}/${path}`,
  name: basename(path),
  bytes: unpacked(path, bytes),
  inCollection: true,
});

/** A file, or those directly in a folder, with their sizes. */
export async function listFiles(
  file: InputFile,
  inCollection = false,
): Promise<(InputFile & { size: number; inCollection: boolean })[]> {
  const stats = await stat(file.path);
  if (!stats.isDirectory()) {
    if (stats.size > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
    return [{ ...file, size: stats.size, inCollection }];
  }
  const entries = await readdir(file.path, { withFileTypes: true });
  const names = entries
    .filter((entry) => !entry.isDirectory() && isTextFile(entry.name))
    .map(({ name }) => name)
    .sort(compareText);
  if (names.length === 0)
    throw new InputError('The folder has no text files (.txt, .conllu, .tsv, .csv, .xlsx) and no archives.');
  return (
    await Promise.all(
      names.map((name) => listFiles({ path: join(file.path, name), name: join(file.name, name) }, true)),
    )
  ).flat();
}

/** A file's texts: itself, or an archive's members. `onBytes` hears of what is read from the disk. */
export async function* textStreams(
  file: InputFile & { inCollection: boolean },
  onBytes: (count: number) => void,
): AsyncGenerator<TextStream> {
  const { path, name } = file;
  if (/\.zip$/i.test(name)) {
    const zip = openZip(await readFile(path));
    for (const entry of zip.names.filter(isMember).sort(compareText))
      yield member(name, entry, [zip.read(entry)]);
    return;
  }
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK })) {
      onBytes(chunk.length);
      yield chunk;
    }
  }
  const bytes = unpacked(name, counted());
  if (!isArchive(name))
    return yield { origin: name, name: basename(name), bytes, inCollection: file.inCollection };
  for await (const entry of through(bytes, extract())) {
    if (entry.header.type === 'file' && isMember(entry.header.name))
      yield member(name, entry.header.name, entry as Bytes);
    else entry.resume();
  }
}

/** Whole lines, in batches of at least CHUNK characters. Text that doesn't decode is refused, never garbled. */
export async function* lineBatches(bytes: Bytes, encoding = 'utf-8'): AsyncGenerator<string[]> {
  if (!normalizeEncoding(encoding)) throw new InputError(`There is no encoding called ${quote(encoding)}.`);
  let decoder: { decode(bytes?: Uint8Array, options?: { stream: boolean }): string } | undefined;
  let [text, total] = ['', 0];
  function decode(chunk?: Uint8Array): string {
    try {
      const decoded = decoder?.decode(chunk, { stream: chunk !== undefined }) ?? '';
      if (!decoded.includes('\0')) return decoded;
    } catch {
      // The message below covers both.
    }
    throw new InputError(
      `It is a binary file, or text that is not in ${encoding.toUpperCase()}. Choose its encoding (under Reading, or with --encoding NAME), or save it as UTF-8.`,
    );
  }
  for await (const chunk of bytes) {
    if ((total += chunk.length) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
    decoder ??= new LegacyDecoder(getBOMEncoding(chunk) ?? encoding, { fatal: true });
    text += decode(chunk);
    const end = text.length < CHUNK ? -1 : text.lastIndexOf('\n');
    if (end < 0) continue;
    yield text
      .slice(0, end)
      .replace(/\r$/, '')
      .split(/\r\n?|\n/);
    text = text.slice(end + 1);
  }
  yield (text + decode()).split(/\r\n?|\n/);
}
