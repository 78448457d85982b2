// Marks on a canvas, for the frames of a movement. Building SVG takes too long for those.
import type { Mark, PathMark, TextMark } from '../../shared/figures/marks.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function paintText(context: Context, { rotation, style }: TextMark): void {
  context.rotate(-rotation);
  context.font = `${style.fontWeight ?? ''} ${style.fontSize}px ${style.fontFamily}`;
  context.textAlign = style.align;
  context.textBaseline = 'middle';
  context.fillStyle = style.fill;
  context.fillText(style.text, 0, 0);
}

function paintPath(context: Context, { shape, style }: PathMark): void {
  const path = new Path2D(shape.pathData);
  if (style.fill !== 'none') {
    context.fillStyle = style.fill;
    context.fill(path);
  }
  if (!style.stroke) return;
  context.strokeStyle = style.stroke;
  context.lineWidth = style.lineWidth ?? 1;
  context.lineCap = style.lineCap ?? 'butt';
  context.lineJoin = style.lineJoin ?? 'miter';
  context.globalAlpha = style.strokeOpacity ?? 1;
  context.setLineDash(style.lineDash ?? []);
  context.stroke(path);
}

/** Decoded, by their addresses. */
type Images = Map<string, HTMLImageElement>;

export async function imagesOf(marks: Mark[]): Promise<Images> {
  const addresses = marks.flatMap((mark) => (mark.type === 'image' ? mark.style.image : []));
  const images: Images = new Map(addresses.map((src) => [src, Object.assign(new Image(), { src })]));
  await Promise.all([...images.values()].map((image) => image.decode()));
  return images;
}

export function paint(context: Context, marks: Mark[], images?: Images): void {
  context.imageSmoothingEnabled = false;
  for (const mark of marks) {
    context.save();
    context.translate(mark.x ?? 0, mark.y ?? 0);
    if (mark.type === 'text') paintText(context, mark);
    else if (mark.type === 'path') paintPath(context, mark);
    else context.drawImage(images!.get(mark.style.image)!, 0, 0, mark.style.width, mark.style.height);
    context.restore();
  }
}
