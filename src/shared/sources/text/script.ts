/** Unicode's names. Japanese mixes three, and is taken as one script below. */
const SCRIPTS =
  `Latin Cyrillic Arabic Devanagari Greek Hebrew Han Hiragana Katakana Hangul Ethiopic Armenian Georgian
  Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Khmer Myanmar Tibetan Mongolian
  Syriac Thaana Tifinagh Canadian_Aboriginal Cherokee Yi Vai Nko Adlam Coptic Gothic Runic Ogham Glagolitic Javanese
  Balinese Sundanese Buginese Tagalog Tai_Tham Tai_Viet Tai_Le New_Tai_Lue Chakma Grantha Ol_Chiki Meetei_Mayek Lisu
  Samaritan Mandaic Avestan Cuneiform Bopomofo`.split(/\s+/);

const ANY_SCRIPT = new RegExp(SCRIPTS.map((name) => `(\\p{Script=${name}})`).join('|'), 'u');

/** So many characters, evenly spread, settle a text's script. */
const SAMPLE = 20_000;

function scriptOfLetter(letter: string): string {
  const found = ANY_SCRIPT.exec(letter);
  return found ? SCRIPTS[found.indexOf(letter, 1) - 1].replaceAll('_', ' ') : 'Other';
}

/** The script of most of a text's letters, before any transliteration. */
export function scriptOf(text: string): string {
  const letters = new Map<number, number>();
  for (let at = 0, step = Math.ceil(text.length / SAMPLE); at < text.length; at += step) {
    const code = text.codePointAt(at)!;
    letters.set(code, (letters.get(code) ?? 0) + 1);
  }
  const counts = new Map<string, number>();
  for (const [code, count] of letters) {
    const letter = String.fromCodePoint(code);
    if (!/\p{L}/u.test(letter)) continue;
    const script = scriptOfLetter(letter).replace(/Hiragana|Katakana/, 'Japanese');
    counts.set(script, (counts.get(script) ?? 0) + count);
  }
  const [[script] = ['Other']] = [...counts].sort((a, b) => b[1] - a[1]);
  return script === 'Han' && 5 * (counts.get('Japanese') ?? 0) > counts.get('Han')! ? 'Japanese' : script;
}

/** A corpus of 0.2.0 has no script on record, and its first sentences stand for it. */
export const scriptOfCorpus = ({
  script,
  examples,
}: {
  script?: string;
  examples: [string, string][];
}): string => script ?? scriptOf(examples.map(([written]) => written).join(' '));

export const alphabetName = ({ native }: { native: boolean }): string => (native ? 'its own' : 'a-z');
