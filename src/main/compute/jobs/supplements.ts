import type { Result } from '../../../shared/runs/result.ts';
import { compareFindings, type Findings } from '../../../shared/supplements/agreement.ts';
import type { InputFile } from '../reading/files.ts';
import { fitTable } from '../sources/table-version.ts';
import { findingsOf } from '../supplements/findings.ts';
import type { SupplementJob } from '../supplements/write.ts';

export const SUPPLEMENT_JOBS = {
  fitTable,
  writeSupplement: async (job: SupplementJob) =>
    (await import('../supplements/write.ts')).writeSupplement(job),
  readSupplement: async (file: InputFile) => (await import('../supplements/read.ts')).readSupplement(file),
  compareRerun: (job: { saved: Findings; found: Result | Findings; exact: boolean }) =>
    compareFindings(job.saved, 'view' in job.found ? findingsOf(job.found) : job.found, job.exact),
};
