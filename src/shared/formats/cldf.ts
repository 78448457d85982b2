import { z } from 'zod';
import { InputError } from '../errors.ts';
import type { RawTable } from '../sources/syntax/raw-table.ts';
import { checkTableSize, type CellNote } from '../sources/syntax/table.ts';
import { quote } from '../wording.ts';
import { readDelimited } from './delimited.ts';
import { readLanguageFacts, type Heading } from './headings.ts';

const dialect = z.object({ delimiter: z.string().optional() }).nullish();
const metadataSchema = z.object({
  'dc:title': z.string().optional().catch(undefined),
  'dc:bibliographicCitation': z.string().optional().catch(undefined),
  dialect,
  tables: z.array(
    z.object({
      url: z.string(),
      'dc:conformsTo': z.string().optional(),
      dialect,
      tableSchema: z.object({
        columns: z.array(z.object({ name: z.string(), propertyUrl: z.string().optional() })),
      }),
    }),
  ),
});

/** CLDF's terms, with the column names that stand for them where there is no metadata. */
const DEFAULT_COLUMNS = {
  id: 'ID',
  name: 'Name',
  languageReference: 'Language_ID',
  parameterReference: 'Parameter_ID',
  value: 'Value',
  comment: 'Comment',
  source: 'Source',
  glottocode: 'Glottocode',
  iso639P3code: 'ISO639P3code',
  latitude: 'Latitude',
  longitude: 'Longitude',
  family: 'Family',
};
type Term = keyof typeof DEFAULT_COLUMNS;
type Entry = { place: string; get(term: Term): string };

const isCldfMetadata = (name: string): boolean => /-metadata\.json$/i.test(name);
export const isCldfFile = (name: string): boolean => isCldfMetadata(name) || /(^|\/)values\.csv$/i.test(name);

function parseMetadata(name: string, text: string): z.infer<typeof metadataSchema> {
  try {
    return metadataSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${name} is not CLDF metadata.`);
  }
}

/** A CLDF StructureDataset (Forkel et al. 2018) among `names`, which have / between their folders. */
export async function readCldf(names: string[], read: (name: string) => Promise<string>): Promise<RawTable> {
  const anchor =
    names.find((name) => /StructureDataset-metadata\.json$/i.test(name)) ??
    names.find(isCldfMetadata) ??
    names.find(isCldfFile);
  if (!anchor)
    throw new InputError('It holds no CLDF dataset: there is no *-metadata.json and no values.csv.');
  const folder = anchor.slice(0, anchor.lastIndexOf('/') + 1);
  const metadata = isCldfMetadata(anchor) ? parseMetadata(anchor, await read(anchor)) : undefined;

  async function entriesOf(component: string, usualName: string): Promise<Entry[]> {
    const table = metadata?.tables.find((candidate) => candidate['dc:conformsTo']?.endsWith(`#${component}`));
    const file = table?.url ?? usualName;
    if (!names.includes(folder + file)) {
      if (table) throw new InputError(`${file}, which the metadata names, is missing.`);
      return [];
    }
    const [header, ...rows] = readDelimited(await read(folder + file), {
      delimiter: (table?.dialect ?? metadata?.dialect)?.delimiter ?? (metadata && ','),
    });
    const columns = Object.fromEntries(
      Object.entries(DEFAULT_COLUMNS).map(([term, usual]) => {
        const name =
          table?.tableSchema.columns.find(({ propertyUrl }) => propertyUrl?.endsWith(`#${term}`))?.name ??
          usual;
        return [term, header?.cells.findIndex((cell) => cell.toLowerCase() === name.toLowerCase())];
      }),
    );
    return rows.map(({ line, cells }) => ({
      place: `${file}, line ${line}`,
      get: (term) => cells[columns[term]] ?? '',
    }));
  }

  const values = await entriesOf('ValueTable', 'values.csv');
  if (values.length === 0)
    throw new InputError('The dataset has no values. Only a StructureDataset can be read.');
  /** The ids that have values, in the order of their own table. */
  const listed = (entries: Entry[], reference: Term): [id: string, entry?: Entry][] => {
    const used = new Set(values.map(({ get }) => get(reference)));
    if (used.has(''))
      throw new InputError(
        `${values.find(({ get }) => !get(reference))!.place} has no ${DEFAULT_COLUMNS[reference]}.`,
      );
    const described = entries.filter(({ get }) => used.delete(get('id')));
    return [
      ...described.map((entry): [string, Entry] => [entry.get('id'), entry]),
      ...[...used].map((id): [string] => [id]),
    ];
  };
  const languages = listed(await entriesOf('LanguageTable', 'languages.csv'), 'languageReference');
  const parameters = listed(await entriesOf('ParameterTable', 'parameters.csv'), 'parameterReference');
  checkTableSize(languages.length, parameters.length);
  const [rowOf, columnOf] = [languages, parameters].map((list) => new Map(list.map(([id], k) => [id, k])));

  const cells = languages.map(() => parameters.map((): Entry | undefined => undefined));
  for (const entry of values) {
    const [language, parameter] = [entry.get('languageReference'), entry.get('parameterReference')];
    const earlier = cells[rowOf.get(language)!][columnOf.get(parameter)!];
    if (earlier && earlier.get('value') !== entry.get('value')) {
      throw new InputError(
        `${entry.place}: ${quote(language)} has a second, different value for ${quote(parameter)}.`,
      );
    }
    cells[rowOf.get(language)!][columnOf.get(parameter)!] = entry;
  }
  const noteOf = (entry?: Entry): CellNote | null =>
    entry?.get('source') || entry?.get('comment')
      ? { source: entry.get('source'), comment: entry.get('comment') }
      : null;

  return {
    format: 'CLDF',
    title: metadata?.['dc:title'],
    credit: metadata?.['dc:bibliographicCitation'],
    languages: languages.map(([id, entry], row) => {
      const field = (heading: Heading): string | undefined =>
        entry?.get(heading === 'iso' ? 'iso639P3code' : (heading as Term));
      return {
        label: id,
        facts: entry && readLanguageFacts(entry.get('name') || id, field, entry.place),
        notes: cells[row].map(noteOf),
      };
    }),
    parameters: parameters.map(([id, entry]) => ({
      label: id,
      name: entry?.get('name') ?? '',
      condition: '',
    })),
    symbols: cells.map((row) => row.map((entry) => entry?.get('value') ?? '')),
    lineOf: (language, parameter) => cells[language][parameter]?.place ?? 'values.csv',
    declared: new Map([['?', 'unknown']]),
    remarks: [],
  };
}
