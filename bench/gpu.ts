import { join } from 'node:path';
import { onlyOnWebGpu, tryTunings } from './gpu-tuning.ts';
import {
  compare,
  corpus,
  data,
  errorDifference,
  limit,
  peerWithin,
  stammbaum,
  type Timed,
} from './harness.ts';

/** With the kit's unpacking, a visit to a card takes under ten minutes. */
const VISIT_SECONDS = 540;
const PEER_SECONDS = 120;

const errorsOf = ({ out }: Timed): string => join(out, 'errors.tsv');
const train = (engine: string, ...args: string[]): Timed =>
  onlyOnWebGpu(stammbaum('text', ...args, '--engine', engine, '--out', '.'));

/** Small enough for a software adapter. Odd sizes, a short last batch, dying units, and no L1. */
function checkAgainstSimd(): void {
  const odd =
    '--preset paper --length 37 --hidden 13 --batch 7 --samples 255 --epochs 6 --rate 0.1 --no-exchange';
  for (const l1 of ['0.004', '0']) {
    const args = [corpus('eng'), corpus('ita'), ...odd.split(' '), '--l1', l1];
    const [simd, first, second] = ['simd', 'webgpu', 'webgpu'].map((engine) =>
      errorsOf(train(engine, ...args)),
    );
    limit(`L1 ${l1}: webgpu against simd`, errorDifference(simd, first), 'points', { under: 1 });
    limit(`L1 ${l1}: webgpu against itself`, errorDifference(first, second), 'points', { under: 1e-12 });
  }
}

export function benchGpu(): void {
  const end = process.uptime() + VISIT_SECONDS;
  const { engines } = JSON.parse(stammbaum('doctor', '--json').stdout);
  const webgpu = engines.find(({ engine }: { engine: string }) => engine === 'webgpu');
  if (!webgpu.available) return console.log(`Skipped: ${webgpu.problem}`);
  console.log(webgpu.device);
  checkAgainstSimd();
  if (webgpu.software) {
    console.log(
      "This is a software adapter: the choices are tried at a tiny size, and their times say nothing of a card's.",
    );
    return tryTunings(true, Infinity);
  }

  const reference = data('reference/europe21_paper_errors.tsv');
  const [quick, paper] = ['quick', 'paper'].map((preset) =>
    train('webgpu', data('corpora/europe21'), '--preset', preset),
  );
  limit('europe21, quick', quick.seconds, 's', { under: 3 });
  limit(
    'europe21, paper, against the reference errors',
    errorDifference(errorsOf(paper), reference),
    'points',
    { under: 0.25 },
  );
  const peers = peerWithin(PEER_SECONDS, 'training.py', 'gpu');
  compare('europe21, paper', paper.seconds, peers && 2100 * Math.min(...Object.values(peers)), 50);
  tryTunings(false, end - process.uptime());
}
