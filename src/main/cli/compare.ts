import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Comparand } from '../../shared/api/comparisons.ts';
import type { Api } from '../../shared/api/contract.ts';
import { LEAST_SHARED, unmatched } from '../../shared/analysis/comparison/compare.ts';
import {
  describeAgreement,
  describeCorrection,
  differingClades,
  sharedNames,
  unmatchedNames,
} from '../../shared/analysis/comparison/describe.ts';
import type { Correction } from '../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../shared/errors.ts';
import { listSome, nameKey, plural, quote } from '../../shared/wording.ts';
import { number, withApi, withCommonOptions, type OutputOptions } from './options.ts';
import { writeFiles } from './output.ts';
import { print } from './print.ts';

interface CompareOptions extends OutputOptions {
  match?: Correction[];
  unmatch?: string[];
  matches?: string;
  languages?: string;
  treeNumber?: number;
  seed?: number;
}

function addMatch(text: string, earlier: Correction[] = []): Correction[] {
  const [, label, partner] = /^(.+?)=(.*)$/.exec(text) ?? [];
  if (!label) throw new InvalidArgumentError('Write FIRST=SECOND, or FIRST= to leave it out.');
  return [...earlier, [label, partner || null]];
}

async function unmatch(api: Api, pair: Record<'first' | 'second', Comparand>, wanted: string): Promise<void> {
  const found = (await api('comparisons.corrections', pair)).filter(({ correction, names }) =>
    [...correction, ...names].some((name) => name !== null && nameKey(name) === nameKey(wanted)),
  );
  if (found.length === 0) throw new InputError(`No hand match is kept for ${quote(wanted)}.`);
  for (const { correction } of found) await api('comparisons.forget', { ...pair, correction });
}

export function comparand(
  argument: string,
  { languages, treeNumber }: Partial<CompareOptions> = {},
): Comparand {
  if (!existsSync(argument) && /^glottolog$/i.test(argument)) return 'glottolog';
  if (!existsSync(argument) && /^[\da-f-]+$/.test(argument)) return { run: argument };
  return {
    file: { path: argument },
    languages: languages ? { path: languages } : undefined,
    number: treeNumber,
  };
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('compare two runs or tree files, or one of them with Glottolog')
    .argument('<first>', "a run's id, or a Newick or NEXUS file")
    .argument('<second>', 'the same, or `glottolog`; the reference for the quartet distance')
    .option(
      '--match <first=second>',
      'pair two languages by name or label, or with any entry of Glottolog; repeatable',
      addMatch,
    )
    .option('--unmatch <name...>', 'remove the hand matches that the window keeps for these languages')
    .option('--matches <file>', 'the same for many: two columns of labels under a header')
    .option('--languages <file>', "a side table of the tree files' names and glottocodes")
    .option('--tree-number <n>', "which of a file's trees (default: 1)", number)
    .option('--seed <n>', 'for the Mantel test and for sampled quartets (default: 1)', number)
    .option('--out <folder>', 'write the tanglegram and the scatter plot here')
    .option('--force', 'replace files that are already there');
  withCommonOptions(command).action((a: string, b: string, options: CompareOptions) =>
    withApi(options, async (api) => {
      const { match: corrections, matches, seed, out, force } = options;
      const request = {
        first: comparand(a, options),
        second: comparand(b, options),
        corrections,
        correctionsFile: matches ? { path: matches } : undefined,
        seed,
      };
      for (const name of options.unmatch ?? []) await unmatch(api, request, name);
      const kept = await api('comparisons.corrections', request);
      if (kept.length > 0)
        console.error(
          `Matched by hand in the window: ${listSome(
            kept.map(({ names }) => describeCorrection(names)),
            15,
            '; ',
          )}.`,
        );
      const comparison = await api('comparisons.get', request);
      const { agreement, tips, titles, settings } = comparison;
      const left = unmatched(comparison).map((side) => side.map(({ label }) => label));
      const remarks = unmatchedNames(comparison).flatMap((names, side) =>
        names.length ? `Only in ${titles[side]}: ${listSome(names, 15)}.` : [],
      );
      for (const line of [...comparison.notes, ...remarks]) console.error(line);
      if (!agreement)
        throw new InputError(
          `The two share ${plural(comparison.matches.length, 'language')}, and ${LEAST_SHARED} are needed. Pair others with --match.`,
        );
      if (out) await writeFiles(out, Object.entries(await api('comparisons.figures', request)), force);
      const clades = differingClades(agreement, options.json ? Infinity : 10);
      const { labels } = agreement.trees[0];
      const json = {
        languages: labels,
        robinsonFoulds: agreement.robinsonFoulds,
        mostRobinsonFoulds: agreement.splits,
        quartetDistance: agreement.quartets.distance,
        quartets: agreement.quartets,
        mantel: agreement.mantel,
        crossings: agreement.crossings,
        differingClades: clades.map((side) => side.map((rows) => rows.map((row) => labels[row]))),
        matches: comparison.matches.map(({ rows, by }) => ({
          labels: rows.map((row, side) => tips[side][row].label),
          by,
        })),
        unmatched: left,
        settings,
      };
      const names = sharedNames(comparison);
      const lines = [
        `${titles.join(' against ')}, on ${plural(labels.length, 'shared language')}.`,
        ...describeAgreement(agreement),
        ...clades.flatMap((side, k) => [
          `${plural(agreement.differing[k].length, 'clade')} only in ${titles[k]}`,
          ...side.map(
            (rows) =>
              `  ${listSome(
                rows.map((row) => names[k][row]),
                8,
              )}`,
          ),
        ]),
        ...settings
          .filter((row) => row.every(Boolean))
          .map(([name, first, second]) => `${name}: ${first}, against ${second}`),
      ];
      print(options, json, lines);
    }),
  );
}
