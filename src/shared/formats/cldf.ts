import type { z } from 'zod';
import { InputError } from '../errors.ts';
import type { LanguageFacts } from '../languages.ts';
import {
  dialectSchema,
  isTerm,
  metadataSchema,
  parseDescription,
  tableSchema,
  type Metadata,
} from './cldf-metadata.ts';
import { readCldfTable, type CldfField, type CldfTable } from './cldf-table.ts';
import { readLanguageFacts, type Heading } from './headings.ts';

/** A folder, a zip, or files chosen together. Names have / between their folders. */
export interface CldfFiles {
  names: string[];
  /** Nothing, if there is no such file. */
  read(name: string, encoding?: string): Promise<string | undefined>;
}

export interface CldfDataset {
  title?: string;
  credit?: string;
  /** One of CLDF's components, such as ValueTable, with the file that holds it where no metadata says. */
  table(component: string, usualFile: string): Promise<CldfTable | undefined>;
  /** What was passed over, in the tables that have been asked for, and the other tables. */
  remarks(): string[];
}

export const isCldfMetadata = (name: string): boolean => /(^|[/_.-])metadata\.json$/i.test(name);

/** A URL in the metadata, as a name beside `anchor`. */
function resolve(url: string, anchor: string): string {
  const parts = anchor.split('/').slice(0, -1);
  const path = url.replace(/(%[\da-f]{2})+/gi, (codes) => new URLSearchParams(`=${codes}`).get('')!);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The metadata of this module, or else any. A repository has other files called metadata.json. */
async function findMetadata({ names, read }: CldfFiles, module: string): Promise<[string, Metadata] | []> {
  const found: [string, Metadata][] = [];
  for (const name of names.filter(isCldfMetadata)) {
    const text = (await read(name))!;
    if (/-metadata\.json$/i.test(name) || text.includes('"tables"'))
      found.push([name, parseDescription(name, text, metadataSchema)]);
  }
  return found.find(([, metadata]) => isTerm(metadata['dc:conformsTo'], module)) ?? found[0] ?? [];
}

/** A CLDF dataset (Forkel et al. 2018) of a module such as Wordlist. Without metadata, `mainFile` marks it. */
export async function openCldf(files: CldfFiles, module: string, mainFile: string): Promise<CldfDataset> {
  const [described, metadata] = await findMetadata(files, module);
  const anchor = described ?? files.names.find((name) => name.split('/').at(-1)!.toLowerCase() === mainFile);
  if (!anchor)
    throw new InputError(`It holds no CLDF dataset: there is no *-metadata.json and no ${mainFile}.`);
  const opened = new Map<string, CldfTable>();

  async function named(url: string, encoding?: string): Promise<string> {
    const text = await files.read(resolve(url, anchor!), encoding);
    if (text === undefined) throw new InputError(`${url}, which the metadata names, is missing.`);
    return text;
  }
  const inline = async <T>(value: T | string, schema: z.ZodType<T>): Promise<T> =>
    typeof value === 'string' ? parseDescription(value, await named(value), schema) : value;

  async function table(component: string, usualFile: string): Promise<CldfTable | undefined> {
    const usual = !described && usualFile === mainFile ? anchor! : resolve(usualFile, anchor!);
    const entry =
      metadata?.tables.find((table) => isTerm(table['dc:conformsTo'], component)) ??
      metadata?.tables.find((table) => !table['dc:conformsTo'] && resolve(table.url, anchor!) === usual);
    const name = entry ? resolve(entry.url, anchor!) : usual;
    const dialect = entry && (await inline(entry.dialect ?? metadata!.dialect ?? {}, dialectSchema));
    const text = await (entry ? named(entry.url, dialect!.encoding) : files.read(name));
    if (text === undefined) return undefined;
    const schema = await inline(entry?.tableSchema ?? { columns: [] }, tableSchema);
    const columns = schema.columns.map((column) => {
      const levels = [column, schema, entry!, metadata!];
      return {
        ...column,
        null: levels.find((level) => level.null)?.null,
        default: levels.find((level) => level.default !== undefined)?.default,
        separator: levels.find((level) => level.separator !== undefined)?.separator,
      };
    });
    const file = name.split('/').at(-1)!;
    try {
      return opened.set(name, readCldfTable(file, text, dialect, columns)).get(name);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
    }
  }

  function remarks(): string[] {
    const unread = (
      metadata?.tables.map(({ url }) => resolve(url, anchor!)) ??
      files.names.filter((name) => /\.[ct]sv$/i.test(name))
    ).filter((name) => !opened.has(name));
    return [
      ...[...opened.values()].flatMap(({ remarks }) => remarks),
      ...(unread.length ? [`Left out the dataset's other tables: ${unread.join(', ')}.`] : []),
    ];
  }
  return {
    title: metadata?.['dc:title']?.[0],
    credit: metadata?.['dc:bibliographicCitation']?.[0],
    table,
    remarks,
  };
}

/** The LanguageTable's languages by their ids, in its order. The facts are read, and checked, when asked for. */
export async function readCldfLanguages(dataset: CldfDataset): Promise<Map<string, () => LanguageFacts>> {
  const table = await dataset.table('LanguageTable', 'languages.csv');
  if (!table) return new Map();
  const [id, name] = [table.field('id', 'ID'), table.field('name', 'Name')];
  const fields: Partial<Record<Heading, CldfField>> = {
    glottocode: table.field('glottocode', 'Glottocode'),
    iso: table.field('iso639P3code', 'ISO639P3code'),
    latitude: table.field('latitude', 'Latitude'),
    longitude: table.field('longitude', 'Longitude'),
    family: table.field('family', 'Family', 'Family_name'),
  };
  return new Map(
    table.rows.map((row) => [
      id(row),
      () =>
        readLanguageFacts(
          name(row) || id(row),
          (heading) => fields[heading]?.(row),
          `${table.file}, line ${row.line}`,
        ),
    ]),
  );
}
