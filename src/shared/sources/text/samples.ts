import { bisectRight, cumsum } from 'd3-array';
import { InputError } from '../../errors.ts';
import { Random } from '../../random.ts';
import { formatCount, plural, quote } from '../../wording.ts';
import { encode } from './alphabet.ts';
import type { NetworkSettings } from './settings.ts';

/** A corpus as training sees it. */
export interface PreparedText {
  label: string;
  /** Of `lines`. With the seed it decides every random draw, so that names and order never do. */
  hash: string;
  lines: string;
}

/** Sample k is the `length` symbols from `starts[k]`. They come fold by fold, equally many in each. */
export interface Samples {
  symbols: Uint16Array;
  starts: Uint32Array;
}

const OPENINGS_NEEDED = 5000;

/** The distinct first `length` letters of the lines that are long enough. */
function openingsOf(lines: string, length: number, most = Infinity): string[] {
  const openings = new Set<string>();
  for (let start = 0, end; openings.size < most && (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
    if (end - start >= length) openings.add(lines.slice(start, start + length));
  }
  return [...openings];
}

const runningText = (lines: string): string => lines.replaceAll('\n', '');

/** Settles `sampling` and `samples` for these texts, and counts each one's independent samples. `openings` counts no further than is needed. */
export function planSamples(
  texts: PreparedText[],
  wanted: NetworkSettings,
): { settings: NetworkSettings; independent: number[]; openings: number[] } {
  const { length, folds } = wanted;
  const enough = wanted.sampling === 'windows' ? 0 : Math.max(wanted.samples, OPENINGS_NEEDED);
  const openings = texts.map(({ lines }) => openingsOf(lines, length, enough).length);
  const fewest = Math.min(...openings);
  const byOpenings =
    wanted.sampling === 'openings' || (wanted.sampling === 'auto' && fewest >= OPENINGS_NEEDED);
  if (byOpenings && fewest < Math.min(wanted.samples, 4 * folds)) {
    throw new InputError(
      `${quote(texts[openings.indexOf(fewest)].label)} has only ${plural(fewest, 'distinct line')} of ` +
        `${length} letters or more. Sample windows instead of openings, or add text.`,
    );
  }
  const available = byOpenings ? Math.min(wanted.samples, fewest) : wanted.samples;
  const samples = available - (available % folds);
  const independent = texts.map(({ label, lines }) => {
    if (byOpenings) return samples;
    const letters = runningText(lines).length;
    if (letters >= folds * length) return Math.min(samples, Math.floor(letters / length));
    throw new InputError(
      `${quote(label)} has ${formatCount(letters)} letters, too few for ${folds} folds of ${length}-letter samples.`,
    );
  });
  return {
    settings: { ...wanted, sampling: byOpenings ? 'openings' : 'windows', samples },
    independent,
    openings,
  };
}

/** Where each window starts. They are sorted, so that neighbouring samples are one block of text. */
function drawWindows(
  letters: number,
  { samples, folds, length }: NetworkSettings,
  random: Random,
): Uint32Array {
  const perFold = samples / folds;
  const starts = new Uint32Array(samples).map((_, k) => {
    const fold = Math.floor(k / perFold);
    const first = Math.floor((fold * letters) / folds);
    const end = Math.floor(((fold + 1) * letters) / folds);
    return first + random.below(end - first - length + 1);
  });
  return starts.sort();
}

/** A short last cell moves like the others, which is the paper's padding it and then removing the padding. */
function shuffleCells(sample: string, size: number, random: Random): string {
  const cells: string[] = [];
  for (let at = 0; at < sample.length; at += size) cells.push(sample.slice(at, at + size));
  return random.shuffle(cells).join('');
}

const randomFor = ({ hash }: PreparedText, seed: number): Random => new Random(seed, hash, 'samples');

const drawOpenings = (lines: string, { samples, length }: NetworkSettings, random: Random): string[] =>
  random.shuffle(openingsOf(lines, length), samples).slice(0, samples);

/** `settings` come from planSamples. */
export function drawSamples(
  text: PreparedText,
  alphabet: string,
  settings: NetworkSettings,
  seed: number,
): Samples {
  const { samples, length, scramble } = settings;
  const random = randomFor(text, seed);
  const endToEnd = (pieces: string[]): Samples => ({
    symbols: encode(
      pieces.map((piece) => (scramble ? shuffleCells(piece, scramble, random) : piece)).join(''),
      alphabet,
    ),
    starts: new Uint32Array(samples).map((_, k) => k * length),
  });
  if (settings.sampling === 'openings') return endToEnd(drawOpenings(text.lines, settings, random));
  const letters = runningText(text.lines);
  const starts = drawWindows(letters.length, settings, random);
  // Whichever takes less memory: the text itself, or the windows cut out of it.
  return letters.length < samples * length && !scramble
    ? { symbols: encode(letters, alphabet), starts }
    : endToEnd(Array.from(starts, (start) => letters.slice(start, start + length)));
}

/** Tells the first and last line from which each of drawSamples' samples was taken, by repeating its draws. */
export function locateSamples(
  text: PreparedText,
  settings: NetworkSettings,
  seed: number,
): (sample: number) => [first: number, last: number] {
  const [lines, random] = [text.lines.split('\n'), randomFor(text, seed)];
  if (settings.sampling === 'openings') {
    const openings = drawOpenings(text.lines, settings, random);
    return (sample) => {
      const line = lines.findIndex((one) => one.startsWith(openings[sample]));
      return [line, line];
    };
  }
  const ends = cumsum(lines, ({ length }) => length);
  const starts = drawWindows(ends.at(-1)!, settings, random);
  return (sample) => [
    bisectRight(ends, starts[sample]),
    bisectRight(ends, starts[sample] + settings.length - 1),
  ];
}
