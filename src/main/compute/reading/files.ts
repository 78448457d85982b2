import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';

/** `name` is what the user calls it; an upload lies elsewhere. */
export interface InputFile {
  path: string;
  name: string;
}

/** A file's bytes, unpacked if its name ends in .gz. */
export async function readBytes({ path, name }: InputFile): Promise<Buffer> {
  if ((await stat(path)).size > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  const bytes = await readFile(path);
  if (!/\.gz$/i.test(name) || bytes.length === 0) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: LIMITS.fileBytes, chunkSize: 2 ** 20 }).catch(
    (error) => {
      throw error.code === 'ERR_BUFFER_TOO_LARGE' ? new InputError(TOO_LARGE) : error;
    },
  );
}
