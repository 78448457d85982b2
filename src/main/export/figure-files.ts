// The compute process's work on figures: from a design to its proof and its file.
import type { Exported, Preview, Proof } from '../../shared/api/figures.ts';
import { InputError } from '../../shared/errors.ts';
import { round } from '../../shared/figures/marks.ts';
import { designSchema, type PanelRequest } from '../../shared/figures/print/design.ts';
import type { FigureFormat } from '../../shared/figures/print/formats.ts';
import { brokenRules, objectionsOf } from '../../shared/figures/print/journals.ts';
import { findOffers, fittingWidth, type Offer } from '../../shared/figures/print/offers.ts';
import type { PanelSource } from '../../shared/figures/print/panels.ts';
import { layOut, type Commission, type Sheet } from '../../shared/figures/print/sheet.ts';
import { POINTS_PER_MM } from '../../shared/figures/style.ts';
import { validated } from '../../shared/validation/validate.ts';
import { drawingOf, type Drawing } from './drawing.ts';
import type { FontFile } from './fonts.ts';
import { editableSvg, outlinedSvg } from './svg.ts';
import { Typesetter } from './typesetter.ts';

export interface FigureJob extends Commission {
  fonts: FontFile[];
}

const typesetterOf = ({ design, fonts }: FigureJob): Typesetter => new Typesetter(design.style.font, fonts);

const atWidth = (job: FigureJob, widthMm: number): FigureJob => ({
  ...job,
  design: { ...job.design, style: { ...job.design.style, widthMm } },
});

function proofOf(
  { design, journal }: FigureJob,
  sheet: Sheet,
  typesetter: Typesetter,
  format?: FigureFormat,
): Proof {
  const { forks, caption, misfits, notes, marks } = sheet;
  const lines = marks.flatMap((mark) => (mark.type === 'text' ? mark.style.text : []));
  const fonts = [...new Set(lines.flatMap((line) => typesetter.runs(line).map(({ face }) => face.family)))];
  return {
    widthMm: design.style.widthMm,
    heightMm: round(sheet.height / POINTS_PER_MM),
    forks,
    caption,
    misfits: [...(journal ? brokenRules(design.style, journal) : []), ...misfits],
    lacking: typesetter.lacking(lines),
    notes,
    objections: journal ? objectionsOf(journal, { fonts, format }) : [],
    fonts,
  };
}

/** At its own width or, if its labels need it, at a greater one up to `most`. */
async function layOutWidening(
  job: FigureJob,
  typesetter: Typesetter,
  most?: number,
): Promise<[FigureJob, Sheet]> {
  const sheet = await layOut(job, typesetter.measure);
  const width = sheet.misfits.length > 0 && (await fittingWidth(job, typesetter.measure, most));
  if (!width) return [job, sheet];
  const wider = atWidth(job, width);
  return [wider, await layOut(wider, typesetter.measure)];
}

export async function previewFigure(job: FigureJob): Promise<Preview> {
  const typesetter = typesetterOf(job);
  const sheet = await layOut(job, typesetter.measure);
  return {
    ...proofOf(job, sheet, typesetter),
    labels: sheet.labels(),
    svg: await editableSvg(drawingOf(sheet, typesetter)),
  };
}

export const figureOffers = (job: FigureJob): Promise<Offer[]> => findOffers(job, typesetterOf(job).measure);

async function fileOf(drawing: Drawing, format: FigureFormat, dpi: number): Promise<Uint8Array> {
  if (format === 'pdf') return (await import('./pdf.ts')).pdfFile(drawing);
  if (format === 'png' || format === 'tiff')
    return (await import('./raster.ts')).rasterFile(drawing, format, dpi);
  return Buffer.from(format === 'svg' ? await editableSvg(drawing) : outlinedSvg(drawing));
}

export async function exportFigure({
  format,
  widen,
  ...asked
}: FigureJob & { format: FigureFormat; widen: boolean }): Promise<Exported> {
  const typesetter = typesetterOf(asked);
  const [job, sheet] = widen
    ? await layOutWidening(asked, typesetter)
    : [asked, await layOut(asked, typesetter.measure)];
  const proof = proofOf(job, sheet, typesetter, format);
  if (proof.misfits.length || proof.lacking)
    return { ...proof, offers: proof.misfits.length ? await findOffers(job, typesetter.measure) : [] };
  const bytes = await fileOf(drawingOf(sheet, typesetter), format, job.design.style.dpi);
  const { name, mostMegabytes } = job.journal ?? {};
  if (mostMegabytes && bytes.length > mostMegabytes * 1e6)
    throw new InputError(
      `The file would have ${(bytes.length / 1e6).toFixed(1)} MB, and ${name} allows ${mostMegabytes}. Lower the resolution.`,
    );
  return { ...proof, bytes };
}

/** A run's own files are as wide as this at most, since the run must not wait long for them. */
const MOST_STANDARD_MM = 1500;

/** One of a run's own files: a captioned SVG in the default style. It is never refused, and says under it what it lacks. */
export async function standardSvg(
  panel: PanelRequest,
  source: PanelSource,
  fonts: FontFile[] = [],
  style: object = {},
): Promise<string> {
  const asked = {
    design: validated(designSchema, { style, panels: [{ caption: true, ...panel }] }),
    sources: [source],
    fonts,
  };
  const typesetter = typesetterOf(asked);
  const [job, sheet] = await layOutWidening(asked, typesetter, MOST_STANDARD_MM);
  const { misfits, lacking } = proofOf(job, sheet, typesetter);
  const footnote = [...misfits, lacking ?? ''].join(' ').trim();
  return editableSvg(
    drawingOf(footnote ? await layOut({ ...job, footnote }, typesetter.measure) : sheet, typesetter),
  );
}
