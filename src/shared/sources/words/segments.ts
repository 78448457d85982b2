// How a written form is cut into segments.
import type { Form, Notation } from './word-list.ts';

/** Stress, length of pause, and the marks between syllables, morphemes and words. */
const NOT_SOUNDS = /^[+_#.\-=‿|‖◦·ˈˌ∅]+$/;

/** The pairs of letters that stand for one affricate, with or without a tie. */
const AFFRICATE = '(?:t[sʃɕʂɬ]|d[zʒʑʐɮ]|ʈʂ|ɖʐ)';
const TIED = String.raw`\p{L}\p{M}*[\u0361\u035c]\p{M}*\p{L}`;
const BASE = String.raw`[^\P{L}\p{Lm}]`;
/** What follows a letter and belongs to it: diacritics, length, and raised letters such as ʰ and ʷ. */
const MODIFIERS = String.raw`(?:(?![ˈˌ]|[ⁿᵐᵑ]${BASE})[\p{M}\p{Lm}:˞'’])*`;
const TONE = String.raw`[\p{N}˥-˩]+`;
const IPA_SEGMENT = new RegExp(`[ⁿᵐᵑˀʰ]?(?:${TIED}|${AFFRICATE}|${BASE})${MODIFIERS}|${TONE}`, 'gu');

/** A tone that is written after its syllable is a segment. Stress marks, spaces and punctuation are passed over. */
const segmentIpa = (text: string): string[] =>
  text.replaceAll('g', 'ɡ').normalize('NFD').match(IPA_SEGMENT)?.map(tidy) ?? [];

const tidy = (segment: string): string =>
  segment
    .replace(/[\u0361\u035c]/, '')
    .replace(':', 'ː')
    .normalize('NFC');

/** Each letter with its accents, in lower case. An apostrophe often writes a glottal stop, and counts. */
const segmentSpelling = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/[’‘ʼʻ]/g, "'")
    .match(/[\p{L}']\p{M}*/gu) ?? [];

/** ~ joins the two symbols before it and $ the three; * and " modify the one before (Brown et al. 2008). */
function segmentAsjp(text: string): string[] {
  const symbols: string[] = [];
  for (const symbol of text.replaceAll(' ', '')) {
    const joined = { '~': 2, $: 3, '*': 1, '"': 1 }[symbol];
    symbols.push(joined ? symbols.splice(-joined).join('') + symbol : symbol);
  }
  return symbols;
}

/** In a file's segments, x/y is written x and read as y. */
const givenSegments = (segments: string): string[] =>
  segments
    .split(' ')
    .map((segment) => (segment.includes('/') ? segment.slice(segment.indexOf('/') + 1) : segment))
    .filter((segment) => segment && !NOT_SOUNDS.test(segment));

const SEGMENTERS: Record<Notation, (text: string) => string[]> = {
  // Its other forms may well be in the ordinary spelling.
  segmented: () => [],
  ipa: segmentIpa,
  spelling: segmentSpelling,
  asjp: segmentAsjp,
};

/** The segments by which a form is compared. None, if it takes no part in comparing sounds. */
export const segmentsOf = ({ text, segments }: Form, notation: Notation): string[] =>
  segments === undefined ? SEGMENTERS[notation](text) : givenSegments(segments);
