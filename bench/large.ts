import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/shared/arrays.ts';
import { Random } from '../src/shared/random.ts';
import { inLibrary, limit, scratchFolder, stammbaum, type Timed } from './harness.ts';

const SIZE = 5000;

function matrixFile(between: (i: number, j: number) => string): string {
  const file = join(scratchFolder(), 'matrix.tsv');
  const rows = range(SIZE);
  appendFileSync(file, `\tL${rows.join('\tL')}\n`);
  for (const i of rows)
    appendFileSync(file, `L${i}\t${rows.map((j) => (i === j ? 0 : between(i, j))).join('\t')}\n`);
  return file;
}

function show(what: string, { seconds, megabytes }: Timed, mostSeconds: number, mostMegabytes: number): void {
  limit(what, seconds, 's', { under: mostSeconds });
  limit('', megabytes, 'MB', { under: mostMegabytes });
}

/** Whole commands at the limit of 5,000 languages: fifty families of points in eight dimensions, and then all ties. */
export function benchLarge(): void {
  const random = new Random(1, 'points');
  const centres = range(50).map(() => range(8).map(() => 2 * random.fraction()));
  const points = range(SIZE).map(() => centres[random.below(50)].map((at) => at + random.fraction()));
  const file = matrixFile((i, j) =>
    (Math.hypot(...points[i].map((at, k) => at - points[j][k])) / 5).toFixed(4),
  );
  const built = stammbaum('matrix', file);
  const run = /Run ([\da-f-]+)/.exec(built.stdout)![1];
  show('A matrix of 5,000 languages', built, 5, 870);
  show('Its checks', inLibrary(built.out, 'check', run), 5, 1230);
  show('Its supplement', inLibrary(built.out, 'supplement', run, '--to', 'all.zip'), 30, 2048);
  show('The rerun of that', stammbaum('rerun', join(built.out, 'all.zip')), 30, 2048);
  const equal = matrixFile(() => '1');
  show('Neighbour joining of 5,000 equal distances', stammbaum('matrix', equal, '--tree', 'nj'), 10, 2048);
}
