// Plain Node and the built command line, so that it also runs from the GPU kit.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const dataFolder = process.env.STAMMBAUM_DATA ?? join(root, '../shared/data');
const python = process.env.STAMMBAUM_PYTHON ?? 'python3';
const scratch = mkdtempSync(join(tmpdir(), 'stammbaum-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const CLI = join(root, 'out/main/cli.cjs');
export const hasData = existsSync(dataFolder);
export const data = (path: string): string => join(dataFolder, path);
export const corpus = (code: string): string => data(`corpora/europe21/${code}.txt.gz`);
export const scratchFolder = (): string => mkdtempSync(join(scratch, 'run-'));

export interface Timed {
  /** The whole command, from start to files written. */
  seconds: number;
  /** Main's and compute's peaks, added. */
  megabytes: number;
  stdout: string;
  out: string;
}

/** Runs `stammbaum ARGS` on a new library, so that nothing is reused. */
export const stammbaum = (...args: (string | number)[]): Timed => inLibrary(scratchFolder(), ...args);

/** The same in the folder `out`, with the library that is there. */
export function inLibrary(out: string, ...args: (string | number)[]): Timed {
  const peaks = join(out, 'peaks');
  const env = { ...process.env, STAMMBAUM_LIBRARY: join(out, 'library.sqlite'), PEAKS_FILE: peaks };
  const command = ['--import', join(import.meta.dirname, 'peak-memory.js'), CLI, ...args.map(String)];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    env,
    cwd: out,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  return { seconds, megabytes: Number(readFileSync(peaks, 'utf8')), stdout, out };
}

/** What a peer script prints, or undefined where Python or its packages are missing. */
export const peer = (script: string, ...args: (string | number)[]): Record<string, number> | undefined =>
  peerWithin(undefined, script, ...args);

/** The same, given up after so many seconds. */
export function peerWithin(
  seconds: number | undefined,
  script: string,
  ...args: (string | number)[]
): Record<string, number> | undefined {
  const { status, stdout, stderr, signal } = spawnSync(
    python,
    [join(import.meta.dirname, 'peers', script), ...args.map(String)],
    {
      encoding: 'utf8',
      timeout: seconds && Math.ceil(1000 * seconds),
      // One core, as ours has. The first two would hold NumPy to an older processor's kernels.
      env: {
        ...process.env,
        OPENBLAS_CORETYPE: undefined,
        OPENBLAS_L2_SIZE: undefined,
        OMP_NUM_THREADS: '1',
        OPENBLAS_NUM_THREADS: '1',
      },
    },
  );
  if (status === 0) return JSON.parse(stdout);
  const why = signal ? 'it was stopped' : (stderr?.trim().split('\n').at(-1) ?? `no ${python}`);
  console.log(`Skipped the peer ${script}: ${why}. See docs/speed.md.`);
  return undefined;
}

/** The least time that `work` takes in so many tries, as the peers measure theirs. */
export async function bestSeconds(tries: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let k = 0; k < tries; k++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

const short = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });

export function compare(what: string, ours: number, theirs: number | undefined, target: number): void {
  const ratio = theirs && theirs / ours;
  const verdict = ratio
    ? `peer ${short(theirs)} s: ${short(ratio)}x (target ${target}x${ratio < target ? ', MISSED' : ''})`
    : 'no peer';
  console.log(`${what.padEnd(52)}${`${short(ours)} s`.padStart(11)}   ${verdict}`);
}

export function limit(
  what: string,
  value: number,
  unit: string,
  bound: { under: number } | { over: number },
): void {
  const met = 'under' in bound ? value < bound.under : value >= bound.over;
  const target = Object.entries(bound)[0].join(' ');
  console.log(
    `${what.padEnd(52)}${`${short(value)} ${unit}`.padStart(11)}   target ${target}${met ? '' : ', MISSED'}`,
  );
}

/** The mean absolute difference of two files' symmetrised errors, in points. Their rows must be in one order. */
export function errorDifference(...files: [string, string]): number {
  const [a, b] = files.map((file) =>
    readFileSync(file, 'utf8')
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t').slice(1).map(Number)),
  );
  const gaps = a.flatMap((row, i) =>
    row.slice(0, i).map((_, j) => Math.abs(a[i][j] + a[j][i] - b[i][j] - b[j][i]) / 2),
  );
  return gaps.reduce((total, gap) => total + gap) / gaps.length;
}
