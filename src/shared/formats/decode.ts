import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../errors.ts';
import { formatCount, quote } from '../wording.ts';
import { countOf } from './cells.ts';

/** Web corpora have a stray NUL. Binary files, and UTF-16 read as something else, have many. */
const MOST_NULS = 0.03;
const WAY_OUT = 'Choose its encoding, or save it as UTF-8.';
const REMEDY = { flags: '--encoding NAME, such as windows-1252' };

/** A run of them is padding, and counts as one. */
const countNuls = (text: string): number =>
  text.includes('\0') ? countOf('\0', text.replace(/\0{4,}/g, '\0')) : 0;

/** Bytes that are not text in the chosen encoding. */
export class EncodingError extends InputError {
  /** For a file whose encoding can't be chosen. */
  withoutChoice(): InputError {
    return new InputError(this.message.replace(WAY_OUT, 'Save it as UTF-8.'));
  }
}

/** R writes a character that the system's encoding lacks as <U+0259>, as it did on Windows until version 4.2. */
export const withoutREscapes = (text: string): string =>
  !text.includes('<U+')
    ? text
    : text.replace(/<U\+(?!00[0-7].>|D[89A-F])([0-9A-F]{4}|000[0-9A-F]{5})>/g, (_, code: string) =>
        String.fromCodePoint(parseInt(code, 16)),
      );

/**
 * Whether bytes are UTF-8, perhaps with a flaw; undefined where they are ASCII, which says nothing.
 * Text in an older encoding seldom forms a UTF-8 character by chance.
 */
function isUtf8(chunk: Uint8Array): boolean | undefined {
  const text = new TextDecoder().decode(chunk);
  // A file may hold the replacement character itself, and then comes back at its own length.
  const replaced = countOf('\ufffd', text);
  const flaws = replaced && new TextEncoder().encode(text).length !== chunk.length ? replaced : 0;
  // UTF-16 has NULs, and ISO 2022 has escapes.
  if (countNuls(text) > MOST_NULS * text.length || text.includes('\x1b$')) return false;
  if (flaws === 0 && text.length === chunk.length) return undefined;
  return flaws === 0 || text.replace(/[^\x80-\uffff]+/g, '').length > 2 * flaws;
}

/** `lines` came before this chunk, which may then begin inside a character. */
function invalidBytes(
  chunk: Uint8Array | undefined,
  encoding: string,
  lines: number,
  isFlawed: boolean,
): EncodingError {
  const lenient = new TextDecoder(encoding).decode(chunk);
  const at = Math.max(0, lenient.indexOf('\ufffd', lines ? 3 : 0));
  const before = lenient.slice(0, at);
  const line = lines + (countOf('\n', before) || countOf('\r', before)) + 1;
  const word = /\S*$/.exec(before.slice(-15))![0] + /^\S*/.exec(lenient.slice(at, at + 15))![0];
  const place = `Line ${formatCount(line)}${word ? `, at ${quote(word)},` : ''}`;
  // Another encoding would garble all the rest.
  if (isFlawed)
    return new EncodingError(`${place} is not in UTF-8, though the rest is. Mend it in a text editor.`);
  return new EncodingError(
    lenient.slice(0, 1000).includes('\0')
      ? `It is a binary file, or text that is not in ${encoding.toUpperCase()}. ${WAY_OUT}`
      : `${place} is not in ${encoding.toUpperCase()}. ${WAY_OUT}`,
    REMEDY,
  );
}

/** Takes a file's chunks in turn, and at the end none. */
export interface Decoder {
  (chunk?: Uint8Array): string;
  /** The one in use. */
  encoding: string;
}

/**
 * Turns one file's bytes into text. The encoding is the one that a byte-order mark announces, or else the user's,
 * or else UTF-8. It is never guessed, and a file in UTF-8 is never read as anything else, which would garble it.
 */
export function textDecoder(encoding = 'utf-8'): Decoder {
  if (!normalizeEncoding(encoding) || normalizeEncoding(encoding) === 'replacement')
    throw new InputError(`There is no encoding called ${quote(encoding)}.`);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let inUtf8: boolean | undefined;
  const seen = { lines: 0, characters: 0, nuls: 0 };
  const decode: Decoder = (chunk) => {
    if (!decoder && chunk) {
      const marked = seen.characters === 0 && getBOMEncoding(chunk);
      inUtf8 = marked ? marked === 'utf-8' : isUtf8(chunk);
      decode.encoding = marked || (inUtf8 === false ? normalizeEncoding(encoding)! : 'utf-8');
      if (inUtf8 !== undefined) decoder = new TextDecoder(decode.encoding, { fatal: true });
    }
    let text: string;
    try {
      text = (decoder ?? new TextDecoder()).decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw invalidBytes(chunk, decode.encoding, seen.lines, inUtf8 === true);
    }
    seen.lines += countOf('\n', text);
    seen.characters += text.length;
    seen.nuls += countNuls(text);
    if (seen.nuls > MOST_NULS * seen.characters)
      throw new EncodingError(`It is a binary file, or UTF-16 with no byte-order mark. ${WAY_OUT}`, {
        flags: '--encoding utf-16le',
      });
    return text;
  };
  decode.encoding = 'utf-8';
  return decode;
}

/** A whole file, as `textDecoder` reads it. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const decode = textDecoder(encoding);
  const text = withoutREscapes(decode(bytes) + decode());
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  return text;
}
