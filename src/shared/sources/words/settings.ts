import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { USUAL_REPLICATES } from '../../runs/tests.ts';
import { formatCount } from '../../wording.ts';
import type { WordList } from './word-list.ts';

export const WORD_DISTANCES = {
  cognates: 'shared cognates',
  ldn: 'LDN',
  ldnd: 'LDND',
} as const;
export type WordDistance = keyof typeof WORD_DISTANCES;

export const SOUNDS = { classes: 'sound classes', segments: 'segments as written' } as const;
export const LOANS = { in: 'counted', out: 'left out' } as const;

const oneOf = <Key extends string>(choices: Record<Key, string>): z.ZodEnum<{ [K in Key]: K }> =>
  z.enum(Object.keys(choices) as Key[]);

/** What decides a word list's distances. `sounds` makes no difference to shared cognates. */
export const wordSettingsSchema = z.object({
  distance: oneOf(WORD_DISTANCES),
  sounds: oneOf(SOUNDS),
  loans: oneOf(LOANS),
});
export type WordSettings = z.infer<typeof wordSettingsSchema>;

/** Whether most of its forms have been put into cognate sets. */
export function isJudged({ languages }: WordList): boolean {
  let lead = 0;
  for (const { cells } of languages)
    for (const forms of cells) for (const { sets } of forms) lead += sets ? 1 : -1;
  return lead > 0;
}

/** The settings for this list, but for those that are `given`. ASJP leaves out its loans, and its symbols are classes already. */
export function usualSettings(list: WordList, given: Partial<WordSettings> = {}): WordSettings {
  const isAsjp = list.notation === 'asjp';
  const distance = given.distance ?? (isJudged(list) ? 'cognates' : 'ldnd');
  return {
    distance,
    sounds: isAsjp ? 'segments' : (given.sounds ?? (distance === 'ldn' ? 'segments' : 'classes')),
    loans: given.loans ?? (isAsjp ? 'out' : 'in'),
  };
}

/** Up to this many languages, a tree gets its support unasked. */
export const MOST_SUPPORTED = 500;

/** Resampling holds a number for each pair of languages and each concept. */
const MOST_RESAMPLED = 1e8;
const canResample = (languages: number, concepts: number): boolean =>
  ((languages * (languages - 1)) / 2) * concepts <= MOST_RESAMPLED;

export function checkResampling(languages: number, concepts: number): void {
  if (canResample(languages, concepts)) return;
  const most = Math.floor(0.5 + Math.sqrt(0.25 + (2 * MOST_RESAMPLED) / concepts));
  const sentence = `With ${formatCount(concepts)} concepts, the bootstrap takes at most ${formatCount(most)} languages.`;
  throw new InputError(sentence, { fields: { bootstrap: sentence } });
}

export const usualBootstrap = (languages: number, concepts = 0): number =>
  languages <= MOST_SUPPORTED && canResample(languages, concepts) ? USUAL_REPLICATES : 0;
