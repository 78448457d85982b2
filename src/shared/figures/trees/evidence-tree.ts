import { VERDICTS, type Verdict } from '../../analysis/comparison/evidence.ts';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Evidence } from '../../api/evidence.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { groupColour } from '../markers.ts';
import {
  boxPath,
  discPath,
  fill,
  outlined,
  shifted,
  spell,
  stroke,
  text,
  textBlock,
  type Mark,
} from '../marks.ts';
import { blockOf, textWidth, type FigureStyle } from '../style.ts';
import type { TreeData } from './branches.ts';
import { fromTree, visibleNodes } from './drawn-tree.ts';
import { rectangularTree } from './rectangular.ts';

/** Each has a shape of its own, so that grey print loses nothing. */
function glyphs(places: Record<Verdict, Point[]>, radius: number, { theme, lineWidth }: FigureStyle): Mark[] {
  const cross = ([x, y]: Point): string =>
    [-radius, radius]
      .map(
        (down) =>
          `M${spell([x - 0.85 * radius, y - 0.85 * down])}L${spell([x + 0.85 * radius, y + 0.85 * down])}`,
      )
      .join('');
  const all: [Point[], (path: string) => Mark, (at: Point) => string][] = [
    [places.confirmed, (path) => fill(path, groupColour(theme, 0)), (at) => discPath(...at, radius)],
    [places.contradicted, (path) => stroke(path, groupColour(theme, 1), 1.2 * lineWidth), cross],
    [
      places.undecided,
      (path) => outlined(path, theme.paper, theme.muted, 0.6 * lineWidth),
      (at) => discPath(...at, 0.6 * radius),
    ],
  ];
  return all.flatMap(([points, mark, shape]) => (points.length ? mark(points.map(shape).join('')) : []));
}

const noPlaces = (): Record<Verdict, Point[]> => ({ confirmed: [], contradicted: [], undecided: [] });

function keyOf(
  { witnesses }: Evidence,
  radius: number,
  style: FigureStyle,
): { marks: Mark[]; height: number } {
  const { fontSize } = style;
  const places = noPlaces();
  const words: Mark[] = [];
  let x = MARGIN;
  for (const verdict of VERDICTS) {
    places[verdict].push([x + fontSize / 2, 0.7 * fontSize]);
    words.push(text(style, x + 1.2 * fontSize, 0.7 * fontSize, verdict));
    x += textWidth(style, verdict) + 2.2 * fontSize;
  }
  const order = blockOf(
    style,
    `${witnesses.length > 1 ? 'From left to right, by' : 'By'}: ${witnesses.map(({ title }) => title).join('; ')}`,
    style.width - 2 * MARGIN,
  );
  return {
    marks: [
      ...glyphs(places, radius, style),
      ...words,
      ...textBlock(style, MARGIN, 1.5 * fontSize + order.height / 2, order),
    ],
    height: 1.5 * fontSize + order.height + MARGIN,
  };
}

/** The tree by its levels, so that every branch has room, with a row of marks on the branch of each clade. */
export function evidenceTree(evidence: Evidence, cast: Omit<TreeData, 'tree'>, style: FigureStyle): Figure {
  const { witnesses } = evidence;
  const plain = {
    ...evidence.tree,
    nodes: evidence.tree.nodes.map((node) => ({ ...node, label: undefined })),
  };
  const tree = fromTree(plain, 'levels');
  const usual = 0.33 * style.fontSize;
  const key = keyOf(evidence, usual, style);
  const figure = rectangularTree(
    { ...cast, tree },
    { ...style, height: style.height && style.height - key.height },
  );
  const level = figure.plot.width / Math.max(1, tree.deepest);
  const step = Math.min(2.4 * usual, level / (witnesses.length + 0.7));
  const places = noPlaces();
  let patches = '';
  const { clades } = figure.forks!();
  visibleNodes(tree).forks.forEach((node, k) => {
    if (node === tree.nodes.length - 1) return;
    const [x, y] = clades[k].at;
    const left = x - (witnesses.length + 0.35) * step;
    patches += boxPath({ left, top: y - step / 2, width: witnesses.length * step, height: step });
    witnesses.forEach(({ verdicts }, place) => places[verdicts[node]].push([left + (place + 0.5) * step, y]));
  });
  return {
    ...figure,
    height: figure.height + key.height,
    // Marks under a third of their usual size can't be told apart, so the figure asks for more room.
    width: step < 0.8 * usual ? figure.width + 1 : figure.width,
    marks: [
      ...figure.marks,
      fill(patches, style.theme.paper),
      ...glyphs(places, step / 2.4, style),
      ...shifted(key.marks, 0, figure.height),
    ],
  };
}
