import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { InputError } from '../../shared/errors.ts';
import type { PathMark, TextMark } from '../../shared/figures/marks.ts';
import { VERSION } from '../installation.ts';
import { baselineOf, placedRuns, placementOf, type Drawing } from './drawing.ts';
import { isRightToLeft, type Face, type Typesetter } from './typesetter.ts';

/** In points. Readers refuse a larger page. */
const MOST_SIDE = 14_400;

/** PDFKit knows no rgb(). */
const colourOf = (css: string): string | [number, number, number] =>
  css.startsWith('#') ? css : (css.match(/\d+/g)!.map(Number) as [number, number, number]);

function drawPath(pdf: PDFKit.PDFDocument, { shape, style }: PathMark): void {
  const {
    fill,
    stroke,
    lineWidth = 1,
    lineCap = 'butt',
    lineJoin = 'miter',
    lineDash,
    strokeOpacity,
  } = style;
  const filled = fill !== 'none';
  if (filled) pdf.fillColor(colourOf(fill));
  if (stroke)
    pdf.strokeColor(colourOf(stroke), strokeOpacity).lineWidth(lineWidth).lineCap(lineCap).lineJoin(lineJoin);
  if (lineDash) pdf.dash(lineDash[0], { space: lineDash[1] });
  pdf.path(shape.pathData);
  if (filled && stroke) pdf.fillAndStroke();
  else if (filled) pdf.fill();
  else pdf.stroke();
}

/** PDFKit would guess a run's direction from its script, which is wrong for digits and brackets. This feature tells it. */
const RIGHT_TO_LEFT = 'rtla';

function useFace(pdf: PDFKit.PDFDocument, face: Face, size: number): void {
  const { font } = face.file;
  const directed = new Proxy(font, {
    get(_, key) {
      if (key === 'layout')
        return (text: string, features: string[]) => face.shape(text, features.includes(RIGHT_TO_LEFT));
      const value = Reflect.get(font, key);
      return typeof value === 'function' ? value.bind(font) : value;
    },
  });
  const name = `${face.family} ${face.bold}`;
  pdf.registerFont(name, directed as never).font(name, size);
}

function drawText(pdf: PDFKit.PDFDocument, mark: TextMark, typesetter: Typesetter): void {
  pdf.fillColor(colourOf(mark.style.fill));
  for (const { run, x } of placedRuns(mark, typesetter)) {
    useFace(pdf, run.face, mark.style.fontSize);
    pdf.text(run.text, x, baselineOf(mark), {
      lineBreak: false,
      baseline: 'alphabetic',
      features: isRightToLeft(run) ? [RIGHT_TO_LEFT] : [],
    });
  }
}

export function pdfFile({ width, height, paper, marks, typesetter }: Drawing): Promise<Uint8Array> {
  if (Math.max(width, height) > MOST_SIDE)
    throw new InputError("A PDF's page can be at most 5,080 mm long. Export SVG, or collapse some clades.");
  // With no first font, Helvetica is never named.
  const pdf = new PdfDocument({
    size: [width, height],
    margin: 0,
    font: '',
    pdfVersion: '1.5',
    info: { Creator: `Stammbaum ${VERSION}` },
  });
  pdf.rect(0, 0, width, height).fill(paper);
  for (const mark of marks) {
    pdf.save();
    pdf.transform(...placementOf(mark));
    if (mark.type === 'text') drawText(pdf, mark, typesetter);
    else if (mark.type === 'path') drawPath(pdf, mark);
    else pdf.image(mark.style.image, 0, 0, { width: mark.style.width, height: mark.style.height });
    pdf.restore();
  }
  pdf.end();
  return buffer(pdf);
}
