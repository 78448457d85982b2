import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { mirrored, type DistanceMatrix } from '../../../../shared/analysis/matrices/matrix.ts';
import { range, sum } from '../../../../shared/arrays.ts';
import { cognateDistances } from '../../../../shared/sources/words/cognates.ts';
import { coverageOf } from '../../../../shared/sources/words/coverage.ts';
import type { Evidence } from '../../../../shared/sources/words/evidence.ts';
import { blockMeasurer, blocksOf, packWords } from '../../../../shared/sources/words/levenshtein.ts';
import type { WordDistance } from '../../../../shared/sources/words/settings.ts';
import { builtFile } from '../../../installation.ts';

/** The comparisons of words that repay starting a thread. */
const THREAD_COST = 2e8;

/** The same to the last bit on any number of threads. */
export async function wordDistances(
  labels: string[],
  evidence: Evidence,
  distance: WordDistance,
  threads: number,
  tell?: (share: number) => void,
): Promise<DistanceMatrix> {
  const coverage = coverageOf(evidence);
  if ('sets' in evidence) return cognateDistances(labels, evidence.sets, coverage, tell);
  const divided = distance === 'ldnd';
  const packed = packWords(evidence.words, evidence.codes, coverage);
  const blocks = blocksOf(coverage, divided);
  const total = sum(blocks.map(({ cost }) => cost));
  const count = Math.min(threads, blocks.length, Math.floor(total / THREAD_COST));
  const size = labels.length;
  const values = new Float64Array(size * size);
  let done = 0;

  async function work(): Promise<void> {
    const worker =
      count > 1 && new Worker(builtFile('main/words-worker.cjs'), { workerData: { packed, divided } });
    const measure = worker ? undefined : blockMeasurer(packed, divided);
    for (let block; (block = blocks.shift());) {
      if (worker) worker.postMessage(block);
      const rows: Float64Array = worker ? (await once(worker, 'message'))[0] : measure!(block);
      for (let row = block.from, at = 0; row < block.to; row++, at += size)
        values.set(rows.subarray(at + row + 1, at + size), row * size + row + 1);
      tell?.((done += block.cost) / total);
    }
    if (worker) await worker.terminate();
  }
  await Promise.all(range(Math.max(1, count)).map(work));
  return mirrored(labels, values);
}
