import { extname } from 'node:path';
import type { Command } from 'commander';
import {
  openWordList,
  WORD_LIST_FORMATS,
  type StoredWordList,
  type WordListFormat,
} from '../../shared/api/word-lists.ts';
import { InputError } from '../../shared/errors.ts';
import { coverageOf } from '../../shared/sources/words/coverage.ts';
import { evidenceOf } from '../../shared/sources/words/evidence.ts';
import { usualSettings } from '../../shared/sources/words/settings.ts';
import { nameOf } from '../../shared/sources/words/word-list.ts';
import { printPreview, reportReading } from './grid-options.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { checkFile, writeFile } from './output.ts';
import { print } from './print.ts';
import { listSource, withListOptions, wordFiles, type ListOptions } from './word-list-options.ts';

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

export function addListCommands(program: Command): void {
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
