import type { Handlers } from '../../shared/api/contract.ts';
import type { TableFilesReference, TableSource } from '../../shared/api/tables.ts';
import { blankTable } from '../../shared/sources/syntax/edits.ts';
import { fingerprintOf } from '../compute/fingerprint.ts';
import type { StagedTable, TableFiles } from '../compute/reading/tables.ts';
import type { Context } from '../context.ts';
import { resourceFile } from '../installation.ts';
import { setDeleted } from '../library/deleted.ts';
import { listVersions, loadVersion } from '../library/documents.ts';
import { linkRows, withRecords } from '../library/row-languages.ts';
import { addTable, getTable, listTables, originalOf, saveTable, TABLES } from '../library/tables.ts';
import { tableOfRun } from '../sources/syntax/versions.ts';
import { fetchDataset } from './downloads.ts';
import { mergeHandlers } from './merging.ts';

const EXAMPLE = {
  name: 'Textbook syntax (illustrative)',
  credit:
    'An illustration written from textbook facts. It is model-labelled and simplified, and is not for research.',
};

const locate = (
  { uploads }: Context,
  { files, languages, parameters, choices }: TableFilesReference,
): TableFiles => ({
  files: files.map((file) => uploads.locate(file)),
  languages: languages && uploads.locate(languages),
  parameters: parameters && uploads.locate(parameters),
  choices,
});

/** The table that a source stands for. It has an `id` if it is in the library already. */
export async function stageTable(
  context: Context,
  source: TableSource,
): Promise<StagedTable & { id?: string }> {
  const { db, compute } = context;
  if (source === 'example') {
    const files = [{ path: resourceFile('examples/textbook-syntax.csv'), name: EXAMPLE.name }];
    return { ...(await compute.run('readTable', { files, choices: {} })), ...EXAMPLE };
  }
  if (typeof source === 'object' && 'run' in source) return tableOfRun(db, source.run);
  if (source === 'ceolin2020') {
    const [table, languages] = await fetchDataset(context, source);
    return stageTable(context, { files: [table], languages, choices: {} });
  }
  if (!('id' in source)) return compute.run('readTable', locate(context, source));
  const stored = getTable(db, source.id);
  return { ...stored, edited: originalOf(db, source.id) !== fingerprintOf(stored.table), reading: [] };
}

export function tableHandlers(context: Context): Handlers<`tables.${string}`> {
  const { db, compute } = context;
  return {
    'tables.list': () => listTables(db),
    'tables.get'({ id }) {
      const stored = getTable(db, id);
      // An older library has rows without records.
      linkRows(db, id, stored.table.languages);
      return stored;
    },
    'tables.preview': (source) => compute.run('previewTable', locate(context, source)),
    async 'tables.add'({ source }) {
      const staged = await stageTable(context, source);
      return { id: staged.id ?? addTable(db, staged), notes: staged.reading };
    },
    'tables.create': () => ({
      id: addTable(db, { name: 'New table', credit: null, table: blankTable() }, false),
    }),
    ...mergeHandlers(context),
    'tables.save': (save) => void saveTable(db, save),
    'tables.versions': ({ id }) => listVersions(db, TABLES, id),
    'tables.version': (version) => loadVersion(db, TABLES, version),
    'tables.setDeleted': ({ id, deleted }) => setDeleted(db, [id], deleted),
    'tables.audit': ({ id }) => compute.run('audit', getTable(db, id).table),
    'tables.export'({ id, format }) {
      const { table, credit } = getTable(db, id);
      return compute.run('exportTable', {
        provenance: credit ? { credit, original: originalOf(db, id) } : undefined,
        table: { ...table, languages: withRecords(db, id, table.languages) },
        format,
      });
    },
  };
}
