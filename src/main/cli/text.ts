import type { Command } from 'commander';
import { InputError } from '../../shared/errors.ts';
import { ERROR_DISTANCES, type ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import type { Run } from '../../shared/runs/run.ts';
import { SETTING_NAMES } from '../../shared/sources/text/settings.ts';
import { follow } from './follow.ts';
import { choice, number, withApi, withRunOptions, type RunOptions } from './options.ts';
import { print } from './print.ts';
import { checkDestination, deliver } from './output.ts';
import { textInputs, withTrainingOptions, type TrainingOptions } from './text-options.ts';

interface TextOptions extends RunOptions, TrainingOptions {
  method?: 'network' | 'ngram';
  ngrams?: [number, number];
  distance?: ErrorDistance;
  bootstrap?: number;
  extend?: string;
  forCluster?: boolean;
}

const lengths = (text: string): number[] => [text.split('-')[0], text.split('-').at(-1)!].map(number);

/** A flag that would be passed over in silence is refused. */
function checkFlags(command: Command, { method, extend, forCluster }: TextOptions): void {
  function refuse(idle: string[], beside: string): void {
    const given = command.options.find(
      (option) =>
        idle.includes(option.attributeName()) &&
        command.getOptionValueSource(option.attributeName()) === 'cli',
    );
    if (given) throw new InputError(`${given.long} doesn't go with ${beside}.`);
  }
  const training = ['preset', 'engine', ...SETTING_NAMES];
  if (method === 'ngram')
    refuse(
      [...training, 'distance', 'bootstrap', 'extend', 'rules', 'native', 'forCluster'],
      '--method ngram',
    );
  else if (extend) refuse(['ngrams', ...training, 'seed'], '--extend');
  else refuse(['ngrams'], '--method network');
  if (forCluster) refuse(['threads', 'out', 'files', 'projection', 'names'], '--for-cluster');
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
      choice('--method <method>', 'network (default), or ngram, which holds up better across families', [
        'network',
        'ngram',
      ]),
    )
    .option('--ngrams <lengths>', 'the lengths of n-gram to count (default: 3-4, with --tree nj)', lengths)
    .addOption(
      choice('--distance <formula>', "from error to distance (default: the preset's)", ERROR_DISTANCES),
    )
    .option('--bootstrap <n>', 'support values from this many resamplings of the text', number)
    .option('--extend <run>', 'add these languages to a run, training only the new pairs')
    .option('--for-cluster', 'make the run and train nothing: `cluster submit` takes it from there');
  withTrainingOptions(withRunOptions(command)).action(async (sources: string[], options: TextOptions) => {
    checkFlags(command, options);
    await checkDestination(options);
    await withApi(options, async (api) => {
      const request = { ...options, ...(await textInputs(api, sources, options)), linkage: options.tree };
      const training = { ...request, changes: options, parent: options.extend };
      if (options.forCluster) return announce(await api('slurm.startText', training), options);
      const run = await (options.method === 'ngram'
        ? api('runs.startNgrams', { ...request, lengths: options.ngrams })
        : api('runs.startText', training));
      if (await follow(api, run)) await deliver(api, run, options);
    });
  });
}
