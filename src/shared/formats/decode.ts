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

/** Whether these bytes were written as UTF-8, even if a few are damaged. Nothing, if they are all ASCII. */
function isUtf8(chunk: Uint8Array): boolean | undefined {
  const text = new TextDecoder().decode(chunk, { stream: true });
  if (text.length === chunk.length && !text.includes('\ufffd')) return undefined;
  const invalid = countOf('\ufffd', text);
  return text.replace(/\p{ASCII}+/gu, '').length > 20 * invalid;
}

/**
 * Turns one file's bytes into text, a chunk at a time; the last call has no chunk. The encoding is UTF-8, or what a
 * byte-order mark announces. The user's `encoding` is for a file that is neither, so naming one garbles nothing.
 */
export function textDecoder(encoding = 'utf-8'): { (chunk?: Uint8Array): string; encoding: string } {
  const named = normalizeEncoding(encoding);
  if (!named || named === 'replacement')
    throw new InputError(`There is no encoding called ${quote(encoding)}.`);
  let settled: InstanceType<typeof TextDecoder> | undefined;
  const seen = { lines: 0, characters: 0, nuls: 0 };

  function encodingOf(chunk: Uint8Array): string | undefined {
    const marked = seen.characters === 0 && getBOMEncoding(chunk);
    if (marked || /^(utf|iso-2022)/.test(named!)) return marked || named!;
    const utf8 = isUtf8(chunk);
    return utf8 === undefined ? undefined : utf8 ? 'utf-8' : named!;
  }

  function decode(chunk?: Uint8Array): string {
    const found = !settled && chunk && encodingOf(chunk);
    if (found) settled = new TextDecoder((decode.encoding = found), { fatal: true });
    const decoder = settled ?? new TextDecoder();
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
  }
  decode.encoding = 'utf-8';
  return decode;
}

/** A whole file, as `textDecoder` reads it. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const decode = textDecoder(encoding);
  const text = decode(bytes) + decode();
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  return text;
}
