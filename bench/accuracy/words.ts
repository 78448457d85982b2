import { WORD_DISTANCES, type WordSettings } from '../../src/shared/sources/words/settings.ts';
import { scoreWords, WORD_SETS, wordSet } from '../../test/word-sets.ts';
import { printRow } from './scoring.ts';

const SETTINGS: Pick<WordSettings, 'distance' | 'sounds'>[] = [
  { distance: 'cognates', sounds: 'classes' },
  { distance: 'ldnd', sounds: 'classes' },
  { distance: 'ldnd', sounds: 'segments' },
  { distance: 'ldn', sounds: 'segments' },
];

export async function wordAccuracy(): Promise<void> {
  const lists = await Promise.all(Object.values(WORD_SETS).map(wordSet));
  printRow('', Object.keys(WORD_SETS));
  for (const linkage of ['nj', 'average'] as const) {
    for (const settings of SETTINGS) {
      const scores = await Promise.all(lists.map((list) => scoreWords(list, settings, linkage)));
      const { distance, sounds } = settings;
      printRow(
        `${WORD_DISTANCES[distance]}${distance === 'cognates' ? '' : ` of ${sounds}`}, ${linkage}`,
        scores.map((scored) => (scored ? `${scored.score.toFixed(3)} (${scored.languages})` : '-')),
      );
    }
  }
}
