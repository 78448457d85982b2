import type { FigureFormat } from '../../../shared/figures/print/formats.ts';
import type { FigureJob } from '../../export/figure-files.ts';
import type { InputFile } from '../reading/files.ts';

export const FIGURE_JOBS = {
  previewFigure: async (job: FigureJob) => (await import('../../export/figure-files.ts')).previewFigure(job),
  figureOffers: async (job: FigureJob) => (await import('../../export/figure-files.ts')).figureOffers(job),
  exportFigure: async (job: FigureJob & { format: FigureFormat; widen: boolean }) =>
    (await import('../../export/figure-files.ts')).exportFigure(job),
  readFont: async (file: InputFile) => (await import('../../export/read-font.ts')).readFont(file),
};
