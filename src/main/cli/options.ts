import { InvalidArgumentError, Option, type Command } from 'commander';
import { TREE_METHOD_NAMES, type TreeMethod } from '../../shared/analysis/trees/tree-methods.ts';
import { apiOver } from '../../shared/api/client.ts';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { PROJECTION_TITLES, type Projection } from '../../shared/figures/projections.ts';
import { readNumber } from '../../shared/formats/cells.ts';
import { RUN_FILE_NAMES, type RunFile } from '../../shared/runs/files.ts';
import type { ViewChange } from '../../shared/runs/view.ts';
import { DISTANCE_NAMES } from '../../shared/sources/distances.ts';
import { WORD_DISTANCES } from '../../shared/sources/words/settings.ts';
import { openApplication, type Application, type Host } from '../application.ts';
import { mustExist, usualLibrary } from '../library/choice.ts';
import { showTreeProgress } from './tree-progress.ts';

export interface CommonOptions {
  library: string;
  json?: boolean;
}

export interface OutputOptions extends CommonOptions {
  out?: string;
  files?: RunFile[];
  names?: boolean;
  projection?: Projection;
  force?: boolean;
}

export interface RunOptions extends OutputOptions, Omit<ViewOptions, 'distance'> {
  name?: string;
  seed?: number;
}

export function number(value: string): number {
  // To some, 1,000 is a thousand and to others it is one.
  const parsed = value.includes(',') ? NaN : readNumber(value);
  if (Number.isNaN(parsed)) throw new InvalidArgumentError('It must be a number, such as 2000 or 0.01.');
  return parsed;
}

export const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

export const withCommonOptions = (command: Command): Command =>
  command.option('--library <file>', 'the library to work in', usualLibrary()).option('--json', 'print JSON');

export const withOutputOptions = (command: Command): Command =>
  withCommonOptions(
    command
      .option('--out <folder>', 'write the matrices, tree and figures here')
      .addOption(choice('--files <names...>', 'write these in place of the usual files', RUN_FILE_NAMES))
      .addOption(
        choice('--projection <name>', 'of map.svg (default: equalEarth)', Object.keys(PROJECTION_TITLES)),
      )
      .option('--names', "give the languages' names in those files, and not their labels")
      .option('--force', 'replace files that are already there'),
  );

export const RUN_ARGUMENT = ['<run>', "the run's id, or its first few characters"] as const;

export interface ViewOptions extends Omit<ViewChange, 'linkage'> {
  tree?: TreeMethod;
}

export const viewChange = ({ distance, tree, outgroup, cut }: ViewOptions): ViewChange => ({
  distance,
  linkage: tree,
  outgroup,
  cut,
});

function cutOption(value: string): ViewChange['cut'] {
  if (value === 'best') return value;
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a number of clusters, or best.');
  return Number(value);
}

export const withRootAndCut = (command: Command): Command =>
  command
    .option('--outgroup <languages...>', 'root a neighbour-joining tree here, and not at its midpoint')
    .option('--cut <clusters>', 'cut the tree into this many clusters, or `best`', cutOption);

function viewDistanceOption(): Option {
  const option = choice('--distance <name>', "(default: the run's own)", DISTANCE_NAMES);
  const parse = option.parseArg!;
  return option.argParser((name, before) => {
    if (!Object.hasOwn(WORD_DISTANCES, name)) return parse(name, before);
    throw new InvalidArgumentError(
      `A run on a word list keeps the distance that it was started with. Start another with \`words LIST --distance ${name}\`, where LIST is the file or its id from \`word-lists\`.`,
    );
  });
}

export const withViewOptions = (command: Command): Command =>
  command
    .addOption(viewDistanceOption())
    .addOption(choice('--tree <method>', "(default: the run's own)", TREE_METHOD_NAMES));

export const withRunOptions = (command: Command, usualTree = 'average'): Command =>
  withOutputOptions(
    withRootAndCut(
      command.addOption(
        choice(
          '--tree <method>',
          `a linkage, or neighbour joining (default: ${usualTree})`,
          TREE_METHOD_NAMES,
        ),
      ),
    )
      .option('--seed <n>', 'decides every random draw (default: 1)', number)
      .option('--name <name>', "the run's name in the history"),
  );

export function openLibrary(library: string, host?: Host): Application {
  try {
    return openApplication(library, host);
  } catch (error) {
    if (!(error instanceof InputError && mustExist(library))) throw error;
    throw new InputError(
      `${error.message}\nTo go on with another: stammbaum library use FILE, or library new FILE`,
    );
  }
}

/** Opens the library for the length of `work`. */
export async function withApi({ library }: CommonOptions, work: (api: Api) => Promise<void>): Promise<void> {
  const application = openLibrary(library, { readsPaths: true });
  const api = apiOver(application.call);
  const stopShowing = showTreeProgress(api);
  try {
    await work(api);
  } finally {
    stopShowing();
    await application.close();
  }
}
