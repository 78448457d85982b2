import type { Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { Random } from '../../random.ts';
import { tallyReplicates, type Replicates } from '../text/replicates.ts';
import { forNgrams, numbering } from './counts.ts';
import { ngramDistances, type NgramProfiles } from './ngrams.ts';

/** As many as the networks' five folds have. */
const BLOCKS = 50;

/** By text and block: holders and their counts in that block, in turn. */
function countBlocks(part: NgramProfiles['parts'][number], base: number): Uint32Array[][] {
  const { idOf } = numbering(base ** part.n);
  const next: number[] = [];
  part.codes.forEach((code, gram) => (next[idOf(code)] = part.starts[gram]));
  const counters = new Uint32Array(part.rows.length);
  return part.texts.map((symbols, row) => {
    const endOf = (block: number): number =>
      block && symbols.indexOf(0, Math.ceil((block * symbols.length) / BLOCKS) - 1) + 1;
    return Array.from({ length: BLOCKS }, (_, block) => {
      const found: number[] = [];
      forNgrams(symbols.subarray(endOf(block), endOf(block + 1)), base, part.n, (code) => {
        const id = idOf(code);
        while (part.rows[next[id]] < row) next[id]++;
        if (counters[next[id]]++ === 0) found.push(next[id]);
      });
      const counts = new Uint32Array(2 * found.length);
      found.forEach((holder, k) => {
        counts[2 * k] = holder;
        counts[2 * k + 1] = counters[holder];
        counters[holder] = 0;
      });
      return counts;
    });
  });
}

/**
 * Support from drawing each language's blocks of text with replacement. It shows whether there was enough
 * text, and each replicate costs as much as the distances did. `tell` hears the share that is done.
 */
export function resampleNgramText(
  profiles: NgramProfiles,
  plan: Replicates,
  tree: Dendrogram,
  tell: (share: number) => void = () => {},
): Support {
  const blocks = profiles.parts.map((part) => countBlocks(part, profiles.alphabet.length));
  const parts = profiles.parts.map((part) => ({ ...part, counts: part.counts.slice() }));
  const randoms = profiles.labels.map((label) => new Random(plan.seed, 'text', label));
  return tallyReplicates(plan, tree, (replicate) => {
    tell(replicate / plan.replicates);
    for (const { counts } of parts) counts.fill(0);
    randoms.forEach((random, row) => {
      const times = new Uint8Array(BLOCKS);
      for (let k = 0; k < BLOCKS; k++) times[random.below(BLOCKS)]++;
      parts.forEach(({ counts }, part) =>
        blocks[part][row].forEach((block, b) => {
          for (let k = 0; times[b] && k < block.length; k += 2) counts[block[k]] += times[b] * block[k + 1];
        }),
      );
    });
    return ngramDistances({ ...profiles, parts }).values;
  });
}
