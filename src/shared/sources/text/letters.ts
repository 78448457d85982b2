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

function spell(character: string): string {
  if (!/[\p{L}\p{M}]/u.test(character)) return '';
  // Lower case first, so that case never matters; Cherokee's table, though, has only its capitals.
  return toLatin(character.toLowerCase()) || toLatin(character.toUpperCase());
}

export interface Transliteration {
  /** The letters of each line that has any, each followed by a line feed. */
  lines: string;
  letters: number;
  sentences: number;
  /** The source's letters, and those of them that have no spelling. */
  seen: number;
  lost: number;
}

const LINE_FEED = 10;
const LINE_ENDS = [LINE_FEED, 13, 0x85, 0x2028];

/** Each character's spelling, and whether it counts as a letter of the source, worked out when first met. */
const spellings = new Map<number, { latin: string; isLetter: boolean }>();
/** For the common cases: a letter's one code in a-z, or NOTHING for what is neither a letter nor spelled. */
const shortcuts = new Uint8Array(0x10000);
const NOTHING = 1;

function spellingOf(code: number): { latin: string; isLetter: boolean } {
  if (!spellings.has(code)) {
    const character = String.fromCodePoint(code);
    const [latin, isLetter] = [spell(character), /\p{L}/u.test(character)];
    spellings.set(code, { latin, isLetter });
    if (latin.length === Number(isLetter) && !/\p{Surrogate}/u.test(character))
      shortcuts[code] = isLetter ? latin.charCodeAt(0) : NOTHING;
  }
  return spellings.get(code)!;
}

/** The paper's preparation: letters only, in lower-case a-z. */
export function transliterate(source: string): Transliteration {
  const text = source.normalize('NFC');
  // There is always room for one code for each character still to come, and a last line feed.
  let out = new Uint8Array(text.length + 1);
  let length = 0;
  let sentences = 0;
  let seen = 0;
  let lost = 0;
  for (let at = 0; at <= text.length; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : LINE_FEED;
    const shortcut = shortcuts[unit];
    if (shortcut !== 0) {
      const kept = Number(shortcut !== NOTHING);
      out[length] = shortcut;
      length += kept;
      seen += kept;
    } else if (LINE_ENDS.includes(unit)) {
      if (length === 0 || out[length - 1] === LINE_FEED) continue;
      out[length++] = LINE_FEED;
      sentences++;
    } else {
      const code = text.codePointAt(at)!;
      if (code > 0xffff) at++;
      const { latin, isLetter } = spellingOf(code);
      const needed = length + latin.length + text.length - at;
      if (needed > out.length) {
        const larger = new Uint8Array(Math.ceil(1.5 * needed));
        larger.set(out);
        out = larger;
      }
      for (let k = 0; k < latin.length; k++) out[length++] = latin.charCodeAt(k);
      seen += Number(isLetter);
      lost += Number(isLetter && latin === '');
    }
  }
  const lines = new TextDecoder().decode(out.subarray(0, length));
  return { lines, letters: length - sentences, sentences, seen, lost };
}
