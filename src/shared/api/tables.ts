import { z } from 'zod';
import type { Audit } from '../sources/syntax/audit.ts';
import type { Matches } from '../sources/syntax/matching.ts';
import { mergePlanSchema } from '../sources/syntax/merge.ts';
import { patchSchema } from '../sources/syntax/patch.ts';
import type { TablePreview } from '../sources/syntax/preview.ts';
import { readingChoicesSchema } from '../sources/syntax/raw-table.ts';
import type { SyntaxTable } from '../sources/syntax/table.ts';
import { saveSchema, type Version } from './documents.ts';
import { file, id, lasting, nothing } from './fields.ts';

const tableFiles = z.object({
  /** One file, or those of a CLDF dataset. */
  files: z.array(file).min(1),
  languages: file.optional(),
  parameters: file.optional(),
  choices: readingChoicesSchema,
});
export type TableFilesReference = z.infer<typeof tableFiles>;

/** `run` is the version that a run used. `ceolin2020` is the installer's copy, or else is downloaded. */
export const tableSource = z.union([
  tableFiles,
  z.object({ id }),
  z.object({ run: id }),
  z.enum(['example', 'ceolin2020']),
]);
export type TableSource = z.infer<typeof tableSource>;

export const TABLE_REQUESTS = {
  'tables.list': nothing,
  'tables.get': z.object({ id }),
  'tables.preview': tableFiles,
  'tables.add': lasting(z.object({ source: tableSource })),
  'tables.create': nothing,
  'tables.match': z.object({ ids: z.tuple([id, id]) }),
  'tables.merge': z.object({ ids: z.tuple([id, id]), plan: mergePlanSchema }),
  'tables.save': saveSchema(patchSchema),
  'tables.versions': z.object({ id }),
  'tables.version': z.object({ id, hash: id }),
  'tables.setDeleted': z.object({ id, deleted: z.boolean() }),
  'tables.audit': z.object({ id }),
  'tables.export': z.object({ id, format: z.enum(['csv', 'xlsx', 'nex', 'phy']) }),
} as const;

export interface TableSummary {
  id: string;
  name: string;
  credit: string | null;
  /** Counts the edits. */
  revision: number;
  languages: number;
  parameters: number;
  changed: string;
}

export interface StoredTable extends TableSummary {
  table: SyntaxTable;
  /** How its file was read, and what was left out. */
  reading: string[];
}

/** The languages, or the parameters, of two tables, and how a merge would pair them. */
export interface Matching extends Record<'first' | 'second', { label: string; name: string }[]> {
  matches: Matches;
}

export interface TableReplies {
  'tables.list': TableSummary[];
  'tables.get': StoredTable;
  'tables.preview': TablePreview;
  'tables.add': { id: string; notes: string[] };
  'tables.create': { id: string };
  'tables.match': Record<keyof SyntaxTable, Matching>;
  'tables.merge': { id: string; notes: string[]; conflicts: number };
  'tables.save': undefined;
  'tables.versions': Version[];
  'tables.version': SyntaxTable;
  'tables.setDeleted': undefined;
  'tables.audit': Audit;
  'tables.export': Uint8Array;
}
