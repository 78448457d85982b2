import { sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { quote } from '../../wording.ts';

/** The letters of a text, and how often each occurs. */
export interface LetterCounts {
  alphabet: string;
  frequencies: number[];
}

/** The paper's alphabet. A letter's place in it is its symbol. */
export const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** A run's alphabet: the paper's, and any other letters that its corpora kept. */
export function alphabetOf(alphabets: string[]): string {
  const letters = [...new Set(alphabets.join(''))].sort();
  return letters.every((letter) => LATIN.includes(letter)) ? LATIN : letters.join('');
}

export function encode(text: string, alphabet: string): Uint16Array {
  const symbolOf = new Uint16Array(0x10000);
  for (let symbol = 0; symbol < alphabet.length; symbol++) symbolOf[alphabet.charCodeAt(symbol)] = symbol;
  const symbols = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) symbols[at] = symbolOf[text.charCodeAt(at)];
  return symbols;
}

/** Under this share of their letters in common, two texts meet only in stray names and abbreviations. */
const LEAST_SHARED = 0.05;

/** Texts with no letters in common are told apart every time, however alike their languages are. */
export function checkSharedLetters(texts: (LetterCounts & { label: string; native?: boolean })[]): void {
  const shares = texts.map(({ alphabet, frequencies }) => {
    const total = sum(frequencies);
    return new Map(frequencies.map((count, k) => [alphabet[k], count / total]));
  });
  texts.forEach((first, i) => {
    const j = texts.findIndex((second, j) => {
      if (j <= i || !(first.native || second.native)) return false;
      return (
        sum([...shares[i]].map(([letter, share]) => Math.min(share, shares[j].get(letter) ?? 0))) <
        LEAST_SHARED
      );
    });
    if (j < 0) return;
    const kept = [first, texts[j]].filter(({ native }) => native).map(({ label }) => quote(label));
    throw new InputError(
      `${quote(first.label)} and ${quote(texts[j].label)} are in alphabets that share no letters, or next to none, so their distance ` +
        `would say nothing of the languages. Import ${kept.join(' and ')} again, transliterated to a–z.`,
    );
  });
}
