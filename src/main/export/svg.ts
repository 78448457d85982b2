import {
  round,
  type ImageMark,
  type Mark,
  type PathMark,
  type TextMark,
} from '../../shared/figures/marks.ts';
import { POINTS_PER_MM } from '../../shared/figures/style.ts';
import { baselineOf, placedRuns, placementOf, type Drawing } from './drawing.ts';
import { BUNDLED_FONTS } from './fonts.ts';
import { isRightToLeft, type Face } from './typesetter.ts';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, k) => 32 + k));

const tag = (name: string, attributes: Record<string, unknown>, end = '/>'): string =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`))
    .join('')}${end}`;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function transformOf(mark: Mark): string | undefined {
  const matrix = placementOf(mark).map((entry) => Number(entry.toFixed(5)));
  const [cos, sin, , , x, y] = matrix;
  if (cos !== 1 || sin !== 0) return `matrix(${matrix.join(' ')})`;
  return x || y ? `translate(${x} ${y})` : undefined;
}

function pathTag(mark: PathMark): string {
  const { fill, stroke, lineWidth, lineCap, lineJoin, lineDash, strokeOpacity } = mark.style;
  return tag('path', {
    fill,
    stroke,
    'stroke-width': lineWidth && round(lineWidth),
    'stroke-dasharray': lineDash?.map(round),
    'stroke-opacity': strokeOpacity,
    'stroke-linecap': lineCap === 'butt' ? undefined : lineCap,
    'stroke-linejoin': lineJoin,
    transform: transformOf(mark),
    d: mark.shape.pathData,
  });
}

const imageTag = (mark: ImageMark): string =>
  tag('image', {
    width: round(mark.style.width),
    height: round(mark.style.height),
    transform: transformOf(mark),
    'image-rendering': 'optimizeSpeed',
    style: 'image-rendering:pixelated',
    'xlink:href': mark.style.image,
  });

const ANCHORS = { left: undefined, center: 'middle', right: 'end' };

function textTag(mark: TextMark): string {
  const { text, fontSize, fontWeight, align, fill } = mark.style;
  const attributes = {
    transform: transformOf(mark),
    y: round(baselineOf(mark)),
    'font-size': fontSize,
    'font-weight': fontWeight,
    'text-anchor': ANCHORS[align],
    fill,
  };
  return `${tag('text', attributes, '>')}${escaped(text)}</text>`;
}

function outlineTag(mark: TextMark, { typesetter }: Drawing): string {
  const y = baselineOf(mark);
  let d = '';
  for (const { run, x: start } of placedRuns(mark, typesetter)) {
    const { glyphs, positions } = run.face.shape(run.text, isRightToLeft(run));
    const scale = mark.style.fontSize / run.face.file.font.unitsPerEm;
    let x = start;
    glyphs.forEach(({ path }, k) => {
      const { xOffset, yOffset, xAdvance } = positions[k];
      d += path.transform(scale, 0, 0, -scale, x + xOffset * scale, y - yOffset * scale).toSVG();
      x += xAdvance * scale;
    });
  }
  return tag('path', { fill: mark.style.fill, transform: transformOf(mark), d });
}

const tagsOf = ({ marks }: Drawing, lettered: (mark: TextMark) => string): string[] =>
  marks.map((mark) =>
    mark.type === 'text' ? lettered(mark) : mark.type === 'path' ? pathTag(mark) : imageTag(mark),
  );

/** Its units inside are points. Its size is in millimetres, unless `pixels` are given. */
function svgDocument(
  { width, height, paper }: Drawing,
  body: string[],
  attributes: object,
  pixels?: number[],
): string {
  const [across, down] = pixels ?? [width, height].map((points) => `${round(points / POINTS_PER_MM)}mm`);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: across,
    height: down,
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    preserveAspectRatio: pixels && 'none',
    ...attributes,
  };
  return [
    tag('svg', root, '>'),
    tag('rect', { width: round(width), height: round(height), fill: paper }),
    ...body,
    '</svg>\n',
  ].join('\n');
}

/** It needs no font, and its text can't be edited. */
export const outlinedSvg = (drawing: Drawing, pixels?: number[]): string =>
  svgDocument(
    drawing,
    tagsOf(drawing, (mark) => outlineTag(mark, drawing)),
    {},
    pixels,
  );

/** Its text is text, and it carries the part of each font that it uses. */
export async function editableSvg(drawing: Drawing): Promise<string> {
  const { default: subsetFont } = await import('subset-font');
  const { marks, typesetter } = drawing;
  const [main] = typesetter.faces;
  // With all of ASCII, a small correction keeps the font.
  const used = new Map<Face, string>([[main, ASCII]]);
  for (const { type, style } of marks) {
    if (type !== 'text') continue;
    // A browser mirrors a bracket itself, so it needs the line as it was written too.
    for (const { face, text } of typesetter.runs(style.text, style.fontWeight === 'bold'))
      used.set(face, (used.get(face) ?? '') + text + style.text.replace(/[\p{L}\p{M}]/gu, ''));
  }
  const rules: string[] = [];
  for (const [{ family, bold, file }, letters] of used) {
    const subset = await subsetFont(
      Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length),
      letters,
      { targetFormat: 'sfnt', noHinting: true },
    );
    rules.push(
      `@font-face{font-family:'${family}';font-weight:${bold ? 700 : 400};src:url(data:font/ttf;base64,${subset.toString('base64')})}`,
    );
  }
  const families = typesetter.faces
    .filter((face) => [...used.keys()].some(({ family }) => family === face.family))
    .map(({ family }) => `'${family}'`);
  const like = BUNDLED_FONTS[main.family]?.like ?? 'sans-serif';
  return svgDocument(drawing, [...tagsOf(drawing, textTag), '<style>', ...rules, '</style>'], {
    'font-family': [...families, like].join(', '),
    'text-rendering': 'geometricPrecision',
    'xml:space': 'preserve',
  });
}
