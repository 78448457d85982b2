import type { FileEntry } from '@zip.js/zip.js';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import { Unpacking } from './unpacking.ts';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

export interface Zip {
  names: string[];
  read(name: string): Promise<Uint8Array>;
}

function refuse(error: unknown): never {
  throw error instanceof InputError ? error : new InputError('It is a damaged zip or xlsx file.');
}

/** A zip's files, checked against their CRCs, unpacked only into memory, and never past the sizes that it declares. */
export async function openZip(bytes: Uint8Array, unpacking = new Unpacking(bytes.length)): Promise<Zip> {
  const { ZipReader, Uint8ArrayReader, Uint8ArrayWriter } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  // A Buffer's `slice` shares memory, which the reader doesn't expect.
  const reader = new ZipReader(
    new Uint8ArrayReader(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)),
    {
      checkCrc32: true,
      useWebWorkers: false,
      // Some writers of xlsx let a file's two headers differ. No name reaches the disk, so none is unsafe.
      strictness: 'tolerant',
    },
  );
  const files = new Map<string, FileEntry>();
  let total = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if ((total += entry.uncompressedSize) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
      unpacking.addMember();
      unpacking.addBytes(entry.uncompressedSize);
      if (entry.encrypted) throw new InputError('It is locked with a password. Unpack it first.');
      const name = entry.filename.replaceAll('\\', '/');
      if (!entry.directory && !/(^|\/)(__MACOSX\/|\._)/.test(name)) files.set(name, entry);
    }
  } catch (error) {
    refuse(error);
  }
  return {
    names: [...files.keys()],
    read: (name) => files.get(name)!.getData(new Uint8ArrayWriter()).catch(refuse),
  };
}
