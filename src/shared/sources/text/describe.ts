// What is said of texts and of the networks trained on them.
import type { Cite, Sentences } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import { formatCount, plural } from '../../wording.ts';
import type { Experiment } from '../experiment/experiments.ts';
import type { Circumstances, TestFacts } from '../source.ts';
import type { Trainer } from './engines.ts';
import { builtInCode, type Training } from './method.ts';
import {
  departuresFromPaper,
  networksPerPair,
  SETTING_HELP,
  SETTING_NAMES,
  type NetworkSettings,
} from './settings.ts';

export const SCRIPT_CAVEAT = 'This distance measures spelling, script and genre as well as descent.';

/** `effect` says what the weights do to one method's distances. */
export const lettersTest = (effect: string): TestFacts => ({
  title: 'resampled letters',
  replicate: 'letter resampling',
  caveat:
    'Support shows which of these texts are most alike, and not that they are related: unrelated languages can form a supported clade.',
  describe: (cite) =>
    `Support came from resampling the letters, as in the Bayesian bootstrap${cite(REFERENCES.bayesianBootstrap)}: in each replicate every letter ` +
    `had an exponentially distributed weight, the same in all languages, and ${effect}.`,
});

export const trainingSettings = ({
  network,
  engine,
}: Training): Record<string, string | number | boolean> => ({
  ...Object.fromEntries(SETTING_NAMES.map((name) => [SETTING_HELP[name][0], network[name]])),
  Engine: engine,
});

export const listTrainers = (trainers: Trainer[]): string =>
  trainers.map(({ engine, device }) => `${engine} on ${device}`).join(' and ');

export const describeTrainers = (trainers: Trainer[]): string | false =>
  trainers.length > 0 && `The networks were trained by ${listTrainers(trainers)}.`;

export function textsSentence({ texts }: Circumstances, cite: Cite): string {
  const sizes = texts.map(({ letters }) => letters);
  const span = [...new Set([Math.min(...sizes), Math.max(...sizes)])].map(formatCount).join(' to ');
  const builtIn = texts.filter(builtInCode).length;
  const which = builtIn === texts.length ? '' : `${formatCount(builtIn)} of them `;
  const source = builtIn
    ? `, ${which}from the Universal Declaration of Human Rights in Unicode${cite(REFERENCES.udhr)}`
    : '';
  return `We used ${plural(texts.length, 'text')} of ${span} letters${source}.`;
}

function spellingSentence({ texts }: Circumstances): string {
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

/** `kind` is the experiment that they are part of, if any. */
export function networkSentences(
  run: Circumstances,
  method: Training,
  cite: Cite,
  kind?: Experiment,
): Sentences {
  const { network } = method;
  const { samples, sampling, length, scramble, folds, exchange, report } = network;
  const fidelity = departuresFromPaper(network).length
    ? 'a variant of the published training'
    : 'the published training';
  return [
    textsSentence(run, cite),
    spellingSentence(run),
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
    network.order === 'shared' &&
      `The ${folds} networks of a cross-validation shared one random order of each fold's samples, and each read its training folds one after another.`,
    trainingSentence(network, cite),
    `Error rates are means over the networks, each taken ${report === 'best' ? 'at the epoch with the least validation error, which is slightly optimistic' : 'after the last epoch'}.`,
    describeTrainers(run.trainers),
  ];
}
