import unidecode from 'unidecode';

/** Common letters that unidecode drops or turns into punctuation, by what they usually stand for. */
const ADDITIONS: Record<string, string> = {
  a: 'ʌъاأآةىאܐⱥ',
  e: 'əǝәېעعܥ',
  i: 'إ',
  o: 'ᴐอອ',
  u: 'ᵾ',
  g: 'ӻ',
  h: 'ӿຮ',
  l: 'ൽൾ',
  n: 'ӊൻൺ',
  r: 'ർ',
  t: 'ৎ',
  w: 'ԝ',
};
const ADDED = new Map(Object.entries(ADDITIONS).flatMap(([to, from]) => [...from].map((one) => [one, to])));

const toLatin = (character: string): string =>
  (ADDED.get(character) ?? unidecode(character)).toLowerCase().replace(/[^a-z]/g, '');

/** What a character contributes: its spelling in a-z, and whether it counts as a letter of the source. */
interface Spelling {
  codes: number[];
  isLetter: boolean;
}

function spell(character: string): Spelling {
  const kept = /[\p{L}\p{M}]/u.test(character);
  // Lower case first, so that case never matters; Cherokee's table, though, has only its capitals.
  const latin = kept ? toLatin(character.toLowerCase()) || toLatin(character.toUpperCase()) : '';
  return { codes: Array.from(latin, (letter) => letter.charCodeAt(0)), isLetter: /\p{L}/u.test(character) };
}

export interface Transliteration {
  /** The letters of each line that has any, each followed by a line feed. */
  lines: string;
  letters: number;
  sentences: number;
  /** The share of the source's letters that have no spelling in a-z. */
  lostShare: number;
}

const LINE_FEED = 10;
const isLineEnd = (code: number): boolean =>
  code === LINE_FEED || code === 13 || code === 0x2028 || code === 0x85;
const spellings = new Array<Spelling | undefined>(0x10000);
const rareSpellings = new Map<number, Spelling>();

function spellingOf(code: number): Spelling {
  if (code <= 0xffff) return (spellings[code] ??= spell(String.fromCharCode(code)));
  if (!rareSpellings.has(code)) rareSpellings.set(code, spell(String.fromCodePoint(code)));
  return rareSpellings.get(code)!;
}

/** The paper's preparation: letters only, in lower-case a-z. */
export function transliterate(source: string): Transliteration {
  const text = `${source.normalize('NFC')}\n`;
  let out = new Uint8Array(text.length + 64);
  let length = 0;
  let sentences = 0;
  let seen = 0;
  let lost = 0;
  for (let at = 0; at < text.length; at++) {
    if (length + 32 > out.length) {
      const larger = new Uint8Array(2 * out.length);
      larger.set(out);
      out = larger;
    }
    const code = text.codePointAt(at)!;
    if (code > 0xffff) at++;
    if (isLineEnd(code)) {
      if (length === 0 || out[length - 1] === LINE_FEED) continue;
      out[length++] = LINE_FEED;
      sentences++;
      continue;
    }
    const { codes, isLetter } = spellingOf(code);
    for (let k = 0; k < codes.length; k++) out[length++] = codes[k];
    if (isLetter) {
      seen++;
      if (codes.length === 0) lost++;
    }
  }
  const lines = new TextDecoder().decode(out.subarray(0, length));
  return { lines, letters: length - sentences, sentences, lostShare: seen ? lost / seen : 0 };
}
