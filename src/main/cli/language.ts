import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { LanguageDetails, LanguageUse } from '../../shared/api/languages.ts';
import { InputError } from '../../shared/errors.ts';
import { describeFacts, type LanguageFacts, type LanguageRecord } from '../../shared/languages.ts';
import { nameKey, plural, quote } from '../../shared/wording.ts';
import { number, withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

interface LanguageOptions extends CommonOptions, Partial<LanguageRecord> {
  identify?: string;
  move?: string;
  to?: string;
  toNew?: string;
  mergeInto?: string;
  force?: boolean;
}

export const recordLine = (record: LanguageFacts & { language?: string }): string =>
  [
    ...(record.language ? [record.language.slice(0, 8)] : []),
    record.name.padEnd(28),
    record.iso ?? '   ',
    record.glottocode ?? ' '.repeat(8),
    record.latitude === null ? '' : `${record.latitude}, ${record.longitude}`,
    record.family,
  ]
    .join('  ')
    .trimEnd();

/** What `--move` takes. */
const keyOf = (use: LanguageUse): string =>
  'corpus' in use
    ? use.corpus.slice(0, 8)
    : `${('input' in use ? use.input : use.run).slice(0, 8)}:${use.label}`;

const useLines = ({ uses }: LanguageDetails): string[] =>
  uses.map(({ use, kind, label, within }) => `  ${keyOf(use)}  ${kind} ${quote(label)} in ${within}`);

async function findRecord(api: Api, wanted: string): Promise<string> {
  const records = await api('languages.list');
  const named = records.filter(({ name }) => nameKey(name) === nameKey(wanted));
  // A short label such as "Fa" is never taken for the start of an id.
  const found =
    named.length > 0 || wanted.length < 4
      ? named
      : records.filter(({ language }) => language.startsWith(wanted));
  if (found.length === 1) return found[0].language;
  if (found.length === 0)
    throw new InputError(`No language is called ${quote(wanted)}. \`languages\` lists them with their ids.`);
  const details = await Promise.all(found.map(({ language }) => api('languages.get', { language })));
  throw new InputError(
    [
      `${quote(wanted)} fits ${plural(found.length, 'language')}. Give the id of one:`,
      ...details.flatMap((record) => [recordLine(record), ...useLines(record)]),
    ].join('\n'),
  );
}

/** Gives the record that it went to. */
async function move(api: Api, language: string, options: LanguageOptions): Promise<string> {
  const { move: wanted, to, toNew } = options;
  if ((to === undefined) === (toNew === undefined))
    throw new InputError('Say where it goes, with either --to or --to-new.');
  const record = await api('languages.get', { language });
  const found = record.uses.filter(
    ({ use, label, within }) => wanted === undefined || [keyOf(use), label, within].includes(wanted),
  );
  if (found.length !== 1)
    throw new InputError(
      [`Say with --move which one of ${record.name}'s is to move:`, ...useLines(record)].join('\n'),
    );
  const target = to === undefined ? { name: toNew! } : { language: await findRecord(api, to) };
  return (await api('languages.move', { use: found[0].use, to: target })).to;
}

async function merge(api: Api, from: string, { mergeInto, force }: LanguageOptions): Promise<string> {
  const ids = { from, into: await findRecord(api, mergeInto!) };
  const warnings = await api('languages.previewMerge', ids);
  if (warnings.length > 0 && !force) throw new InputError(warnings.join(' '), { flags: '--force' });
  for (const warning of warnings) console.error(warning);
  await api('languages.merge', ids);
  return ids.into;
}

export function addLanguageCommand(program: Command): void {
  const command = program
    .command('language')
    .description("show or change a language's record, move its corpora and rows, or merge it with another")
    .argument('<language>', 'its name or id');
  for (const flag of ['name', 'iso', 'glottocode', 'family']) command.option(`--${flag} <text>`);
  command
    .option('--latitude <degrees>', '', number)
    .option('--longitude <degrees>', '', number)
    .option('--colour <#rrggbb>')
    .option(
      '--identify <code>',
      'take the codes, family and place of the language with this ISO code or glottocode',
    )
    .option('--move <use>', 'one of the corpora, rows or runs that it lists, if there are several')
    .option('--to <language>', 'move it to this record')
    .option('--to-new <name>', 'move it to a new record')
    .option('--merge-into <language>', 'give everything to this record, and remove this one')
    .option('--force', 'merge even if some facts are lost');
  withCommonOptions(command).action((wanted: string, options: LanguageOptions) =>
    withApi(options, async (api) => {
      const isMove = (options.move ?? options.to ?? options.toNew) !== undefined;
      if (isMove && options.mergeInto) throw new InputError('Move or merge, one at a time.');
      let language = await findRecord(api, wanted);
      if (isMove) language = await move(api, language, options);
      if (options.mergeInto) language = await merge(api, language, options);
      if (options.identify) await api('languages.identify', { language, code: options.identify });
      await api('languages.change', { language, changes: options });

      const record = await api('languages.get', { language });
      if (record.doubt) console.error(record.doubt);
      const counts = (await api('languages.list')).find((listed) => listed.language === language);
      print(
        options,
        [{ ...counts, ...record }],
        [
          recordLine(record),
          ...(record.codesOf && !record.doubt ? [`Its codes are those of ${record.codesOf}.`] : []),
          ...useLines(record),
          ...record.suggestions.map(
            (facts) =>
              `If it is ${facts.name} (${describeFacts(facts)}): --identify ${facts.glottocode ?? facts.iso}`,
          ),
        ],
      );
    }),
  );
}
