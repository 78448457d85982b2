import type { Command } from 'commander';
import { ERROR_DISTANCES, type ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import { DECIMAL_MARKS } from '../../shared/formats/matrix-numbers.ts';
import { readingOf } from '../../shared/reporting/run.ts';
import { ERROR_UNITS, MATRIX_KINDS, type MatrixChoices } from '../../shared/sources/matrix/interpret.ts';
import {
  gridChoices,
  printPreview,
  reportReading,
  withGridOptions,
  withLanguageList,
  type GridOptions,
} from './grid-options.ts';
import { choice, withApi, withRunOptions, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';

interface MatrixOptions
  extends RunOptions, GridOptions, Partial<Pick<MatrixChoices, 'kind' | 'unit' | 'decimal' | 'average'>> {
  preview?: boolean;
  languages?: string;
  distance?: ErrorDistance;
}

export function addMatrixCommand(program: Command): void {
  const command = program
    .command('matrix')
    .description('build a tree from a matrix of distances or of errors')
    .argument('<file>', 'CSV, TSV, xlsx, PHYLIP, NEXUS, MEGA or Gabmap; square, triangular or one pair a row')
    .addOption(choice('--kind <kind>', 'what the numbers are (default: distances)', MATRIX_KINDS))
    .addOption(choice('--unit <unit>', 'of errors, where the file leaves it open', ERROR_UNITS))
    .addOption(choice('--distance <formula>', 'from error to distance (default: inverse)', ERROR_DISTANCES));
  withLanguageList(withGridOptions(withRunOptions(command), ['values', 'labels', 'omit']))
    .addOption(
      choice(
        '--decimal <mark>',
        'the mark before the decimals, where the file leaves it open',
        DECIMAL_MARKS,
      ),
    )
    .option('--average', 'average distances that differ by direction')
    .option('--preview', 'show how each row and column would be read, and build nothing');
  command.action(async (path: string, options: MatrixOptions) => {
    await checkDestination(options);
    await withApi(options, async (api) => {
      const languages = options.languages ? { path: options.languages } : undefined;
      const request = { ...options, ...gridChoices(options), file: { path }, languages };
      if (options.preview) {
        const found = await api('runs.previewMatrix', request);
        return printPreview(options, found, found.reading);
      }
      const run = await api('runs.startMatrix', { ...request, linkage: options.tree });
      reportReading(readingOf(run.method));
      await deliver(api, run, options);
    });
  });
}
