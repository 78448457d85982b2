import { distancesOfList, wordSet } from '../test/word-sets.ts';
import { bestSeconds, compare, data, limit, peer, stammbaum } from './harness.ts';

export default async function benchWords(): Promise<void> {
  const list = await wordSet('iecor');
  const languages = list.languages.filter(({ cells }) => cells.flat().some(({ segments }) => segments));
  // Some pairs have no concept in common, which the peer leaves undefined. Each gets a made-up one.
  const whole = {
    ...list,
    concepts: [...list.concepts, { label: 'more' }],
    languages: languages.map((variety) => ({
      ...variety,
      cells: [...variety.cells, [{ text: 'a', segments: 'a' }]],
    })),
  };
  compare(
    `LDND of ${languages.length} IE-CoR languages, on one core`,
    await bestSeconds(3, () => distancesOfList(whole, { distance: 'ldnd', sounds: 'segments' })),
    peer('ldnd.py', data('wordlists/iecor/forms.csv.gz'))?.rapidfuzz,
    3,
  );
  limit('IE-CoR, from folder to supported tree', stammbaum('words', data('wordlists/iecor')).seconds, 's', {
    under: 3,
  });
  const asjp = stammbaum('words', data('wordlists/asjp/lists.txt.gz'), '--threads', 2, '--out', 'files');
  limit('All 4,336 ASJP lists, on two threads', asjp.seconds, 's', { under: 120 });
  limit('The same, memory', asjp.megabytes, 'MB', { under: 2048 });
}
