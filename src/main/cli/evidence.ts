import type { Command } from 'commander';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import type { MantelTerm } from '../../shared/api/evidence.ts';
import { InputError } from '../../shared/errors.ts';
import { displayNames } from '../../shared/languages.ts';
import {
  cladeNodes,
  describeDecay,
  describeMantelReport,
  describeVerdicts,
  describeWitness,
} from '../../shared/reporting/evidence.ts';
import type { Distance } from '../../shared/sources/distances.ts';
import { listSome } from '../../shared/wording.ts';
import { comparand } from './compare.ts';
import {
  RUN_ARGUMENT,
  viewChange,
  withApi,
  withCommonOptions,
  withRootAndCut,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';
import { print } from './print.ts';

type Options = CommonOptions & ViewOptions;

/** A run may be followed by the distance to take, as 3f2a:jaccard. */
function termOf(argument: string): MantelTerm {
  if (argument === 'glottolog')
    throw new InputError(
      "Glottolog's tree has no distances. Give `family` for its families, or use `agree`.",
    );
  if (argument === 'geography' || argument === 'family') return argument;
  const [run, distance] = argument.split(':');
  return { run, distance: distance as Distance | undefined };
}

export const BETWEEN_OPTION = [
  '--between <families...>',
  'fit a line to the pairs between these families, against kilometres',
] as const;

export function addEvidenceCommands(program: Command): void {
  const agree = program
    .command('agree')
    .description(
      "say of each of a run's clades whether other runs and trees confirm it, contradict it or leave it undecided",
    )
    .argument(...RUN_ARGUMENT)
    .argument('<others...>', 'runs, tree files or `glottolog`');
  withCommonOptions(withRootAndCut(withViewOptions(agree))).action(
    (run: string, others: string[], options: Options) =>
      withApi(options, async (api) => {
        const evidence = await api('evidence.get', {
          run,
          ...viewChange(options),
          others: others.map((other) => comparand(other)),
        });
        const { tree, witnesses } = evidence;
        const names = displayNames((await api('runs.get', { run })).languages);
        const clades = cladeNodes(tree).map((node) => ({
          rows: leavesUnder(tree, node),
          verdicts: witnesses.map(({ verdicts }) => verdicts[node]),
        }));
        const json = {
          others: witnesses.map(({ verdicts, ...witness }) => witness),
          clades: clades.map(({ rows, verdicts }) => ({
            members: rows.map((row) => tree.labels[row]),
            verdicts,
          })),
        };
        print(options, json, [
          ...clades.map(
            ({ rows, verdicts }) =>
              `${verdicts.map((verdict) => verdict.padEnd(13)).join(' ')} ${listSome(
                rows.map((row) => names[row]),
                6,
              )}`,
          ),
          '',
          ...witnesses.map((witness, k) => `Column ${k + 1}: ${describeWitness(evidence, witness)}`),
          describeVerdicts(),
        ]);
      }),
  );

  const mantel = program
    .command('mantel')
    .description("correlate a run's distances with others, and again with a third held constant")
    .argument(...RUN_ARGUMENT)
    .argument('<against>', 'a run, RUN:DISTANCE, `geography` or `family`')
    .option('--given <third>', 'the same, to hold constant');
  withCommonOptions(withViewOptions(mantel)).action(
    (run: string, against: string, options: Options & { given?: string }) =>
      withApi(options, async (api) => {
        const given = options.given ? termOf(options.given) : undefined;
        const report = await api('evidence.mantel', {
          run,
          ...viewChange(options),
          against: termOf(against),
          given,
        });
        print(options, report, describeMantelReport(report));
      }),
  );

  const geography = program
    .command('geography')
    .description("set a run's distances against kilometres, within each family and between families")
    .argument(...RUN_ARGUMENT)
    .option(...BETWEEN_OPTION);
  withCommonOptions(withViewOptions(geography)).action(
    (run: string, options: Options & { between?: string[] }) =>
      withApi(options, async (api) => {
        const decay = await api('evidence.geography', {
          run,
          ...viewChange(options),
          between: options.between,
        });
        if (!decay) throw new InputError(describeDecay(decay)[0]);
        const { points, sampled, ...found } = decay;
        print(options, found, describeDecay(decay, Infinity));
      }),
  );
}
