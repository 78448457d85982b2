import type { Command } from 'commander';
import { checkOver } from '../../shared/api/client.ts';
import { InputError } from '../../shared/errors.ts';
import { describeShares } from '../../shared/figures/scaling-plot.ts';
import { displayNames } from '../../shared/languages.ts';
import { describeMantel } from '../../shared/analysis/matrices/mantel.ts';
import type { Check, Checks } from '../../shared/runs/checks.ts';
import { describeTreelikeness } from '../../shared/runs/describe.ts';
import { formatPercent, listSome, plural } from '../../shared/wording.ts';
import {
  RUN_ARGUMENT,
  withApi,
  withCommonOptions,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description(
      'delta scores, each language left out, the split network, MDS, and a Mantel test against geography',
    )
    .argument(...RUN_ARGUMENT);
  withCommonOptions(withViewOptions(command)).action((id: string, options: CommonOptions & ViewOptions) =>
    withApi(options, async (api) => {
      const request = { run: id, distance: options.distance, linkage: options.tree };
      await api('runs.result', request);
      const { run, languages } = await api('runs.get', { run: id });
      /** A check that the run is too large for says so, and the others go on. */
      const ask = <Name extends Check>(check: Name): Promise<Checks[Name] | null> =>
        checkOver(api, request, check).catch((error) =>
          error instanceof InputError ? (console.error(error.message), null) : Promise.reject(error),
        );
      const [treelikeness, leaveOneOut, network, scaling, geography] = await Promise.all([
        ask('treelikeness'),
        ask('leaveOneOut'),
        ask('network'),
        ask('scaling'),
        ask('geography'),
      ]);
      if (options.json) {
        return console.log(
          JSON.stringify({
            run,
            languages: languages.map(({ label }) => label),
            treelikeness,
            leaveOneOut,
            network,
            scaling,
            geography,
          }),
        );
      }
      const names = displayNames(languages);
      const largest = (values: number[], digits: number): string =>
        listSome(
          [...values.keys()]
            .filter((row) => values[row] > 0)
            .sort((a, b) => values[b] - values[a])
            .map((row) => `${names[row]} ${values[row].toFixed(digits)}`),
          8,
        ) || 'none';
      const lines = [
        treelikeness &&
          `${describeTreelikeness(treelikeness)}\nThe least tree-like: ${largest(treelikeness.deltas, 3)}.`,
        leaveOneOut &&
          `Robinson-Foulds distance when left out: ${largest(
            leaveOneOut.map(({ robinsonFoulds }) => robinsonFoulds),
            0,
          )}.`,
        network &&
          `NeighborNet has ${plural(network.splits.length, 'split')} and a least-squares fit of ${formatPercent(network.fit, 2)}.`,
        scaling && describeShares(scaling),
        geography
          ? `Against geography, on ${plural(geography.languages, 'language')}: ${describeMantel(geography)}.`
          : 'Too few languages have places for a test against geography.',
      ];
      console.log(lines.filter(Boolean).join('\n'));
    }),
  );
}
