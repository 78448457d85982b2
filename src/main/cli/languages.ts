import { join } from 'node:path';
import type { Command } from 'commander';
import { DOWNLOADS } from '../../shared/downloads.ts';
import type { LanguageFacts } from '../../shared/languages.ts';
import { matchesQuery, plural } from '../../shared/wording.ts';
import { addLanguageCommand, recordLine } from './language.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

const printRecords = (records: (LanguageFacts & { doubt?: string | null })[], options: CommonOptions): void =>
  print(
    options,
    records,
    records.flatMap((record) => [recordLine(record), ...(record.doubt ? [`  ${record.doubt}`] : [])]),
    'No language matches.',
  );

export function addLanguageCommands(program: Command): void {
  const list = program
    .command('languages')
    .description("list the library's languages, or search Glottolog")
    .argument('[query]', 'part of a name, or a code', '')
    .option('--glottolog', 'search Glottolog');
  withCommonOptions(list).action((query: string, options: CommonOptions & { glottolog?: boolean }) =>
    withApi(options, async (api) =>
      printRecords(
        options.glottolog
          ? await api('glottolog.search', { query })
          : (await api('languages.list')).filter((record) => matchesQuery(recordLine(record), query)),
        options,
      ),
    ),
  );

  addLanguageCommand(program);

  const glottolog = program
    .command('glottolog')
    .description("add Glottolog's languages, places and classification to the library")
    .argument('<source>', '`download`, or a folder with languages.csv and classification.nex');
  withCommonOptions(glottolog).action((source: string, options: CommonOptions) =>
    withApi(options, async (api) => {
      const files =
        source === 'download'
          ? source
          : DOWNLOADS.glottolog.files.map(({ name }) => ({ path: join(source, name) }));
      const languoids = await api('glottolog.add', { files });
      console.log(
        options.json
          ? JSON.stringify({ languoids })
          : `Added ${plural(languoids, 'family, language or dialect', 'families, languages and dialects')}.`,
      );
    }),
  );
}
