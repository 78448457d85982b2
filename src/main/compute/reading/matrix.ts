import { readDelimited } from '../../../shared/formats/delimited.ts';
import { InputError } from '../../../shared/errors.ts';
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
import { openBytes } from './sheets.ts';

async function readWritten(bytes: Uint8Array): Promise<WrittenMatrix> {
  const opened = await openBytes(bytes);
  if ('zip' in opened) throw new InputError('It is a zip file, not a matrix. Unpack it first.');
  if ('sheets' in opened) return readMatrixTable(opened.sheets[0].rows);
  const { text } = opened;
  return isNexus(text)
    ? readNexusDistances(text)
    : isPhylip(text)
      ? readPhylip(text)
      : readMatrixTable(readDelimited(text));
}

export const readMatrix = (file: InputFile, kind: MatrixKind, unit?: ErrorUnit): Promise<Measurement> =>
  inFile(file.name, async () => interpretMatrix(await readWritten(await readBytes(file)), kind, unit));
