import { unzipSync } from 'fflate';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** A zip's files, unpacked one at a time and only into memory. */
export function openZip(bytes: Uint8Array): { names: string[]; read(name: string): Uint8Array } {
  function unzip(wanted: (name: string, size: number) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(bytes, { filter: ({ name, originalSize }) => wanted(name, originalSize) });
    } catch {
      throw new InputError('It is a damaged zip or xlsx file.');
    }
  }
  const names: string[] = [];
  let total = 0;
  unzip((name, size) => {
    total += size;
    if (!/\/$|(^|\/)(__MACOSX\/|\._)/.test(name)) names.push(name);
    return false;
  });
  if (total > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  return { names, read: (name) => unzip((other) => other === name)[name] };
}
