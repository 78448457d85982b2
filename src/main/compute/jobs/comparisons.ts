import { compare, type Comparison, type Side } from '../../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';
import type { DownloadName } from '../../../shared/downloads.ts';
import type { FontFile } from '../../export/fonts.ts';
import type { InputFile } from '../reading/files.ts';
import type { TreeFile } from '../reading/trees.ts';

export const COMPARISON_JOBS = {
  download: async (name: DownloadName) => (await import('../reading/download.ts')).download(name),
  readTree: async (source: TreeFile) => (await import('../reading/trees.ts')).readTreeFile(source),
  readCorrections: async (file: InputFile) => (await import('../reading/trees.ts')).readCorrections(file),
  async readGlottolog(files: InputFile[]) {
    const languoids = await (await import('../reading/trees.ts')).readGlottologFiles(files);
    const rows = languoids.map(({ glottocode, name, iso, level, latitude, longitude, family, parent }) => [
      glottocode,
      name,
      iso,
      level,
      latitude,
      longitude,
      family,
      parent,
    ]);
    return JSON.stringify(rows.sort(([a], [b]) => (a! < b! ? -1 : 1)));
  },
  compare: (job: { first: Side; second: Side; corrections: Correction[]; seed: number }) =>
    compare(job.first, job.second, job.corrections, job.seed),
  comparisonFiles: async (job: { comparison: Comparison; fonts: FontFile[] }) =>
    (await import('../../export/run-files.ts')).comparisonFiles(job),
};
