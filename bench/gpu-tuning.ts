// Tries the webgpu engine's tunable choices, one at a time and then the best of each together.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tuning } from '../src/main/compute/training/engines/webgpu/tuning.ts';
import { corpus, inLibrary, scratchFolder, stammbaum, type Timed } from './harness.ts';

/** The likeliest gains first, in case time runs out. */
const CHOICES: Partial<Tuning>[] = [
  { clamps: false },
  { wideThreads: 128 },
  { ahead: 8 },
  { narrowThreads: 32 },
  { megabytes: 2048 },
  { megabytes: 256 },
  { narrowThreads: 128 },
  { ahead: 2 },
  { wideThreads: 64 },
];
/** A smaller gain may be chance. */
const LEAST_GAIN = 1.03;

/** The paper's first epochs, and its last. 1,200 networks are more than the largest pool holds. */
const ON_A_CARD = {
  texts: 'cat ces dan deu ell eng fra hrv isl ita lav lit mlt nld nob por',
  wide: '--epochs 4',
  narrow: '--hidden 4 --epochs 100',
};
const IN_SOFTWARE = {
  texts: 'eng ita',
  wide: '--hidden 20 --samples 40 --folds 2 --length 5 --epochs 2 --rate 0.1 --no-exchange',
  narrow: '--hidden 4 --samples 40 --folds 2 --length 5 --epochs 2 --rate 0.1 --no-exchange',
};

interface Trial {
  seconds: number[];
  errors: string;
}

/** A run whose card fails goes on on the processor, which must not pass for the card. */
export function onlyOnWebGpu(run: Timed): Timed {
  const { notes } = JSON.parse(readFileSync(join(run.out, 'result.json'), 'utf8'));
  const failure = (notes as string[]).find((note) => note.startsWith('Training with webgpu was interrupted'));
  if (failure) throw new Error(failure.replaceAll('\n', ' '));
  return run;
}

const row = (name: string, ...cells: string[]): void =>
  console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(13)).join(''));

/** No trial begins that would be likely to end more than `seconds` from now. */
export function tryTunings(software: boolean, seconds: number): void {
  const end = process.uptime() + seconds;
  const { texts, wide, narrow } = software ? IN_SOFTWARE : ON_A_CARD;
  const codes = texts.split(' ');
  const imported = join(stammbaum('import', ...codes.map(corpus)).out, 'library.sqlite');

  function measure(choice: Partial<Tuning>): Trial {
    process.env.STAMMBAUM_GPU_TUNING = JSON.stringify(choice);
    const runs = [wide, narrow].map((flags) => {
      const out = scratchFolder();
      copyFileSync(imported, join(out, 'library.sqlite'));
      const command = `text corpus:${codes} --preset paper ${flags} --engine webgpu --support 0 --out .`;
      return onlyOnWebGpu(inLibrary(out, ...command.split(' ')));
    });
    return {
      seconds: runs.map((run) => run.seconds),
      errors: runs.map(({ out }) => readFileSync(join(out, 'errors.tsv'), 'utf8')).join(''),
    };
  }

  const total = (trial: Trial): number => trial.seconds[0] + trial.seconds[1];
  const times = (trial: Trial): string[] => trial.seconds.map((time) => `${time.toFixed(1)} s`);
  row('Choice', 'wide', 'narrow', 'speed', 'errors');
  const usual = measure({});
  row('as usual', ...times(usual));

  /** Prints a choice's row, and gives its speed against the usual if it gave the same errors. */
  function gainOf(choice: Partial<Tuning>, trialsToCome: number): number {
    const name = Object.entries(choice)
      .map((entry) => entry.join(' '))
      .join(', ');
    if (process.uptime() + (1 + trialsToCome) * total(usual) > end) return (row(name, 'no time'), 0);
    try {
      const trial = measure(choice);
      const [gain, same] = [total(usual) / total(trial), trial.errors === usual.errors];
      row(name, ...times(trial), `${gain.toFixed(2)}x`, same ? 'same' : 'DIFFERENT');
      return same ? gain : 0;
    } catch (error) {
      row(name, `FAILED: ${String(error).trim().split('\n').at(-1)}`);
      return 0;
    }
  }

  const better = CHOICES.map((choice) => ({ choice, gain: gainOf(choice, 1) }))
    .filter(({ gain }) => gain > LEAST_GAIN)
    .sort((a, b) => a.gain - b.gain);
  if (better.length > 1) gainOf(Object.assign({}, ...better.map(({ choice }) => choice)), 0);
  delete process.env.STAMMBAUM_GPU_TUNING;
}
