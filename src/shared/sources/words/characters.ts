import {
  singleStates,
  UNKNOWN_CELL,
  type Character,
  type Characters,
} from '../../analysis/characters/characters.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { formatCount } from '../../wording.ts';
import { setsIn } from './evidence.ts';
import type { WordSettings } from './settings.ts';
import type { WordList } from './word-list.ts';

/** Each cognate set is present or absent, and unknown in a language that has no judged form for its concept. */
export function cognateCharacters(
  { languages, concepts }: WordList,
  settings: Pick<WordSettings, 'loans'>,
): Characters {
  const characters: Character[] = [];
  const [states, sets] = [['absent', 'present'], singleStates(2)];
  concepts.forEach(({ label: concept }, at) => {
    const judged = languages.map(({ cells }) => setsIn(cells[at], settings));
    const blank = Int16Array.from(judged, ({ length }) => (length ? 0 : UNKNOWN_CELL));
    const bySet = new Map<string, Character>();
    judged.forEach((own, row) => {
      for (const set of own) {
        if (!bySet.has(set)) {
          const name = languages[row].cells[at].find((form) => form.sets?.includes(set))!.text;
          const label = `${concept} ${set}`;
          bySet.set(set, { label, name: name && `(${name})`, states, sets, cells: blank.slice() });
        }
        bySet.get(set)!.cells[row] = 1;
      }
    });
    characters.push(...bySet.values());
    if (characters.length * languages.length > LIMITS.cognateCells)
      throw new InputError(
        `The languages times the cognate sets come to more than ${formatCount(LIMITS.cognateCells)}, which is the limit.`,
      );
  });
  if (characters.length === 0)
    throw new InputError('This word list has no cognate sets, and so no characters.');
  return {
    noun: 'cognate set',
    characters,
    coding: ['Each cognate set is present or absent, so one word replacing another is two steps.'],
  };
}
