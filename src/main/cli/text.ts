import type { Command } from 'commander';
import { InputError } from '../../shared/errors.ts';
import { ERROR_DISTANCES, type ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import type { Run } from '../../shared/runs/run.ts';
import { SPELLING_NAMES, type Spelling } from '../../shared/sources/ngram/spellings.ts';
import { LETTER_REPLICATES, MOST_SUPPORTED_UNASKED } from '../../shared/sources/text/method.ts';
import { SETTING_NAMES } from '../../shared/sources/text/settings.ts';
import { follow } from './follow.ts';
import { choice, number, withApi, withRunOptions, type RunOptions } from './options.ts';
import { print } from './print.ts';
import { checkDestination, deliver } from './output.ts';
import { textInputs, withTrainingOptions, type TrainingOptions } from './text-options.ts';

const METHODS = ['auto', 'network', 'ngram'] as const;
type Method = (typeof METHODS)[number];

interface TextOptions extends RunOptions, TrainingOptions {
  method?: Method;
  spelling?: Spelling | 'auto';
  support?: number;
  ngrams?: [number, number];
  distance?: ErrorDistance;
  bootstrap?: number;
  extend?: string;
  forCluster?: boolean;
}

const lengths = (text: string): number[] => [text.split('-')[0], text.split('-').at(-1)!].map(number);

const TRAINING = ['preset', 'engine', ...SETTING_NAMES];
const OF_NETWORKS = [...TRAINING, 'distance', 'extend', 'forCluster'];
const OF_NGRAMS = ['ngrams', 'spelling'];

/** The method that the flags ask for: a setting of one method chooses it. A flag that would be passed over in silence is refused. */
function methodOf(command: Command, { method = 'auto', extend, forCluster }: TextOptions): Method {
  const given = (names: string[]): string | undefined =>
    command.options.find(
      (option) =>
        names.includes(option.attributeName()) &&
        command.getOptionValueSource(option.attributeName()) === 'cli',
    )?.long;
  function refuse(idle: string[], beside: string): void {
    if (given(idle)) throw new InputError(`${given(idle)} doesn't go with ${beside}.`);
  }
  if (method === 'ngram') refuse(OF_NETWORKS, '--method ngram');
  const networks = method === 'network' ? '--method network' : given(OF_NETWORKS);
  if (extend) refuse([...OF_NGRAMS, ...TRAINING, 'seed'], '--extend');
  if (networks) refuse(OF_NGRAMS, networks);
  if (forCluster) refuse(['threads', 'out', 'files', 'projection', 'names'], '--for-cluster');
  return networks ? 'network' : given(OF_NGRAMS) ? 'ngram' : method;
}

function announce(run: Run, options: TextOptions): void {
  for (const note of run.notes) console.error(note);
  console.error(`Nothing is trained yet. To go on: stammbaum cluster submit ${run.run.slice(0, 8)}`);
  print(options, run, [run.run]);
}

export function addTextCommand(program: Command): void {
  const command = program
    .command('text')
    .description(
      'build a tree from texts, by how often a neural network confuses each pair or by their n-grams',
    )
    .addOption(
      choice(
        '--method <method>',
        'auto (default) takes networks, or n-grams where the texts are in several scripts',
        METHODS,
      ),
    )
    .option('--ngrams <lengths>', 'the lengths of n-gram to count (default: 3-4)', lengths)
    .addOption(
      choice('--spelling <name>', 'in which n-grams are counted (default: auto, by the scripts)', [
        'auto',
        ...SPELLING_NAMES,
      ]),
    )
    .addOption(
      choice('--distance <formula>', "from error to distance (default: the preset's)", ERROR_DISTANCES),
    )
    .option(
      '--support <n>',
      `resample the letters this many times (default: ${LETTER_REPLICATES.network}, or ${LETTER_REPLICATES.ngram} for n-grams, up to ${MOST_SUPPORTED_UNASKED} languages)`,
      number,
    )
    .option('--bootstrap <n>', 'also resample the text, this many times', number)
    .option('--extend <run>', 'add these languages to a run, training only the new pairs')
    .option('--for-cluster', 'make the run and train nothing: `cluster submit` takes it from there');
  withTrainingOptions(withRunOptions(command)).action(async (sources: string[], options: TextOptions) => {
    const method = methodOf(command, options);
    await checkDestination(options);
    await withApi(options, async (api) => {
      const request = { ...options, ...(await textInputs(api, sources, options)), linkage: options.tree };
      const training = { ...request, changes: options, parent: options.extend };
      if (options.forCluster) return announce(await api('slurm.startText', training), options);
      const run = await (method === 'network'
        ? api('runs.startText', training)
        : api(method === 'auto' ? 'runs.startAuto' : 'runs.startNgrams', {
            ...request,
            lengths: options.ngrams,
          }));
      if (await follow(api, run)) await deliver(api, run, options);
    });
  });
}
