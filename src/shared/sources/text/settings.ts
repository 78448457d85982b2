import { z } from 'zod';
import { InputError } from '../../errors.ts';
import type { ErrorDistance } from '../../analysis/matrices/error-distance.ts';

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);

export const networkSettingsSchema = z.object({
  length: whole(1, 200),
  samples: whole(20, 100_000),
  sampling: z.enum(['auto', 'openings', 'windows']),
  scramble: whole(0, 200),
  folds: whole(2, 20),
  exchange: z.boolean(),
  order: z.enum(['own', 'shared']),
  hidden: whole(1, 4096),
  secondLayer: whole(0, 4096),
  activation: z.enum(['tanh', 'relu']),
  start: z.enum(['random', 'zero']),
  optimiser: z.enum(['sgd', 'adam']),
  epochs: whole(1, 5000),
  batch: whole(1, 1000),
  rate: z.number().gt(0).max(10),
  l1: z.number().min(0).max(1),
  l2: z.number().min(0).max(0.04),
  report: z.enum(['best', 'last']),
});

/** Everything, with the seed, that decides what a pair's networks learn. */
export type NetworkSettings = z.infer<typeof networkSettingsSchema>;

const PAPER: NetworkSettings = {
  length: 40,
  samples: 10_000,
  sampling: 'auto',
  scramble: 0,
  folds: 5,
  exchange: true,
  order: 'own',
  hidden: 500,
  secondLayer: 0,
  activation: 'tanh',
  start: 'random',
  optimiser: 'sgd',
  epochs: 200,
  batch: 20,
  rate: 0.01,
  l1: 0.001,
  l2: 0.0001,
  report: 'best',
};

const QUICK: NetworkSettings = {
  ...PAPER,
  order: 'shared',
  hidden: 1,
  start: 'zero',
  epochs: 20,
  report: 'last',
};

export const PRESET_NAMES = ['quick', 'paper'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Record<Preset, { network: NetworkSettings; distance: ErrorDistance }> = {
  quick: { network: QUICK, distance: 'dprime' },
  paper: { network: PAPER, distance: 'inverse' },
};

/** The name and explanation of each setting, for the window and for `--help`. */
export const SETTING_HELP: Record<keyof NetworkSettings, [name: string, explanation: string]> = {
  length: ['Sample length', 'How many letters the network sees at a time.'],
  samples: ['Samples', 'How many samples each language gives, at most.'],
  sampling: [
    'Sampling',
    'Sentence openings, or windows from anywhere. Auto takes openings if all have 5,000.',
  ],
  scramble: ['Scrambling', 'Shuffle each sample in cells of this many letters; 0 leaves it as it is.'],
  folds: ['Folds', 'The samples are cut into this many parts; each in turn is kept back as the test.'],
  exchange: ['Exchange labels', 'Train every fold again with the two languages swapped.'],
  order: [
    'Order of samples',
    "Each network's own, or shared by a pair's networks, which is faster with one hidden unit.",
  ],
  hidden: ['Hidden units', 'The size of the network.'],
  secondLayer: ['Second layer', 'The units of a second hidden layer; 0 for none. It needs TensorFlow.'],
  activation: ['Activation', 'How a hidden unit responds. ReLU needs TensorFlow.'],
  start: ['Starting weights', 'Random, or zero (only for one tanh unit).'],
  optimiser: ['Optimiser', 'Plain gradient descent, or Adam, which needs TensorFlow.'],
  epochs: ['Epochs', 'How many times the network reads its training samples.'],
  batch: ['Batch size', 'How many samples it reads between two corrections.'],
  rate: ['Learning rate', 'How large each correction is.'],
  l1: ['L1 penalty', 'Drives weak connections to zero. Without it, training is much slower.'],
  l2: ['L2 penalty', 'Keeps all connections small.'],
  report: ['Reported epoch', 'The last, or the one with the fewest test errors (slightly optimistic).'],
};

export const SETTING_NAMES = Object.keys(SETTING_HELP) as (keyof NetworkSettings)[];

/** The settings as they enter the key of stored networks and the hash of a job. Those with no `order` mean `own`. */
export const keyedSettings = (settings: NetworkSettings): [name: string, value: unknown][] =>
  SETTING_NAMES.toSorted()
    .filter((name) => name !== 'order' || settings.order === 'shared')
    .map((name) => [name, settings[name]]);

export function resolveSettings(preset: Preset, changes: Partial<NetworkSettings> = {}): NetworkSettings {
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const settings = { ...PRESETS[preset].network, ...given };
  // Units that all start alike stay alike, and a ReLU at zero never learns.
  if (
    settings.start === 'zero' &&
    (settings.hidden > 1 || settings.secondLayer > 0 || settings.activation === 'relu')
  ) {
    if (changes.start)
      throw new InputError('Starting weights of zero work only with one hidden unit, of tanh.');
    settings.start = 'random';
  }
  return settings;
}

/** The settings that differ from the paper's, as "name value". None means "as published". */
export function departuresFromPaper(settings: NetworkSettings): string[] {
  const published = { ...PAPER, sampling: 'openings' };
  return SETTING_NAMES.filter((name) => settings[name] !== published[name]).map(
    (name) =>
      `${SETTING_HELP[name][0].replace(/^.(?=[a-z])/, (first) => first.toLowerCase())} ${settings[name]}`,
  );
}

export const networksPerPair = ({ folds, exchange }: NetworkSettings): number => folds * (exchange ? 2 : 1);

export const networkCount = (languages: number, settings: NetworkSettings): number =>
  ((languages * (languages - 1)) / 2) * networksPerPair(settings);
