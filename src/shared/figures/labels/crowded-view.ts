// A view of labelled points for print: with names alone if they fit, else with insets, else with numbers and a key.
import type { Box } from '../box.ts';
import { MARGIN, stacked, type Figure } from '../figure.ts';
import type { Marker } from '../markers.ts';
import { boxPath, fill, stroke, text, type Mark, type TextMark } from '../marks.ts';
import { contains, padded } from '../obstacles.ts';
import { isInside } from '../screen/zoom.ts';
import { textWidth, type FigureStyle } from '../style.ts';
import { chooseInsets, type Inset } from './insets.ts';
import { labelMarks, pointMarks } from './label-marks.ts';
import { lineThrough, powerOf, through, type Lens } from './lens.ts';
import { numberKey } from './number-key.ts';
import { boundsOf, boxPatch, discPatch, patchAt, touch, type Line, type Patch } from './patches.ts';
import {
  allNames,
  MOST_KEYED,
  namesAndNumbers,
  type Labelled,
  type Labelling,
  type View,
} from './point-labels.ts';
import { spread } from './spread.ts';

export interface Scenery {
  /** Labels keep off these. */
  lines?: Line[];
  /** What lies under the points in an inset. `lines` are those that it shows. */
  enlarged?(lens: Lens, lines: Line[]): Mark[];
}

type Marked = Labelled & Marker;
type MarkedView = Omit<View, 'points'> & { points: Marked[] };

/** The markers of a region that is enlarged elsewhere are this much smaller. */
const FRAMED_SIZE = 0.55;
/** With more of its languages in rings, a figure says too little, and counts as having no room for them. */
const MOST_RINGED = 0.6;
const FRAME_WIDTH = 0.5;

interface Tag {
  mark: TextMark;
  patch: Patch;
}

/** A few bold letters at a corner of `box`, inside or outside it, wherever they cover fewest points. */
function cornerTag(
  style: FigureStyle,
  content: string,
  box: Box,
  inside: boolean,
  { points, bounds }: View,
): Tag {
  const { fontSize } = style;
  const width = 1.1 * textWidth(style, content);
  const [inward, down] = inside ? [0.35 * fontSize, 0.8 * fontSize] : [0, -0.6 * fontSize];
  const corners = [box.top + down, box.top + box.height - down].flatMap((y) =>
    [box.left + inward + width / 2, box.left + box.width - inward - width / 2].map((x) =>
      patchAt([x, y], width, fontSize),
    ),
  );
  const faults = (patch: Patch): number =>
    Number(!contains(bounds, boundsOf(patch))) +
    points.filter(({ at, radius }) => touch(patch, discPatch(at, radius + 2))).length;
  const [patch] = corners.sort((a, b) => faults(a) - faults(b));
  return { patch, mark: text(style, patch.x, patch.y, content, { bold: true, align: 'center' }) };
}

const letterOf = (inset: number): string => String.fromCharCode(97 + inset);

export function crowdedView(
  style: FigureStyle,
  points: Marked[],
  bounds: Box,
  { lines = [], enlarged }: Scenery,
): Pick<Figure, 'marks' | 'hidden' | 'appendix' | 'remarks' | 'ringed'> {
  const { fontSize, theme } = style;
  const digits = String(points.filter(({ name }) => name).length).length;
  const key: Labelled[] = [];
  const hidden: Labelled[] = [];
  const ringed: Labelled[] = [];
  let anyMoved = false as boolean;

  // Among very many points, numbers stand in for only a few names.
  const isRescued = ({ left }: Labelling): boolean =>
    left.length > 0 && (points.length <= MOST_KEYED || left.length < MOST_KEYED / 8);
  const isCloud = points.filter(({ name }) => !name).length > MOST_KEYED;
  const spreadOut = (view: MarkedView): MarkedView => ({
    ...view,
    points: isCloud ? view.points : spread(view.points, fontSize),
  });
  function draw(view: MarkedView, names = allNames(style, view)): Mark[] {
    const labelling = isRescued(names) ? namesAndNumbers(style, view, digits, names.left.length) : names;
    hidden.push(...labelling.left.flatMap((point) => point.members ?? point));
    ringed.push(...labelling.placed.flatMap(({ point }) => point.members ?? []).filter(({ name }) => name));
    anyMoved ||= view.points.some(({ moved }) => moved);
    return [...pointMarks(style, view.points), ...labelMarks(style, labelling, key, lines.length > 0)];
  }

  const tagMarks = ({ mark, patch }: Tag): Mark[] =>
    lines.length ? [fill(boxPath(boundsOf(patch)), theme.paper), mark] : [mark];

  function drawFramed(insets: Inset[]): Mark[] {
    const isFramed = ({ at }: Marked): boolean => insets.some(({ from }) => isInside(from, at));
    const view = spreadOut({
      points: points.map((point) =>
        isFramed(point) ? { ...point, name: '', radius: FRAMED_SIZE * point.radius } : point,
      ),
      bounds,
      lines,
    });
    const tags = insets.map(({ from }, k) => cornerTag(style, letterOf(k), from, false, view));
    const boxes = insets.flatMap(({ from, to, below }) => (below ? [from] : [from, padded(to, 2.5)]));
    return [
      stroke(insets.map(({ from }) => boxPath(from)).join(''), theme.ink, FRAME_WIDTH),
      ...tags.flatMap(tagMarks),
      ...draw({ ...view, solids: [...boxes.map(boxPatch), ...tags.map(({ patch }) => patch)] }),
    ];
  }

  function drawInset(inset: Inset, k: number): Mark[] {
    const { from, to } = inset;
    const view = spreadOut({
      points: points
        .filter(({ at }) => isInside(from, at))
        .map((point) => ({ ...point, at: through(inset, point.at) })),
      bounds: padded(to, -1.5),
      lines: lines.map((line) => lineThrough(inset, line)).filter((part) => part !== undefined),
    });
    const tag = cornerTag(style, `${letterOf(k)}  ×${Number(powerOf(inset).toPrecision(2))}`, to, true, view);
    return [
      fill(boxPath(padded(to, 2.5)), theme.paper),
      ...(enlarged?.(inset, view.lines) ?? []),
      stroke(boxPath(to), theme.ink, FRAME_WIDTH),
      ...tagMarks(tag),
      ...draw({ ...view, solids: [tag.patch] }),
    ];
  }

  const whole = spreadOut({ points, bounds, lines });
  const names = allNames(style, whole);
  const insets =
    names.left.length && points.length <= MOST_KEYED ? chooseInsets(style, { points, bounds, lines }) : [];
  const marks = insets.length ? drawFramed(insets) : draw(whole, names);
  const under = { marks: [] as Mark[], height: 0 };
  insets.forEach((inset, k) => {
    (inset.below ? under.marks : marks).push(...drawInset(inset, k));
    if (inset.below) under.height = inset.to.height + 1.5 * MARGIN;
  });
  const keyed = numberKey(key, style);
  const appendix = keyed ? stacked([under, keyed]) : under;
  return {
    marks,
    hidden: [...hidden, ...(!keyed ? key : ringed.length > MOST_RINGED * points.length ? ringed : [])]
      .map(({ name }) => name)
      .filter(Boolean),
    ringed: ringed.length,
    appendix: appendix.height ? { ...appendix, hasInsets: under.height > 0 } : undefined,
    remarks: [
      insets.length > 0 && 'Each lettered frame is enlarged in an inset.',
      anyMoved && 'Markers that would overlap are set side by side.',
      key.length > 0 && 'Numbers stand for the names in the key.',
      ringed.length > 0 && 'A ring holds the languages of its range of numbers.',
    ].filter((remark) => remark !== false),
  };
}
