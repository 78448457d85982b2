import { readDelimited } from '../../../shared/formats/cells.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readMatrixTable } from '../../../shared/formats/matrix-table.ts';
import { interpretMatrix, type ErrorUnit, type MatrixKind } from '../../../shared/matrices/interpret.ts';
import type { Measurement } from '../../../shared/runs/measurement.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';

export const readMatrix = (file: InputFile, kind: MatrixKind, unit?: ErrorUnit): Promise<Measurement> =>
  inFile(file.name, async () =>
    interpretMatrix(readMatrixTable(readDelimited(decodeText(await readBytes(file)))), kind, unit),
  );
