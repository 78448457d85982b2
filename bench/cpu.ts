import { compare, corpus, data, inLibrary, limit, peer, stammbaum } from './harness.ts';

export function benchCpu(): void {
  const torch = peer('training.py', 'cpu')?.torch_cpu;
  const train = (threads: number, ...args: string[]): ReturnType<typeof stammbaum> =>
    stammbaum('text', ...args, '--engine', 'simd', '--threads', threads, '--out', '.');

  const paper = [1, 2].map((threads) =>
    train(threads, ...['ces', 'eng', 'ita'].map(corpus), '--preset', 'paper'),
  );
  compare('paper, a network on one core', paper[0].seconds / 30, torch, 100);
  limit('paper, two threads against one', paper[0].seconds / paper[1].seconds, 'x', { over: 1.8 });

  const quick = [1, 2].map((threads) => train(threads, data('corpora/europe21')));
  compare('quick, a network on one core', quick[0].seconds / 2100, torch, 30_000);
  const labels = JSON.parse(inLibrary(quick[0].out, 'corpora', '--json').stdout).map(
    ({ label }: { label: string }) => label,
  );
  const again = [
    'text',
    `corpus:${labels}`,
    '--seed',
    2,
    '--engine',
    'simd',
    '--threads',
    1,
    '--out',
    'again',
  ];
  compare(
    'the same, with the texts in the library',
    inLibrary(quick[0].out, ...again).seconds / 2100,
    torch,
    30_000,
  );
  limit('quick, two threads against one', quick[0].seconds / quick[1].seconds, 'x', { over: 1.8 });
  limit('europe21, memory', quick[1].megabytes, 'MB', { under: 1024 });
}
