import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import { mostUnpacked, TOO_PACKED } from './unpacking.ts';

/** `name` is what the user calls it; an upload lies elsewhere. */
export interface InputFile {
  path: string;
  name: string;
}

/** A file's bytes, unpacked if its name ends in .gz. */
export async function readBytes({ path, name }: InputFile): Promise<Buffer> {
  const stats = await stat(path);
  if (stats.size > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  // A pipe has no size, and may have no end.
  const bytes = await (stats.isFile()
    ? readFile(path)
    : buffer(createReadStream(path, { end: LIMITS.fileBytes })));
  if (bytes.length > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  return /\.gz$/i.test(name) && bytes.length > 0 ? gunzipped(bytes) : bytes;
}

export function gunzipped(bytes: Uint8Array): Promise<Buffer> {
  const most = Math.min(LIMITS.fileBytes, mostUnpacked(bytes.length));
  return promisify(gunzip)(bytes, { maxOutputLength: most, chunkSize: 2 ** 20 }).catch((error) => {
    if (error.code !== 'ERR_BUFFER_TOO_LARGE') throw error;
    throw new InputError(most < LIMITS.fileBytes ? TOO_PACKED : TOO_LARGE);
  });
}
