import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { describeLosses, TABLE_FORMATS, type TableFormat } from '../../shared/formats/syntax-export.ts';
import type { Audit } from '../../shared/sources/syntax/audit.ts';
import { describeClaims } from '../../shared/sources/syntax/conflicts.ts';
import { describeReading } from '../../shared/sources/syntax/reading.ts';
import { nameOf } from '../../shared/sources/syntax/table.ts';
import { formatValue, listSome, plural } from '../../shared/wording.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { checkFile, writeFile } from './output.ts';
import { printPreview, reportReading } from './grid-options.ts';
import { tableFiles, tableSource, withTableOptions, type TableOptions } from './table-options.ts';
import { print } from './print.ts';

function describeAudit(names: string[], audit: Audit): string[] {
  const named = (rows: number[]): string[] => rows.map((row) => names[row]);
  const leastConsistent = [...names.keys()].sort((a, b) => audit.consistency[a] - audit.consistency[b]);
  return [
    `Consistency, least first: ${listSome(
      leastConsistent.map((row) => `${names[row]} ${formatValue(audit.consistency[row])}`),
      10,
    )}.`,
    `Identical languages: ${
      listSome(
        audit.identical.map((rows) => named(rows).join(' = ')),
        20,
      ) || 'none'
    }.`,
    `${plural(audit.sparseCount, 'pair has', 'pairs have')} fewer than ${audit.few} parameters defined in both.`,
    ...audit.sparse.slice(0, 10).map(({ rows, defined }) => `  ${named(rows).join(' and ')}: ${defined}`),
    `${plural(audit.violationCount, 'cell breaks', 'cells break')} an implication.`,
    ...audit.violations.slice(0, 20).map(({ text }) => `  ${text}`),
    ...(audit.conflicts.length
      ? [`${plural(audit.conflicts.length, 'conflict')} from merging, to be settled in Audit:`]
      : []),
    ...audit.conflicts.map(({ place, claims }) => `  ${place}: ${describeClaims(claims)}`),
  ];
}

async function preview(api: Api, path: string, options: CommonOptions & TableOptions): Promise<void> {
  const found = await api('tables.preview', tableFiles(path, options));
  printPreview(options, found, found.reading ? describeReading(found.reading) : []);
}

export function addTableCommands(program: Command): void {
  withCommonOptions(program.command('tables').description('list the tables in the library')).action(
    (options: CommonOptions) =>
      withApi(options, async (api) => {
        const tables = await api('tables.list');
        const lines = tables.map(
          ({ id, languages, parameters, name }) =>
            `${id.slice(0, 8)}  ${`${languages} × ${parameters}`.padStart(12)}  ${name}`,
        );
        print(options, tables, lines, 'No tables yet.');
      }),
  );

  const command = program
    .command('table')
    .description('add a table to the library, audit it, and export it if you like')
    .option('--to <file>', 'export it as .csv, .xlsx, .nex or .phy')
    .option('--preview', 'show how each row and column of the file would be read, and add nothing')
    .option('--force', 'replace a file that is already there');
  withTableOptions(withCommonOptions(command)).action(
    async (
      argument: string,
      options: CommonOptions & TableOptions & { to?: string; force?: boolean; preview?: boolean },
    ) => {
      if (options.preview) return withApi(options, (api) => preview(api, argument, options));
      const { to, force } = options;
      const format = extname(to ?? '')
        .slice(1)
        .toLowerCase() as TableFormat;
      if (to && !Object.hasOwn(TABLE_FORMATS, format))
        throw new InputError(`${to}: the name must end in .csv, .xlsx, .nex or .phy.`);
      if (to) checkFile(to, force);
      await withApi(options, async (api) => {
        const { id } = await api('tables.add', { source: await tableSource(api, argument, options) });
        if (to) await writeFile(to, await api('tables.export', { id, format }), force);
        const [stored, audit] = [await api('tables.get', { id }), await api('tables.audit', { id })];
        reportReading(stored.reading);
        const losses = describeLosses(stored.table, format);
        if (losses) console.error(losses);
        const names = stored.table.languages.map(nameOf);
        console.log(
          options.json
            ? JSON.stringify({ ...stored, audit })
            : [...describeAudit(names, audit), `Table ${id}`].join('\n'),
        );
      });
    },
  );
}
