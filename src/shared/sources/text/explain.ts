import { range, sum } from '../../arrays.ts';
import { contrast, type LetterFrequencies } from './letter-frequencies.ts';

/** A letter or n-gram that helps to account for a clade or a pair. */
export interface TextTrait {
  /** With _ for the edge of a word. */
  letters: string;
  /** Its part of all that speaks for the clade, or of the pair's difference. */
  weight: number;
  /** Its share of the text inside the clade and outside it, or in the pair's first and second language. */
  shares: [number, number];
  /** Words of the members in which it occurs. */
  examples?: { row: number; word: string }[];
}

/** What accounts for a clade or a pair: n-grams, or for networks letters, and those that tell a pair apart. */
export interface TextExplanation {
  ngrams?: TextTrait[];
  letters?: TextTrait[];
  differences?: TextTrait[];
}

const MOST_TRAITS = 12;

/** The highest scores above zero, as parts of all those. */
export function heaviest(scores: ArrayLike<number>): { index: number; weight: number }[] {
  const positive = range(scores.length).filter((index) => scores[index] > 0);
  const total = sum(positive.map((index) => scores[index]));
  return positive
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, MOST_TRAITS)
    .map((index) => ({ index, weight: scores[index] / total }));
}

/** The letters whose frequencies tell a pair apart. */
export const lettersOfPair = ({ letters, shares }: LetterFrequencies, a: number, b: number): TextTrait[] =>
  heaviest(letters.map((_, k) => contrast(shares[a][k], shares[b][k]))).map(({ index, weight }) => ({
    letters: letters[index],
    weight,
    shares: [shares[a][index], shares[b][index]],
  }));

/** The letters in which a clade's members differ more from the other languages than from each other. */
export function lettersOfClade({ letters, shares }: LetterFrequencies, rows: number[]): TextTrait[] {
  const others = range(shares.length).filter((row) => !rows.includes(row));
  if (others.length === 0) return [];
  const meanShare = (some: number[], k: number): number =>
    sum(some.map((row) => shares[row][k])) / some.length;
  const total = (some: number[], k: number): number =>
    sum(rows.map((a) => sum(some.map((b) => contrast(shares[a][k], shares[b][k])))));
  const scores = letters.map(
    (_, k) => total(others, k) / others.length - total(rows, k) / Math.max(1, rows.length - 1),
  );
  return heaviest(scores).map(({ index, weight }) => ({
    letters: letters[index],
    weight,
    shares: [meanShare(rows, index), meanShare(others, index)],
  }));
}
