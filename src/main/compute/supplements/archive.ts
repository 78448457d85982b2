import { z } from 'zod';
import { InputError, messageOf } from '../../../shared/errors.ts';
import { FORMAT, PATHS } from '../../../shared/supplements/manifest.ts';
import { validated } from '../../../shared/validation/validate.ts';
import { quote } from '../../../shared/wording.ts';
import { isZip, openZip } from '../reading/zip.ts';
import { sha256 } from './findings.ts';

/** Several times what the largest run has. */
const MOST_FILES = 5000;
const MOST_MANIFEST_BYTES = 16 * 2 ** 20;

export const damaged = (cause: string): InputError => new InputError(`The supplement is damaged: ${cause}`);

export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export function parseJson<T>(path: string, text: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw damaged(`${path} is not JSON.`);
  }
  try {
    return validated(schema, value);
  } catch (error) {
    throw damaged(`${path} is not as Stammbaum wrote it. ${messageOf(error)}`);
  }
}

/** A supplement's files by their paths, each checked against its hash. None of them touches the disk. */
export async function openArchive(bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  const zip = isZip(bytes) ? await openZip(bytes) : undefined;
  // Unpacking it and packing it again puts it in a folder.
  const found = zip?.names.find((name) => name.split('/').at(-1) === PATHS.manifest);
  if (!zip || !found) throw new InputError('It is not a Stammbaum supplement.');
  if (zip.names.length > MOST_FILES)
    throw new InputError(`It has more than the limit of ${MOST_FILES} files.`);
  const folder = found.slice(0, -PATHS.manifest.length);
  function read(path: string): Promise<Uint8Array> {
    if (!zip!.names.includes(folder + path)) throw damaged(`it lacks ${quote(path)}.`);
    return zip!.read(folder + path);
  }

  const manifest = await read(PATHS.manifest);
  if (manifest.length > MOST_MANIFEST_BYTES) throw damaged(`${PATHS.manifest} is far too large.`);
  if (parseJson(PATHS.manifest, textOf(manifest), z.object({ format: z.int() })).format > FORMAT)
    throw new InputError('A newer Stammbaum saved this supplement. Update Stammbaum to open it.');

  const files = new Map<string, Uint8Array>();
  for (const [, hash, path] of textOf(await read(PATHS.checksums)).matchAll(/^(\w+) [ *](.+)/gm)) {
    if (files.has(path)) throw damaged(`${PATHS.checksums} lists ${quote(path)} twice.`);
    files.set(path, await read(path));
    if (sha256(files.get(path)!) !== hash) throw damaged(`${quote(path)} has changed since it was saved.`);
  }
  return files;
}
