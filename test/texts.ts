import { Random } from '../src/shared/random.ts';

/** Lines of a made-up language in which the `favourites` are a quarter of the letters. */
export function babble(favourites: string, lines = 120): string {
  const random = new Random(favourites);
  const pick = (letters: string): string => letters[random.below(letters.length)];
  const letter = (): string => pick(random.fraction() < 0.25 ? favourites : 'abcdefghijklmnopqrstuvwxyz');
  return Array.from({ length: lines }, () => `${Array.from({ length: 60 }, letter).join('')}\n`).join('');
}
