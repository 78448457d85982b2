import { audit } from '../../../shared/sources/syntax/audit.ts';
import type { TableExport } from '../../export/table-files.ts';
import type { TableFiles } from '../reading/tables.ts';

export const TABLE_JOBS = {
  previewTable: async (source: TableFiles) => (await import('../reading/tables.ts')).previewTable(source),
  readTable: async (source: TableFiles) => (await import('../reading/tables.ts')).readTable(source),
  audit,
  exportTable: async (job: TableExport) => (await import('../../export/table-files.ts')).tableFile(job),
};
