import { parentPort, workerData } from 'node:worker_threads';
import { blockMeasurer, type Block, type PackedWords } from '../../../../shared/sources/words/levenshtein.ts';

const { packed, divided } = workerData as { packed: PackedWords; divided: boolean };
const measure = blockMeasurer(packed, divided);
parentPort!.on('message', (block: Block) => {
  const rows = measure(block);
  parentPort!.postMessage(rows, [rows.buffer]);
});
