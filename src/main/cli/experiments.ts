import { Argument, type Command } from 'commander';
import {
  EXPERIMENT_NAMES,
  pointOf,
  withSpread,
  type Experiment,
} from '../../shared/sources/experiment/experiments.ts';
import { follow } from './follow.ts';
import {
  number,
  RUN_ARGUMENT,
  withApi,
  withCommonOptions,
  type CommonOptions,
  type RunOptions,
} from './options.ts';
import { checkDestination, deliver } from './output.ts';
import { textInputs, withTrainingOptions, type TrainingOptions } from './text-options.ts';

export function addExperimentCommands(program: Command): void {
  const experiment = program
    .command('experiment')
    .description("repeat one of the text paper's experiments on two texts, or the control on one")
    .addArgument(new Argument('<kind>').choices(EXPERIMENT_NAMES))
    .option('--repetitions <n>', 'of scrambling (default: 8)', number)
    .option('--seed <n>', 'decides every random draw (default: 1)', number)
    .option('--name <name>', "the run's name in the history")
    .option('--out <folder>', 'write the figures and their numbers here')
    .option('--force', 'replace files that are already there');
  withTrainingOptions(withCommonOptions(experiment)).action(
    async (kind: Experiment, sources: string[], options: RunOptions & TrainingOptions) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        const run = await api('runs.startExperiment', {
          ...options,
          ...(await textInputs(api, sources, options)),
          kind,
          changes: options,
        });
        if (await follow(api, run)) await deliver(api, run, options);
      });
    },
  );

  const pair = program
    .command('pair')
    .description("one pair of a text run: both directions, each network's errors, and confused sentences")
    .argument(...RUN_ARGUMENT)
    .argument('<first>', 'a label')
    .argument('<second>', 'another');
  withCommonOptions(pair).action((run: string, first: string, second: string, options: CommonOptions) =>
    withApi(options, async (api) => {
      const labels: [string, string] = [first, second];
      const [networks, confused] = [
        await api('runs.pair', { run, labels }),
        await api('runs.confusions', { run, labels }),
      ];
      const lines = [0, 1].flatMap((side) => [
        `${labels[side]} taken for ${labels[1 - side]}: ${withSpread(
          pointOf(
            0,
            networks.map(({ errors }) => errors[side]),
          ),
        )} over ${networks.length} networks`,
        ...confused[side].slice(0, 10).map(({ letters, sentence }) => `  ${letters}  ${sentence}`),
      ]);
      console.log(options.json ? JSON.stringify({ labels, networks, confused }) : lines.join('\n'));
    }),
  );
}
