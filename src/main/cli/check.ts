import { print } from './print.ts';
import type { Command } from 'commander';
import { checkOver } from '../../shared/api/client.ts';
import { InputError } from '../../shared/errors.ts';
import { displayNames } from '../../shared/languages.ts';
import { CHECK_REPORTS } from '../../shared/reporting/checks.ts';
import { CHECK_NAMES, CHECKS, type Check } from '../../shared/runs/checks.ts';
import {
  RUN_ARGUMENT,
  viewChange,
  withApi,
  withCommonOptions,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';

const JSON_KEYS: Partial<Record<Check, string>> = { splitNetwork: 'network' };

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description(
      'delta scores, each language left out, the split network, MDS, and a Mantel test against geography',
    )
    .argument(...RUN_ARGUMENT);
  withCommonOptions(withViewOptions(command)).action((id: string, options: CommonOptions & ViewOptions) =>
    withApi(options, async (api) => {
      const request = { run: id, ...viewChange(options) };
      await api('runs.result', { ...request, tested: false });
      const { run, languages } = await api('runs.get', { run: id });
      const names = displayNames(languages);
      /** A check that the run is too large for says so, and the others go on. */
      async function ask<Name extends Check>(
        check: Name,
      ): Promise<{ found: unknown; lines: string[]; skipped?: string }> {
        try {
          const found = await checkOver(api, request, check);
          return { found, lines: CHECK_REPORTS[check](found, names) };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return {
            found: null,
            lines: [`${CHECKS[check].title} is left out. ${error.message}`],
            skipped: error.message,
          };
        }
      }
      const answers = await Promise.all(CHECK_NAMES.map(ask));
      const byKey = (field: 'found' | 'skipped'): object =>
        Object.fromEntries(CHECK_NAMES.map((check, k) => [JSON_KEYS[check] ?? check, answers[k][field]]));
      const json = {
        run,
        languages: languages.map(({ label }) => label),
        ...byKey('found'),
        skipped: byKey('skipped'),
      };
      print(
        options,
        json,
        answers.flatMap(({ lines }) => lines),
      );
    }),
  );
}
