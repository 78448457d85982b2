// The methods paragraph's sentences on texts.
import type { ExperimentMethod, NgramMethod, TextMethod } from '../runs/run.ts';
import { conditionsOf } from '../sources/experiment/experiments.ts';
import { departuresFromPaper, networksPerPair, type NetworkSettings } from '../sources/text/settings.ts';
import { formatCount, plural } from '../wording.ts';
import type { Manifest, TextInput } from './manifest.ts';
import { REFERENCES, type Reference } from './references.ts';

/** Notes a work for the bibliography, and gives what follows its mention: " (Ward 1963)". */
export type Cite = (reference: Reference) => string;
export type Sentences = (string | false | undefined)[];

export const builtInCode = ({ origin }: TextInput): string | undefined => /^udhr:(.+)/.exec(origin)?.[1];

function textsSentence({ texts }: Manifest, cite: Cite): string {
  const sizes = texts.map(({ letters }) => letters);
  const span = [...new Set([Math.min(...sizes), Math.max(...sizes)])].map(formatCount).join(' to ');
  const builtIn = texts.filter(builtInCode).length;
  const which = builtIn === texts.length ? '' : `${formatCount(builtIn)} of them `;
  const source = builtIn
    ? `, ${which}from the Universal Declaration of Human Rights in Unicode${cite(REFERENCES.udhr)}`
    : '';
  return `We used ${plural(texts.length, 'text')} of ${span} letters${source}.`;
}

function spellingSentence({ texts }: Manifest): string {
  const native = texts.filter((text) => text.native).length;
  const ruled = texts.filter(({ rules }) => rules?.trim()).length;
  const alphabet =
    native === texts.length
      ? 'kept in their native alphabet'
      : `transliterated to the letters a–z${native ? ` (except in ${plural(native, 'text')}, where the native alphabet was kept)` : ''}`;
  return `Sentences were lower-cased, stripped of spaces, digits and punctuation, and ${alphabet}${ruled ? `, after our own spelling rules were applied to ${plural(ruled, 'text')}` : ''}.`;
}

function trainingSentence(settings: NetworkSettings, cite: Cite): string {
  const { hidden, secondLayer, activation, start, optimiser, epochs, batch, rate, l1, l2 } = settings;
  const unit = `${activation === 'relu' ? 'ReLU' : 'tanh'} unit`;
  const layers = secondLayer
    ? `two hidden layers of ${formatCount(hidden)} and ${formatCount(secondLayer)} ${unit}s`
    : `a hidden layer of ${plural(hidden, unit)}`;
  const descent = optimiser === 'adam' ? `Adam${cite(REFERENCES.adam)}` : 'stochastic gradient descent';
  return (
    `Each had one-hot inputs, ${layers} with ${start} starting weights, and two softmax outputs, and was trained by ${descent} for ` +
    `${plural(epochs, 'epoch')} (batches of ${batch}, learning rate ${rate}, L1 penalty ${l1}, L2 penalty ${l2}).`
  );
}

export function networkSentences(
  manifest: Manifest,
  method: TextMethod | ExperimentMethod,
  cite: Cite,
): Sentences {
  const { network } = method;
  const { samples, sampling, length, scramble, folds, exchange, report } = network;
  const kind = method.source === 'experiment' ? method.kind : undefined;
  const fidelity = departuresFromPaper(network).length
    ? 'a variant of the published method'
    : 'the published method';
  const trainers = manifest.trainers.map(({ engine, device }) => `the ${engine} engine on ${device}`);
  return [
    textsSentence(manifest, cite),
    spellingSentence(manifest),
    kind === 'control' &&
      'As a control, its distinct sentences were dealt at random into two halves, which were treated as two languages.',
    `Each language gave ${plural(samples, 'sample')}${kind === 'length' ? '' : ` of ${plural(length, 'letter')}`}, drawn at random ` +
      (sampling === 'openings'
        ? 'from its distinct sentence openings.'
        : 'as windows of running text, none of which crossed a fold.'),
    scramble > 0 &&
      kind !== 'scrambling' &&
      `Each sample was cut into cells of ${plural(scramble, 'letter')}, which were shuffled.`,
    `Following ${fidelity}${cite(REFERENCES.mariano)}, ${networksPerPair(network)} neural networks learned to tell ${kind ? 'the two' : 'each pair of'} ` +
      `languages apart, by ${folds}-fold cross-validation${exchange ? ' repeated with the labels exchanged' : ''}.`,
    trainingSentence(network, cite),
    `Error rates are means over the networks, each taken ${report === 'best' ? 'at the epoch with the least validation error, which is slightly optimistic' : 'after the last epoch'}.`,
    `Training used ${trainers.join(' and ')}.`,
  ];
}

export function experimentSentences(
  { seed }: Manifest,
  { kind, network, repetitions }: ExperimentMethod,
): Sentences {
  const steps = [...new Set(conditionsOf(kind, network, seed, repetitions).map(({ x }) => x))];
  return [
    kind === 'length' &&
      `This was done for samples of ${steps.join(', ')} letters. A power law e = A × n^γ was fitted to all but the last by least squares on the logarithms, and tested on the last.`,
    kind === 'scrambling' &&
      `This was done with each sample cut into cells of ${steps.join(', ')} letters, which were shuffled, in ${plural(repetitions, 'repetition')} for each size.`,
    steps.length === 1 &&
      kind !== 'scrambling' &&
      'The validation error in each direction was recorded after every epoch.',
    `Error bars are standard deviations over the ${repetitions > 1 ? 'repetitions' : 'networks'}.`,
  ];
}

export function ngramSentences(
  manifest: Manifest,
  { lengths: [from, to] }: NgramMethod,
  cite: Cite,
): Sentences {
  return [
    textsSentence(manifest, cite),
    `Their words were transliterated to the letters a–z, and character n-grams of length ${from === to ? from : `${from} to ${to}`} were counted within words, with a boundary at each end.`,
    `Languages were compared by the Bhattacharyya distance${cite(REFERENCES.bhattacharyya)} between their n-gram frequencies${from === to ? '' : ', averaged over the lengths'}.`,
  ];
}
