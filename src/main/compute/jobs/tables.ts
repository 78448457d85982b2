import type { TableFormat } from '../../../shared/formats/syntax-export.ts';
import { audit } from '../../../shared/sources/syntax/audit.ts';
import type { SyntaxTable } from '../../../shared/sources/syntax/table.ts';
import type { TableFiles } from '../reading/tables.ts';

export const TABLE_JOBS = {
  previewTable: async (source: TableFiles) => (await import('../reading/tables.ts')).previewTable(source),
  readTable: async (source: TableFiles) => (await import('../reading/tables.ts')).readTable(source),
  audit,
  exportTable: async (job: { table: SyntaxTable; format: TableFormat }) =>
    (await import('../../export/table-files.ts')).tableFile(job),
};
