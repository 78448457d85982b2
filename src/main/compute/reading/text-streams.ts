// The files of an import, one after another: each by itself, or out of its folder or archive.
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { compareText } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import { SUBFOLDER } from '../../../shared/formats/texts/files.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import { readBytes, type InputFile } from './files.ts';
import { Unpacking } from './unpacking.ts';
import { openZip } from './zip.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** One file, which is read before the next or not at all. Nothing from an archive touches the disk under its own name. */
export interface TextStream {
  origin: string;
  name: string;
  open(): Bytes | Promise<Bytes>;
  /** Why it can't be opened. */
  obstacle?: string;
}

export interface ListedFile extends InputFile {
  size: number;
  obstacle?: string;
}

export const CHUNK = 2 ** 20;
const NOT_A_FILE = 'It is a link or a device, not a file.';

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

export function withinLimit(bytes: Bytes): AsyncGenerator<Uint8Array> {
  let total = 0;
  return counted(bytes, (count) => {
    if ((total += count) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  });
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

/** All that is directly in a folder, or undefined for a file. */
export async function listFolder(folder: InputFile): Promise<ListedFile[] | undefined> {
  if (!(await stat(folder.path)).isDirectory()) return undefined;
  const listed: ListedFile[] = [];
  for (const name of (await readdir(folder.path)).sort(compareText)) {
    const path = join(folder.path, name);
    const stats = await stat(path).catch(() => undefined);
    const obstacle = stats?.isDirectory() ? SUBFOLDER : stats?.isFile() ? undefined : NOT_A_FILE;
    listed.push({ path, name: join(folder.name, name), size: stats?.size ?? 0, obstacle });
  }
  return listed;
}

/** `onBytes` hears of what is read from the disk. */
export function fileBytes(
  { path, name, size }: ListedFile,
  onBytes: (count: number) => void,
  unpacking = new Unpacking(),
): Bytes {
  if (size > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  const stored = counted(createReadStream(path, { highWaterMark: CHUNK }), (count) => {
    unpacking.packed += count;
    onBytes(count);
  });
  return unpacked(name, stored, unpacking);
}

export async function* archiveMembers(
  file: ListedFile,
  onBytes: (count: number) => void,
): AsyncGenerator<TextStream> {
  const unpacking = new Unpacking();
  const member = (entry: string, read: TextStream['open'], obstacle?: string): TextStream => ({
    origin: `${file.name}/${entry}`,
    name: basename(entry),
    open: async () => unpacked(entry, await read(), unpacking),
    obstacle,
  });
  if (/\.zip$/i.test(file.name)) {
    const bytes = await readBytes(file);
    unpacking.packed = bytes.length;
    const zip = await openZip(bytes, unpacking);
    for (const entry of zip.names.sort(compareText)) {
      yield member(entry, async () => [await zip.read(entry)]);
      onBytes(bytes.length / zip.names.length);
    }
    return;
  }
  for await (const entry of fromTar(through(fileBytes(file, onBytes, unpacking), extract()))) {
    const { type, name, size = 0 } = entry.header;
    unpacking.addMember();
    // A reader that gives up on this member must not end the archive, so it gets no way to close the stream.
    const chunks = fromTar(entry as AsyncIterable<Uint8Array>);
    const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    const obstacle = type !== 'file' ? NOT_A_FILE : size > LIMITS.fileBytes ? TOO_LARGE : undefined;
    if (type !== 'directory') yield member(name, () => unclosable, obstacle);
    while (!(await chunks.next()).done);
  }
}
