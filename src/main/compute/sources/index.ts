import type { z } from 'zod';
import { matrixOf, type MeasuredMatrix, type Measurement } from '../../../shared/runs/measurement.ts';
import type { Method, MethodOf, SourceName } from '../../../shared/sources/methods.ts';
import type { Manifest } from '../../../shared/supplements/manifest.ts';
import { cellsHash } from '../supplements/findings.ts';
import { isTableOf } from './table-version.ts';
import { isWordListOf } from './words/version.ts';

/** What the compute process knows of one source, besides its own jobs. Null says that it has no such thing. */
interface ComputeSource<M extends Method> {
  /** The hash by which a supplement names the data, whatever file they were read from. Texts have hashes of their own. */
  cells: ((measurement: Measurement, method: M) => string | null) | null;
  /** Whether a supplement's table or the like, which `parse` reads, is the one that its run used. */
  isDocumentOf: ((manifest: Manifest, method: M, parse: <T>(schema: z.ZodType<T>) => T) => boolean) | null;
}

const OF_TEXTS = { cells: null, isDocumentOf: null };

const OF_A_MATRIX: ComputeSource<Method> = {
  cells(measurement) {
    const { labels, values } = matrixOf(measurement as MeasuredMatrix);
    const size = labels.length;
    return cellsHash(
      labels.map((label, row) => ({ label, values: [...values.subarray(row * size, (row + 1) * size)] })),
    );
  },
  isDocumentOf: null,
};

const SOURCES: { [Name in SourceName]: ComputeSource<MethodOf<Name>> } = {
  text: OF_TEXTS,
  ngram: OF_TEXTS,
  experiment: OF_TEXTS,
  syntax: {
    cells: (measurement) => ('table' in measurement ? cellsHash(measurement.table.languages) : null),
    isDocumentOf: isTableOf,
  },
  words: { cells: (_, { list }) => list.forms, isDocumentOf: isWordListOf },
  matrix: OF_A_MATRIX,
  tree: OF_A_MATRIX,
};

export const computeSourceOf = (method: Method): ComputeSource<Method> =>
  SOURCES[method.source] as ComputeSource<Method>;
