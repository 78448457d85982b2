import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../errors.ts';
import { formatCount, quote } from '../wording.ts';
import { countOf } from './cells.ts';

/** Web corpora have a stray NUL. Binary files, and UTF-16 read as something else, have many. */
const MOST_NULS = 0.01;
const WAY_OUT = 'Choose its encoding, or save it as UTF-8.';
const REMEDY = { flags: '--encoding NAME, such as windows-1252' };

/** Bytes that are not text in the chosen encoding. */
export class EncodingError extends InputError {}

/** `lines` came before this chunk, which may then begin inside a character. */
function invalidBytes(chunk: Uint8Array | undefined, encoding: string, lines: number): EncodingError {
  const lenient = new TextDecoder(encoding).decode(chunk);
  const at = Math.max(0, lenient.indexOf('\ufffd', lines ? 3 : 0));
  const before = lenient.slice(0, at);
  const line = lines + (countOf('\n', before) || countOf('\r', before)) + 1;
  const word = /\S*$/.exec(before.slice(-15))![0] + /^\S*/.exec(lenient.slice(at, at + 15))![0];
  const place = `Line ${formatCount(line)}${word ? `, at ${quote(word)},` : ''}`;
  return new EncodingError(
    lenient.slice(0, 1000).includes('\0')
      ? `It is a binary file, or text that is not in ${encoding.toUpperCase()}. ${WAY_OUT}`
      : `${place} is not in ${encoding.toUpperCase()}. ${WAY_OUT}`,
    REMEDY,
  );
}

/**
 * Turns one file's bytes into text, a chunk at a time; the last call has no chunk. The encoding is the one that a
 * byte-order mark announces, or else the user's, or else UTF-8. It is never guessed, and nothing is garbled.
 */
export function textDecoder(encoding = 'utf-8'): (chunk?: Uint8Array) => string {
  if (!normalizeEncoding(encoding) || normalizeEncoding(encoding) === 'replacement')
    throw new InputError(`There is no encoding called ${quote(encoding)}.`);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const seen = { lines: 0, characters: 0, nuls: 0 };
  return (chunk) => {
    decoder ??= new TextDecoder((chunk && getBOMEncoding(chunk)) ?? encoding, { fatal: true });
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw invalidBytes(chunk, decoder.encoding, seen.lines);
    }
    seen.lines += countOf('\n', text);
    seen.characters += text.length;
    seen.nuls += countOf('\0', text);
    if (seen.nuls > MOST_NULS * seen.characters)
      throw new EncodingError(`It is a binary file, or UTF-16 with no byte-order mark. ${WAY_OUT}`, {
        flags: '--encoding utf-16le',
      });
    return text;
  };
}

/** A whole file, as `textDecoder` reads it. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const decode = textDecoder(encoding);
  const text = decode(bytes) + decode();
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  return text;
}
