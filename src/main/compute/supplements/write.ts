import { zipSync } from 'fflate';
import { sum } from '../../../shared/arrays.ts';
import { InputError } from '../../../shared/errors.ts';
import type { Panel } from '../../../shared/figures/print/design.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { describeMethods } from '../../../shared/reporting/methods.ts';
import { readme } from '../../../shared/reporting/readme.ts';
import { matrixOf } from '../../../shared/runs/measurement.ts';
import type { Result } from '../../../shared/runs/result.ts';
import type { NetworkErrors } from '../../../shared/sources/experiment/experiments.ts';
import { FORMAT, manifestSchema, PATHS, type Manifest } from '../../../shared/supplements/manifest.ts';
import { VERSION } from '../../installation.ts';
import { unpack, type PackedContent } from '../packed-content.ts';
import { mostUnpacked } from '../reading/unpacking.ts';
import { computeSourceOf } from '../sources/index.ts';
import { findingsOf, sha256 } from './findings.ts';

export type Files = Record<string, string | Uint8Array>;

export interface SupplementJob {
  manifest: Omit<Manifest, 'format' | 'savedWith'>;
  /** An experiment has none. */
  result?: Result;
  /** The run's panels in the figures that were left out. */
  elsewhere: Panel[];
  trainings?: NetworkErrors[][];
  /** By their paths in the zip. */
  exported: Files;
  contents: Record<string, PackedContent>;
}

const QUICKLY_PACKED_BYTES = 64 * 2 ** 20;

const cellsOf = ({ manifest, result }: SupplementJob): string | null =>
  (result && computeSourceOf(manifest.method).cells?.(result.measurement, manifest.method)) ?? manifest.cells;

function dataFiles({ result, trainings }: SupplementJob): Files {
  const files: Files = {};
  if (trainings) files[PATHS.networks] = trainings.map((networks) => JSON.stringify(networks)).join('\n');
  if (result) {
    const findings = findingsOf(result);
    const { buffer, byteOffset, byteLength } = matrixOf(findings.measurement).values;
    files[PATHS.matrix] = new Uint8Array(buffer, byteOffset, byteLength);
    files[PATHS.clustering] = JSON.stringify(findings.clustering);
  }
  return files;
}

export function writeSupplement(job: SupplementJob): { bytes: Uint8Array; files: string[]; methods: string } {
  const savedWith = {
    stammbaum: VERSION,
    node: process.versions.node,
    system: `${process.platform} ${process.arch}`,
  };
  // The schema drops whatever it doesn't name, such as the user's note and this library's ids.
  const manifest = manifestSchema.parse({ ...job.manifest, format: FORMAT, savedWith, cells: cellsOf(job) });
  const { paragraph, bibtex } = describeMethods(manifest, job.result, job.elsewhere);
  const files: Files = {
    'README.txt': readme(
      manifest,
      Object.keys(job.contents).some((path) => path.startsWith('inputs/')),
    ),
    'methods.txt': paragraph,
    'references.bib': bibtex,
    [PATHS.manifest]: `${JSON.stringify(manifest, null, 2)}\n`,
    ...job.exported,
    ...dataFiles(job),
  };
  for (const [path, content] of Object.entries(job.contents)) files[path] = unpack(content);
  files[PATHS.checksums] = Object.keys(files)
    .sort()
    .map((path) => `${sha256(files[path])}  ${path}\n`)
    .join('');
  const entries = Object.entries(files).map(
    ([path, content]) => [path, typeof content === 'string' ? Buffer.from(content) : content] as const,
  );
  const size = sum(entries.map(([, bytes]) => bytes.length));
  if (size > LIMITS.fileBytes) {
    const [megabytes, limit] = [size, LIMITS.fileBytes].map((bytes) => Math.ceil(bytes / 2 ** 20));
    const advice = manifest.texts.some(({ file }) => file) ? ' Save it without its inputs.' : '';
    throw new InputError(
      `The supplement would hold ${megabytes} MB, and Stammbaum opens none over ${limit} MB.${advice}`,
    );
  }
  const packed = zipSync(Object.fromEntries(entries), { level: size > QUICKLY_PACKED_BYTES ? 1 : 4 });
  return {
    // A matrix of equal distances packs so well that Stammbaum would refuse to unpack it.
    bytes: size > mostUnpacked(packed.length) ? zipSync(Object.fromEntries(entries), { level: 0 }) : packed,
    files: Object.keys(files),
    methods: paragraph,
  };
}
