import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.ts';

/** UTF-8, or the UTF-16 that a byte-order mark announces. Anything else is refused, never garbled. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('It is a binary file, or text that is not in UTF-8. Save it as UTF-8 text.');
  }
  if (text.includes('\0')) {
    throw new InputError('It is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text.');
  }
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  return text;
}
