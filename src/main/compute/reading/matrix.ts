import { readDelimited } from '../../../shared/formats/cells.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readMatrixTable, type WrittenMatrix } from '../../../shared/formats/matrix-table.ts';
import { readNexusDistances } from '../../../shared/formats/nexus-distances.ts';
import { isNexus } from '../../../shared/formats/nexus.ts';
import { isPhylip, readPhylip } from '../../../shared/formats/phylip.ts';
import {
  interpretMatrix,
  type ErrorUnit,
  type MatrixKind,
} from '../../../shared/sources/matrix/interpret.ts';
import type { Measurement } from '../../../shared/runs/measurement.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { isWorkbook, readRows } from './sheets.ts';

async function readWritten(bytes: Uint8Array): Promise<WrittenMatrix> {
  if (isWorkbook(bytes)) return readMatrixTable(await readRows(bytes));
  const text = decodeText(bytes);
  return isNexus(text)
    ? readNexusDistances(text)
    : isPhylip(text)
      ? readPhylip(text)
      : readMatrixTable(readDelimited(text));
}

export const readMatrix = (file: InputFile, kind: MatrixKind, unit?: ErrorUnit): Promise<Measurement> =>
  inFile(file.name, async () => interpretMatrix(await readWritten(await readBytes(file)), kind, unit));
