import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import {
  openWordList,
  WORD_LIST_FORMATS,
  type StoredWordList,
  type WordFilesReference,
  type WordListFormat,
  type WordListSource,
} from '../../shared/api/word-lists.ts';
import { InputError } from '../../shared/errors.ts';
import { readingOf } from '../../shared/reporting/run.ts';
import { coverageOf } from '../../shared/sources/words/coverage.ts';
import { evidenceOf } from '../../shared/sources/words/evidence.ts';
import {
  ARRANGEMENTS,
  USUAL_SEPARATORS,
  WORD_ROLES,
  type WordChoices,
} from '../../shared/sources/words/reading.ts';
import {
  LOANS,
  MOST_SUPPORTED,
  SOUNDS,
  usualSettings,
  WORD_DISTANCES,
  type WordSettings,
} from '../../shared/sources/words/settings.ts';
import { nameOf, NOTATIONS } from '../../shared/sources/words/word-list.ts';
import { follow } from './follow.ts';
import {
  gridChoices,
  printPreview,
  reportReading,
  withGridOptions,
  withLanguageList,
  type GridOptions,
} from './grid-options.ts';
import {
  choice,
  number,
  withApi,
  withCommonOptions,
  withRunOptions,
  type CommonOptions,
  type RunOptions,
} from './options.ts';
import { checkDestination, checkFile, deliver, writeFile } from './output.ts';
import { print } from './print.ts';

interface ListOptions
  extends GridOptions, Pick<WordChoices, 'notation' | 'separators' | 'languagesEncoding'> {
  languagesIn?: WordChoices['arrangement'];
  languages?: string;
}

const withListOptions = (command: Command): Command =>
  withLanguageList(withGridOptions(command, WORD_ROLES))
    .argument(
      '<list>',
      'CLDF, LingPy TSV, ASJP text, CSV or xlsx; an id from `word-lists`; `example`; or `download:iecor`',
    )
    .addOption(
      choice(
        '--languages-in <layout>',
        'long is a row for each form (default: as the headings suggest)',
        Object.keys(ARRANGEMENTS),
      ),
    )
    .addOption(
      choice(
        '--notation <name>',
        'how the forms are written (default: as they look)',
        Object.keys(NOTATIONS),
      ),
    )
    .option(
      '--separators <characters>',
      `what stands between the forms in one cell (default: "${USUAL_SEPARATORS}")`,
    );

function wordFiles(path: string, options: ListOptions): WordFilesReference {
  const { notation, separators, languagesEncoding, languagesIn: arrangement } = options;
  return {
    files: [{ path }],
    languages: options.languages ? { path: options.languages } : undefined,
    choices: { ...gridChoices(options), arrangement, notation, separators, languagesEncoding },
  };
}

async function namedList(api: Api, name: string): Promise<WordListSource | undefined> {
  if (name === 'example') return 'example';
  if (name === 'download:iecor') return 'iecor';
  const stored = (await api('wordLists.list')).filter(({ id }) => id.startsWith(name));
  return stored.length === 1 ? { id: stored[0].id } : undefined;
}

async function listSource(api: Api, argument: string, options: ListOptions): Promise<WordListSource> {
  const files = wordFiles(argument, options);
  const named = !existsSync(argument) && (await namedList(api, argument));
  if (named && [files.languages, ...Object.values(files.choices)].some((given) => given !== undefined))
    throw new InputError(
      `${argument} has been read already, so how it is read can't be changed. Export it first, and give that file.`,
      {
        flags: 'word-list LIST --to FILE.tsv',
      },
    );
  return named || files;
}

function addWordsCommand(program: Command): void {
  const command = program
    .command('words')
    .description('build a tree from a word list, and test it')
    .addOption(
      choice(
        '--distance <name>',
        '(default: cognates where they are judged, and else ldnd)',
        Object.keys(WORD_DISTANCES),
      ),
    )
    .addOption(
      choice(
        '--sounds <what>',
        'what is compared (default: segments for ldn, classes for ldnd)',
        Object.keys(SOUNDS),
      ),
    )
    .addOption(
      choice(
        '--loans <whether>',
        'the forms marked as loans (default: in, but out for ASJP lists)',
        Object.keys(LOANS),
      ),
    )
    .option(
      '--bootstrap <n>',
      `resample the concepts this many times (default: 100, up to ${MOST_SUPPORTED} languages)`,
      number,
    )
    .option('--without <language>', 'leave a language out; repeatable', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--without-sparse', 'leave out the languages that have too few concepts')
    .option('--threads <n>', '(default: one for each core)', number);
  withListOptions(withRunOptions(command, 'nj')).action(
    async (list: string, options: RunOptions & ListOptions & Partial<WordSettings>) => {
      await checkDestination(options);
      await withApi(options, async (api) => {
        const source = await listSource(api, list, options);
        const run = await api('runs.startWords', { ...options, source, linkage: options.tree });
        reportReading(readingOf(run.method));
        if (await follow(api, run)) await deliver(api, run, { ...options, distance: undefined });
      });
    },
  );
}

/** For each language, how many concepts have a form, a transcribed one, and a cognate set. */
function coverageRows({
  list,
}: StoredWordList): { label: string; name: string; concepts: number; transcribed: number; judged: number }[] {
  const [transcribed, judged] = (['ldn', 'cognates'] as const).map(
    (distance) => coverageOf(evidenceOf(list, usualSettings(list, { distance, loans: 'in' }))).counts,
  );
  return list.languages.map((variety, row) => ({
    label: variety.label,
    name: nameOf(variety),
    concepts: variety.cells.filter(({ length }) => length).length,
    transcribed: transcribed[row],
    judged: judged[row],
  }));
}

type ShowOptions = CommonOptions & ListOptions & { to?: string; force?: boolean; preview?: boolean };

async function showList(argument: string, options: ShowOptions): Promise<void> {
  const { to, force } = options;
  const format = extname(to ?? '')
    .slice(1)
    .toLowerCase() as WordListFormat;
  if (to && !Object.hasOwn(WORD_LIST_FORMATS, format))
    throw new InputError(`${to}: the name must end in .tsv, .csv, .xlsx, .nex or .phy.`);
  if (to) checkFile(to, force);
  await withApi(options, async (api) => {
    if (options.preview) {
      const found = await api('wordLists.preview', wordFiles(argument, options));
      return printPreview(options, found, found.reading);
    }
    const { id } = await api('wordLists.add', { source: await listSource(api, argument, options) });
    if (to) await writeFile(to, await api('wordLists.export', { id, format }), force);
    const stored = openWordList(await api('wordLists.get', { id }));
    reportReading(stored.reading);
    const coverage = coverageRows(stored);
    const line = (cells: unknown[], name: string): string =>
      `${cells.map((cell) => String(cell).padStart(11)).join(' ')}  ${name}`;
    print(options, { ...stored, coverage }, [
      line(['concepts', 'transcribed', 'judged'], 'language'),
      ...coverage.map(({ concepts, transcribed, judged, name }) =>
        line([concepts, transcribed, judged], name),
      ),
      `Word list ${id}`,
    ]);
  });
}

export function addWordListCommands(program: Command): void {
  addWordsCommand(program);
  withCommonOptions(program.command('word-lists').description('list the word lists in the library')).action(
    (options: CommonOptions) =>
      withApi(options, async (api) => {
        const lists = await api('wordLists.list');
        const lines = lists.map(
          ({ id, languages, concepts, name }) =>
            `${id.slice(0, 8)}  ${`${languages} × ${concepts}`.padStart(12)}  ${name}`,
        );
        print(options, lists, lines, 'No word lists yet.');
      }),
  );
  const command = program
    .command('word-list')
    .description('add a word list to the library, show its coverage, and export it if you like')
    .option('--to <file>', 'export it as .tsv, .csv or .xlsx, or its cognate sets as .nex or .phy')
    .option('--preview', 'show how the file would be read, and add nothing')
    .option('--force', 'replace a file that is already there');
  withListOptions(withCommonOptions(command)).action(showList);
}
