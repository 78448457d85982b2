import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { Verdict } from '../../shared/api/supplements.ts';
import { InputError } from '../../shared/errors.ts';
import { ENGINE_NAMES, type EngineName } from '../../shared/sources/text/engines.ts';
import {
  describeFound,
  describeMissing,
  describeOpening,
  describeProgress,
} from '../../shared/supplements/describe.ts';
import { plural } from '../../shared/wording.ts';
import {
  choice,
  number,
  RUN_ARGUMENT,
  withApi,
  withCommonOptions,
  withRootAndCut,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';
import { checkFile, writeFile } from './output.ts';
import { print } from './print.ts';

const MISMATCH = 1;
const PROGRESS_MILLISECONDS = 5000;
const SUPPLEMENT_ARGUMENT = ['<supplement>', 'a zip that `supplement` wrote'] as const;

interface SaveOptions extends CommonOptions, ViewOptions {
  to: string;
  inputs?: boolean;
  force?: boolean;
}

interface RerunOptions extends CommonOptions {
  engine?: EngineName | 'auto';
  threads?: number;
}

async function save(api: Api, run: string, options: SaveOptions): Promise<void> {
  const { bytes, ...saved } = await api('supplements.save', { ...options, run, linkage: options.tree });
  await writeFile(options.to, bytes, options.force);
  for (const note of saved.notes) console.error(note);
  console.error(`Wrote ${plural(saved.files.length, 'file')} to ${options.to}.`);
  print(options, { ...saved, file: options.to }, [saved.methods.trim()]);
}

async function verdictOf(api: Api, ticket: string): Promise<Verdict> {
  for (;;) {
    const { verdict, ...state } = await api('supplements.wait', {
      ticket,
      milliseconds: PROGRESS_MILLISECONDS,
    });
    if (verdict) return verdict;
    console.error(describeProgress(state));
  }
}

async function rerun(api: Api, path: string, files: string[], options: RerunOptions): Promise<void> {
  const { ticket, ...summary } = await api('supplements.rerun', {
    ...options,
    file: { path },
    inputs: files.map((path) => ({ path })),
  });
  console.error(
    `${summary.name}: ${plural(summary.size, 'language')}. ${describeFound(summary.inputs)}`.trim(),
  );
  if (!ticket) {
    if (options.json) print(options, { ...summary, outcome: 'missing', matches: false }, []);
    throw new InputError(
      `${describeMissing(summary.inputs)} Name the files after the supplement, or add them to the library.`,
    );
  }
  const verdict = await verdictOf(api, ticket);
  print(options, { ...summary, ...verdict }, verdict.lines);
  if (!verdict.matches) process.exitCode = MISMATCH;
}

export function addSupplementCommands(program: Command): void {
  const supplement = program
    .command('supplement')
    .description('write a zip of a run for a journal: settings, results, figures, methods and references')
    .argument(...RUN_ARGUMENT)
    .requiredOption('--to <file>', 'the zip to write')
    .option('--inputs', 'put the texts or the table in too, and not only their hashes')
    .option('--force', 'replace a file that is already there');
  withCommonOptions(withRootAndCut(withViewOptions(supplement))).action(
    (run: string, options: SaveOptions) => {
      checkFile(options.to, options.force);
      return withApi(options, (api) => save(api, run, options));
    },
  );

  const open = program
    .command('open')
    .description("add a supplement's run to the library")
    .argument(...SUPPLEMENT_ARGUMENT);
  withCommonOptions(open).action((path: string, options: CommonOptions) =>
    withApi(options, async (api) => {
      const opened = await api('supplements.open', { file: { path } });
      print(
        options,
        opened,
        [
          describeOpening(opened),
          describeFound(opened.inputs),
          describeMissing(opened.inputs),
          `To see it: stammbaum show ${opened.run.slice(0, 8)}`,
        ].filter(Boolean),
      );
    }),
  );

  const repeat = program
    .command('rerun')
    .description("repeat a supplement's run from its inputs, and say whether the result matches")
    .argument(...SUPPLEMENT_ARGUMENT)
    .argument('[inputs...]', 'files, folders or archives in which to look for inputs that it lacks')
    .addOption(
      choice('--engine <engine>', "(default: the supplement's, if this machine has it)", [
        'auto',
        ...ENGINE_NAMES,
      ]),
    )
    .option('--threads <n>', 'processor threads (default: all)', number);
  withCommonOptions(repeat).action((path: string, files: string[], options: RerunOptions) =>
    withApi(options, (api) => rerun(api, path, files, options)),
  );
}
