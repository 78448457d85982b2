import type { TreeMethod } from '../../analysis/trees/tree-methods.ts';
import { LATIN } from '../text/alphabet.ts';

/** One way to write the a-z words. */
export interface Form {
  /** Each group's letters are all written as its first. A doubled letter is then made single. */
  merged: string;
  /** As if they were not there. */
  silent: string;
  /** Not written either, but the letters on their two sides are no doubled letter. */
  unwritten: string;
}

const CONSONANT_CLASSES = 'kcqx sz pf';

/** `letters` are the transliteration as it is. */
export const FORMS = {
  letters: null,
  light: { merged: `${CONSONANT_CLASSES} uow ieyj`, silent: 'h', unwritten: '' },
  // Abjads write no short vowels and abugidas no a, and both use y and w or v for long ones.
  consonants: { merged: CONSONANT_CLASSES, silent: 'h', unwritten: 'aeiouyjwv' },
} satisfies Record<string, Form | null>;
export type FormName = keyof typeof FORMS;

/** Letters that unidecode spells so that they would fall in another class than their Latin counterparts. */
export const SOUND_RULES = 'х>h ҳ>h һ>h خ>h ח>h χ>h ц>c צ>c ץ>c щ>s ڠ>ng ݣ>ng ڭ>ng ڤ>p'.replaceAll(' ', '\n');

export const SPELLING_NAMES = ['combined', 'consonants', 'light', 'letters'] as const;
export type Spelling = (typeof SPELLING_NAMES)[number];

export const SPELLINGS: Record<
  Spelling,
  { forms: FormName[]; linkage: TreeMethod; name: string; explanation: string }
> = {
  combined: {
    forms: ['letters', 'light', 'consonants'],
    linkage: 'average',
    name: 'three spellings combined',
    explanation:
      'Letters as they are, similar letters merged, and consonants only: the most accurate within one script.',
  },
  consonants: {
    forms: ['consonants'],
    linkage: 'average',
    name: 'consonants only',
    explanation: 'Vowels are left out, so that alphabets, abjads and abugidas look alike.',
  },
  light: {
    forms: ['light'],
    linkage: 'average',
    name: 'similar letters merged',
    explanation: 'Letters that often spell one sound, such as c, k and q, or i, e and y, count as one.',
  },
  letters: {
    forms: ['letters'],
    linkage: 'nj',
    name: 'letters as they are',
    explanation: 'Each letter as it is transliterated, or as it stands where a text keeps its own alphabet.',
  },
};

/** Symbols are places in the alphabet, from 1. Every word ends in a 0, and none is empty. */
export function respell(symbols: Uint16Array, form: Form | null): Uint16Array {
  if (!form) return symbols;
  const [SILENT, UNWRITTEN] = [-1, -2];
  const groups = form.merged.split(' ');
  const table = Int8Array.from([
    0,
    ...[...LATIN].map((letter) => {
      if (form.silent.includes(letter)) return SILENT;
      if (form.unwritten.includes(letter)) return UNWRITTEN;
      return LATIN.indexOf(groups.find((group) => group.includes(letter))?.[0] ?? letter) + 1;
    }),
  ]);
  const out = new Uint16Array(symbols.length);
  let length = 0;
  for (let at = 0, previous = 0; at < symbols.length; at++) {
    const symbol = table[symbols[at]];
    if (symbol === SILENT || symbol === previous) continue;
    previous = symbol;
    if (symbol > 0 || (symbol === 0 && length > 0 && out[length - 1] > 0)) out[length++] = symbol;
  }
  return out.subarray(0, length);
}
