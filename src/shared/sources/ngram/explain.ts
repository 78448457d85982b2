import { encode } from '../text/alphabet.ts';
import { heaviest, type TextTrait } from '../text/explain.ts';
import { symbolsOf, totalsOf } from './counts.ts';
import type { NgramProfiles } from './ngrams.ts';
import { FORMS, respell, type Spelling } from './spellings.ts';
import { wordsOf, type NgramText } from './words.ts';

const write = (symbols: number[], alphabet: string): string =>
  symbols.map((symbol) => (symbol ? alphabet[symbol] : '_')).join('');

/**
 * The n-grams, of the profiles' last part, that a clade's members share with each other more than with the rest: each one's term of the mean
 * overlap within the clade, less its term of the mean overlap across. Two rows make a pair.
 */
export function ngramsOfClade({ labels, alphabet, parts }: NgramProfiles, rows: number[]): TextTrait[] {
  const members = new Set(rows);
  const [inside, outside] = [rows.length, Math.max(1, labels.length - rows.length)];
  const part = parts.at(-1)!;
  const totals = totalsOf(part, labels.length);
  function sumsOf(gram: number): { roots: number[]; shares: number[] } {
    const [roots, shares] = [
      [0, 0],
      [0, 0],
    ];
    for (let k = part.starts[gram]; k < part.starts[gram + 1]; k++) {
      const share = part.counts[k] / totals[part.rows[k]];
      const side = members.has(part.rows[k]) ? 0 : 1;
      roots[side] += Math.sqrt(share);
      shares[side] += share;
    }
    return { roots, shares };
  }
  const scores = part.codes.map((_, gram) => {
    const { roots, shares } = sumsOf(gram);
    const score = (roots[0] ** 2 - shares[0]) / (inside - 1) - (roots[0] * roots[1]) / outside;
    return score > 1e-12 ? score : 0;
  });
  return heaviest(scores).map(({ index, weight }) => {
    const { shares } = sumsOf(index);
    const symbols = symbolsOf(part.codes[index], alphabet.length, part.n);
    return {
      letters: write(symbols, alphabet),
      weight,
      shares: [shares[0] / inside, shares[1] / outside],
    };
  });
}

/** So much of a text has its common words, and they are the best examples. */
const EXAMPLE_CHARACTERS = 100_000;
const COMMON_WORDS = 3000;

/** For each trait, a text's commonest word that has it, as the text writes it. */
export function exampleWords(
  { alphabet, parts }: NgramProfiles,
  traits: TextTrait[],
  text: NgramText,
  spelling?: Spelling,
): (string | undefined)[] {
  const { words, spell } = wordsOf({ ...text, text: text.text.slice(0, EXAMPLE_CHARACTERS) }, spelling);
  const counts = new Map<string, number>();
  for (const word of words.toLowerCase().split('\n')) counts.set(word, (counts.get(word) ?? 0) + 1);
  const common = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_WORDS)
    .map(([word]) => ({
      word,
      written: `_${write([...respell(encode(spell(word), alphabet), FORMS[parts.at(-1)!.form])], alphabet)}`,
    }));
  return traits.map(({ letters }) => common.find(({ written }) => written.includes(letters))?.word);
}
