import type { Command } from 'commander';
import { describeStatus, searchText } from '../../shared/reporting/run.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { matchesQuery, plural } from '../../shared/wording.ts';
import type { QuestionMark } from '../../shared/sources/syntax/question-mark.ts';
import { follow } from './follow.ts';
import {
  number,
  RUN_ARGUMENT,
  viewChange,
  withApi,
  withCommonOptions,
  withOutputOptions,
  withRootAndCut,
  withViewOptions,
  type CommonOptions,
  type OutputOptions,
  type ViewOptions,
} from './options.ts';
import { checkDestination, deliver } from './output.ts';
import { print } from './print.ts';
import { questionMarkOption } from './syntax.ts';

const line = (run: RunSummary): string =>
  [
    run.run.slice(0, 8),
    new Date(run.created).toLocaleString('sv').slice(0, 16),
    describeStatus(run).padEnd(16),
    plural(run.size, 'language').padStart(15),
    run.name + (run.annotation && ` (${run.annotation})`),
  ].join('  ');

export function addHistoryCommands(program: Command): void {
  const list = program
    .command('runs')
    .description('list the runs in the library, newest first')
    .argument('[words...]', 'of the name, note, source or status');
  withCommonOptions(list).action((words: string[], options: CommonOptions) =>
    withApi(options, async (api) => {
      const runs = (await api('runs.list')).filter((run) => matchesQuery(searchText(run), words.join(' ')));
      print(options, runs, runs.map(line), 'No runs.');
    }),
  );

  const resume = program
    .command('resume')
    .description('go on with a paused, cancelled or failed run')
    .argument(...RUN_ARGUMENT)
    .option('--threads <n>', 'processor threads (default: all)', number);
  withOutputOptions(withRootAndCut(resume)).action(
    async (id: string, options: OutputOptions & { threads?: number }) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        await api('runs.resume', { run: id, threads: options.threads });
        const run = await api('runs.get', { run: id });
        if (await follow(api, run)) await deliver(api, run, options);
      });
    },
  );

  const show = program
    .command('show')
    .description('print or export a finished run, with another distance or tree if you like')
    .argument(...RUN_ARGUMENT);
  withOutputOptions(withRootAndCut(withViewOptions(show))).action(
    async (id: string, options: OutputOptions & ViewOptions) => {
      await checkDestination(options);
      await withApi(options, async (api) => deliver(api, await api('runs.get', { run: id }), options));
    },
  );

  const edit = program
    .command('edit')
    .description('name, annotate, delete or restore a run, or change the view that it remembers')
    .argument(...RUN_ARGUMENT)
    .option('--name <name>')
    .option('--note <text>')
    .option('--support <n>', 'give its trees support, from this many resamplings of its characters', number)
    .addOption(questionMarkOption())
    .option('--delete', 'hide it from the history')
    .option('--restore', 'undo that');
  withCommonOptions(withRootAndCut(withViewOptions(edit))).action(
    (
      run: string,
      options: CommonOptions &
        ViewOptions & {
          name?: string;
          note?: string;
          support?: number;
          questionMark?: QuestionMark;
          delete?: boolean;
          restore?: boolean;
        },
    ) =>
      withApi(options, async (api) => {
        const { questionMark } = options;
        if (questionMark) await api('runs.answerQuestionMark', { run, questionMark });
        const change = viewChange(options);
        if (Object.values(change).some(Boolean))
          for (const note of (await api('runs.setView', { run, ...change })).notes) console.error(note);
        if (options.support !== undefined) await api('runs.setSupport', { run, replicates: options.support });
        await api('runs.describe', { run, name: options.name, annotation: options.note });
        if (options.delete || options.restore)
          await api('runs.setDeleted', { run, deleted: !options.restore });
        const edited = await api('runs.get', { run });
        print(options, edited, [line(edited)]);
      }),
  );
}
