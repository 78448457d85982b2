import type { Command } from 'commander';
import type { BuiltInText, Corpus } from '../../shared/api/corpora.ts';
import { alphabetName } from '../../shared/sources/text/script.ts';
import { describeLeftOut, describeReading } from '../../shared/sources/text/text-reading.ts';
import { formatPercent, plural, quote } from '../../shared/wording.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { checkFile, writeFile } from './output.ts';
import { print } from './print.ts';
import type { ReadingOptions } from './reading-options.ts';
import { omissionLines } from './readings.ts';
import { findCorpora, textInputs, withSourceOptions } from './text-options.ts';

const line = ({ corpus, label, name, sentences, script, native, collection, tags }: Corpus): string =>
  [
    corpus.slice(0, 8),
    label.padEnd(24),
    name.padEnd(20),
    plural(sentences, 'sentence').padStart(20),
    script.padEnd(10),
    alphabetName({ native }).padEnd(7),
    collection,
    tags,
  ]
    .join('  ')
    .trimEnd();

const builtInLine = ({ code, name, region, groups }: BuiltInText): string =>
  [code.padEnd(18), name.padEnd(40), (region ?? '').padEnd(13), groups.join(' > ')].join('  ').trimEnd();

const printList = (corpora: Corpus[], options: CommonOptions): void =>
  print(options, corpora, corpora.map(line), 'No corpora.');

interface CorpusOptions
  extends CommonOptions, Partial<Pick<Corpus, 'label' | 'tags' | 'collection' | 'licence'>> {
  to?: string;
  force?: boolean;
  delete?: boolean;
}

export function addCorpusCommands(program: Command): void {
  const list = program
    .command('corpora')
    .description('list the corpora in the library')
    .option('--built-in', 'list the built-in texts instead, with their regions and families');
  withCommonOptions(list).action((options: CommonOptions & { builtIn?: boolean }) =>
    withApi(options, async (api) => {
      if (!options.builtIn) return printList(await api('corpora.list'), options);
      const texts = await api('corpora.builtIn');
      print(options, texts, texts.map(builtInLine));
    }),
  );

  const add = program
    .command('import')
    .description('add texts to the library')
    .option('--collection <name>', 'group them under this name')
    .option('--preview', 'only show how they would be read');
  withSourceOptions(withCommonOptions(add)).action(
    (names: string[], options: CommonOptions & ReadingOptions & { collection?: string; preview?: boolean }) =>
      withApi(options, async (api) => {
        const { sources } = await textInputs(api, names, options);
        if (options.preview)
          return print(options, (await api('corpora.preview', { sources })).flat(), ['Nothing was added.']);
        const { corpora } = await api('corpora.add', { sources });
        await api('corpora.change', { corpora, changes: { collection: options.collection } });
        printList(
          (await api('corpora.list')).filter(({ corpus }) => corpora.includes(corpus)),
          options,
        );
      }),
  );

  const one = program
    .command('corpus')
    .description('show, change, export or delete a corpus')
    .argument('<corpus>', 'its label or id');
  for (const flag of ['label', 'tags', 'collection', 'licence']) one.option(`--${flag} <text>`);
  one
    .option('--to <file>', 'export its sentences')
    .option('--force', 'replace a file that is already there')
    .option('--delete', 'past runs keep their copy');
  withCommonOptions(one).action((wanted: string, options: CorpusOptions) =>
    withApi(options, async (api) => {
      const corpora = await findCorpora(api, 'corpus', wanted);
      const [corpus] = corpora;
      if (options.to) checkFile(options.to, options.force);
      await api('corpora.change', { corpora, changes: options });
      if (options.to) await writeFile(options.to, await api('corpora.export', { corpus }), options.force);
      const shown = await api('corpora.get', { corpus });
      if (options.delete) await api('corpora.setDeleted', { corpora, deleted: true });
      const lines = [
        line(shown),
        `${shown.origin}, read as ${describeReading(shown.profile)}. ${shown.licence}`,
        `${plural(shown.letters, 'letter')}; ${formatPercent(shown.lostShare)} lost.`,
        ...omissionLines(shown.profile),
        ...shown.profile.examples.slice(0, 3).flatMap(([before, after]) => [`  ${before}`, `  ${after}`]),
        ...describeLeftOut(shown.profile.leftOut),
      ];
      const deletion = `Deleted ${quote(shown.label)}. It stays in the library until you erase it (stammbaum library erase).`;
      print(options, shown, options.delete ? [deletion] : lines);
    }),
  );
}
