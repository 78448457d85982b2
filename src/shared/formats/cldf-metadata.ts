// The part of CSV on the Web (W3C 2015) in which a CLDF dataset describes its files.
import { z } from 'zod';
import { InputError } from '../errors.ts';

/** Anything may be null, and the specification says to pass over a property of the wrong type. */
const loose = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

/** A string, or several, perhaps by language or as JSON-LD values. */
function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth > 3) return [];
  const inner = '@value' in value ? [value['@value']] : Object.values(value);
  return inner.flatMap((item) => stringsIn(item, depth + 1));
}
const strings = z
  .unknown()
  .transform((value) => (value === undefined || value === null ? undefined : stringsIn(value)))
  .optional();

export const dialectSchema = z.object({
  delimiter: loose(z.string().min(1)),
  quoteChar: loose(z.string().min(1).nullable()),
  doubleQuote: loose(z.boolean()),
  commentPrefix: loose(z.string().nullable()),
  /** Python's tools write its own names, such as utf-8-sig and latin-1. */
  encoding: loose(
    z.string().transform((name) => name.replace(/[-_]sig$|(?<=^latin)[-_]/i, '').replace(/^utf_/i, 'utf-')),
  ),
  lineTerminators: strings,
  header: loose(z.boolean()),
  headerRowCount: loose(z.int().min(0)),
  skipRows: loose(z.int().min(0)),
  skipColumns: loose(z.int().min(0)),
});

/** A column takes these from its schema, table or dataset, unless it has its own. */
const inherited = { null: strings, default: loose(z.string()), separator: loose(z.string().nullable()) };

const column = z.object({
  ...inherited,
  name: loose(z.string()),
  titles: strings,
  propertyUrl: loose(z.string()),
  virtual: loose(z.boolean()),
  datatype: loose(z.object({ base: z.literal('boolean'), format: z.string() })),
});
export const tableSchema = z.object({ ...inherited, columns: z.array(column).default([]) });

const table = z.object({
  ...inherited,
  url: z.string(),
  'dc:conformsTo': loose(z.string()),
  /** Either may be the name of another file. */
  dialect: loose(dialectSchema.or(z.string())),
  tableSchema: tableSchema.or(z.string()).nullish(),
});

export const metadataSchema = z.object({
  ...inherited,
  'dc:conformsTo': loose(z.string()),
  'dc:title': strings,
  'dc:bibliographicCitation': strings,
  dialect: loose(dialectSchema.or(z.string())),
  tables: z.array(table),
});

export type CldfDialect = z.infer<typeof dialectSchema>;
export type CldfColumn = z.infer<typeof column>;
export type Metadata = z.infer<typeof metadataSchema>;

export function parseDescription<T>(name: string, text: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not valid JSON: ${(error as Error).message}.`);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const place = error.issues[0].path.join('.') || 'tables';
  throw new InputError(`${name} is not CLDF metadata: its "${place}" is missing or of the wrong kind.`);
}

/** Whether a URL such as http://cldf.clld.org/v1.0/terms.rdf#value stands for this term. */
export const isTerm = (url: string | undefined, term: string): boolean =>
  url !== undefined && (url.endsWith(`#${term}`) || url === `cldf:${term}`);
