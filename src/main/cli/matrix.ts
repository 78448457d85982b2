import type { Command } from 'commander';
import { ERROR_DISTANCES, type ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import {
  ERROR_UNITS,
  MATRIX_KINDS,
  type ErrorUnit,
  type MatrixKind,
} from '../../shared/sources/matrix/interpret.ts';
import { choice, withApi, withRunOptions, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';

interface MatrixOptions extends RunOptions {
  kind?: MatrixKind;
  unit?: ErrorUnit;
  distance?: ErrorDistance;
}

export function addMatrixCommand(program: Command): void {
  const command = program
    .command('matrix')
    .description('build a tree from a matrix of distances or of errors')
    .argument('<file>', 'CSV, TSV, xlsx, PHYLIP or NEXUS; square or triangular')
    .addOption(choice('--kind <kind>', 'what the numbers are (default: distances)', MATRIX_KINDS))
    .addOption(choice('--unit <unit>', 'of errors, where the file leaves it open', ERROR_UNITS))
    .addOption(choice('--distance <formula>', 'from error to distance (default: inverse)', ERROR_DISTANCES));
  withRunOptions(command).action(async (path: string, options: MatrixOptions) => {
    await checkDestination(options);
    await withApi(options, async (api) => {
      const run = await api('runs.startMatrix', { ...options, file: { path }, linkage: options.tree });
      await deliver(api, run, options);
    });
  });
}
