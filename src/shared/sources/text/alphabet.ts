/** The paper's alphabet. A letter's place in it is its symbol. */
export const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** A run's alphabet: the paper's, and any other letters that its corpora kept. */
export function alphabetOf(alphabets: string[]): string {
  const letters = [...new Set(alphabets.join(''))].sort();
  return letters.every((letter) => LATIN.includes(letter)) ? LATIN : letters.join('');
}
