// What every shape of tree shares: its tips, its branches and what is written at its forks.
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { foldTree, leavesUnder } from '../../analysis/trees/tree.ts';
import { formatValue, listSome, plural } from '../../wording.ts';
import type { Figure, Forks } from '../figure.ts';
import { nameId, nearest, type Cast } from '../language-points.ts';
import { discPatch, gapBetween } from '../labels/patches.ts';
import { groupColour, markers } from '../markers.ts';
import { boxPath, discPath, outlined, PathsByKey, spell, stroke, type LabelTag } from '../marks.ts';
import { Obstacles, type Line } from '../obstacles.ts';
import { blockOf, type Block, type FigureStyle } from '../style.ts';
import { cladeIds, nodePlaces, visibleNodes, type DrawnTree } from './drawn-tree.ts';
import { supportValues } from './support-values.ts';

export interface TreeData extends Omit<Cast, 'labels'> {
  tree: DrawnTree;
  /** By node: groups that don't follow from the tips'. Each fork that has one gets its marker. */
  painted?: (number | undefined)[];
}

export interface Tip {
  node: number;
  /** Where its name begins: a leaf's own depth, or that of a collapsed clade's deepest leaf. */
  depth: number;
  block: Block;
  /** The least room that it needs across the tree. */
  breadth: number;
  group: number | undefined;
  ink?: string | null;
  label: LabelTag;
}

/** Each node's group, where all its leaves share one. */
const nodeGroups = ({ tree, groups, painted }: TreeData): (number | undefined)[] =>
  painted ??
  foldTree(
    tree,
    (row) => groups?.[row],
    (below) => (below.every((group) => group === below[0]) ? below[0] : undefined),
  );

export function tipsOf(data: TreeData, style: FigureStyle, mostWidth: number): Tip[] {
  const { tree, names, inks } = data;
  const groups = nodeGroups(data);
  return visibleNodes(tree).tips.map((node) => {
    const { collapsed } = tree.nodes[node];
    const block = blockOf(style, collapsed ?? names[node], mostWidth);
    return {
      node,
      depth: leavesUnder(tree, node).reduce((most, row) => Math.max(most, tree.nodes[row].depth), 0),
      block,
      breadth: Math.max(block.height, collapsed === undefined ? 0 : 1.6 * style.fontSize),
      group: groups[node],
      ink: inks?.[node],
      label: { id: nameId(collapsed ?? tree.labels[node]), name: collapsed ?? names[node] },
    };
  });
}

/** How a tree lies on the page. A place runs across the tree: it is a y, or an angle. */
export interface Shape {
  point(depth: number, place: number): Point;
  /** The points of the line that joins two places at one depth. */
  across(depth: number, from: number, to: number): Point[];
  /** Half of a collapsed clade's base, as a difference of places. */
  spread: number;
}

/** The middle of each tip, when they share the stretch from 0 to `length` by their breadths plus a gap. */
export function spaceTips(tips: Tip[], length: number): number[] {
  const needed = tips.reduce((total, { breadth }) => total + breadth, 0);
  const gap = (length - needed) / tips.length;
  let end = 0;
  return tips.map(({ breadth }) => (end += breadth + gap) - (breadth + gap) / 2);
}

/** `tipPlaces` go with `tips`. Support values keep clear of `obstacles`, and only their leaders may cross `guides`. */
export function branches(
  data: TreeData,
  style: FigureStyle,
  shape: Shape,
  tips: Tip[],
  tipPlaces: number[],
  obstacles = new Obstacles(),
  guides: Line[] = [],
): Pick<Figure, 'marks' | 'forks'> & {
  hit(x: number, y: number, tip?: Tip): ReturnType<Required<Figure>['hit']>;
} {
  const { tree, names } = data;
  const { nodes, labels } = tree;
  const { theme, lineWidth, fontSize } = style;
  const { forks } = visibleNodes(tree);
  const places = nodePlaces(tree, (rank) => tipPlaces[rank]);
  const pointOf = (node: number): Point => shape.point(nodes[node].depth, places[node]);

  const groups = nodeGroups(data);
  const plain =
    data.groups?.some((group) => group !== undefined) && !theme.monochrome ? theme.muted : theme.ink;
  const colourOf = (node: number): string =>
    groups[node] === undefined ? plain : groupColour(theme, groups[node]);
  const [solid, dashed, bold, wedges] = [0, 1, 2, 3].map(() => new PathsByKey<string>());
  const lines: { node: number; from: Point; to: Point }[] = [];
  function draw(paths: PathsByKey<string>, colour: string, node: number, points: Point[]): void {
    paths.add(colour, `M${points.map(spell).join('L')}`);
    for (let k = 1; k < points.length; k++) lines.push({ node, from: points[k - 1], to: points[k] });
  }
  // An unresolved join is dashed with the branch that leads to it, and the clades inside it are not.
  const pathsOf = (node: number): PathsByKey<string> => (nodes[node].unresolved ? dashed : solid);
  for (const node of forks) {
    const { children, depth } = nodes[node];
    draw(
      pathsOf(node),
      colourOf(node),
      node,
      shape.across(depth, places[children[0]], places[children.at(-1)!]),
    );
    for (const child of children) {
      const branch = [shape.point(depth, places[child]), pointOf(child)];
      if (nodes[child].marked) draw(bold, theme.palette[1], child, branch);
      else draw(pathsOf(child), colourOf(child), child, branch);
    }
  }
  const collapsed = tips.filter(({ node }) => node >= labels.length);
  for (const { node, depth } of collapsed) {
    const base = shape.across(depth, places[node] - shape.spread, places[node] + shape.spread);
    draw(wedges, colourOf(node), node, [pointOf(node), ...base, pointOf(node)]);
  }

  const inner = [...forks, ...collapsed.map(({ node }) => node)];
  const tied = forks.filter((node) => nodes[node].tied).map(pointOf);
  for (const at of tied) obstacles.add(discPatch(at, 0.28 * fontSize + lineWidth / 3));
  const rings = tied.map((at) => discPath(...at, 0.28 * fontSize));
  const bars = forks.flatMap((node) =>
    nodes[node].children
      .filter((child) => nodes[child].bar)
      .map((child) => {
        const [x, y] = shape.point((nodes[node].depth + nodes[child].depth) / 2, places[child]);
        const [width, height] = [0.36 * fontSize, fontSize];
        const box = boxPath({ left: x - width / 2, top: y - height / 2, width, height });
        return outlined(
          box,
          nodes[child].bar === 'filled' ? theme.ink : theme.paper,
          theme.ink,
          0.7 * lineWidth,
        );
      }),
  );
  const ancestors = forks
    .filter((node) => data.painted?.[node] !== undefined)
    .map((node) => ({ at: pointOf(node), radius: 0.28 * fontSize, group: groups[node] }));
  const supported = inner.filter((node) => nodes[node].label);
  const starts = new Map(
    forks.flatMap((node) => nodes[node].children.map((child) => [child, nodes[node].depth])),
  );
  const clades = supported.length ? cladeIds(tree) : [];
  const values = supported.map((node) => {
    const { depth, label } = nodes[node];
    const [at, beyond] = [pointOf(node), shape.point(depth + 1, places[node])];
    return {
      id: `value ${clades[node]}`,
      value: label!,
      at,
      outward: Math.atan2(beyond[1] - at[1], beyond[0] - at[0]),
      length: gapBetween(at, shape.point(starts.get(node) ?? depth, places[node])),
    };
  });
  const spines = collapsed.map(({ node, depth }): Line => [pointOf(node), shape.point(depth, places[node])]);
  const crossable = values.length
    ? [...lines.map(({ from, to }): Line => [from, to]), ...spines, ...guides]
    : [];

  return {
    marks: [
      ...[...solid].map(([colour, path]) => stroke(path, colour, lineWidth)),
      ...[...dashed].map(([colour, path]) => stroke(path, colour, lineWidth, true)),
      ...[...bold].map(([colour, path]) => stroke(path, colour, 2.2 * lineWidth)),
      ...[...wedges].map(([colour, path]) => outlined(path, colour, colour, lineWidth)),
      ...(rings.length ? [outlined(rings.join(''), theme.paper, theme.ink, 0.7 * lineWidth)] : []),
      ...markers(theme, ancestors),
      ...bars,
      ...supportValues(values, style, obstacles, crossable),
    ],
    forks(): Forks {
      const order = leavesUnder(tree);
      const placeOf = new Map(order.map((row, place) => [row, place]));
      const spans = foldTree(
        tree,
        (row) => ({ from: placeOf.get(row)!, to: placeOf.get(row)! + 1 }),
        (below) => ({ from: below[0].from, to: below.at(-1)!.to }),
      );
      return {
        tips: order.map((row) => labels[row]),
        clades: inner.map((node) => ({ at: pointOf(node), ...spans[node] })),
      };
    },
    hit(x, y, tip) {
      const beyond = (value: number, a: number, b: number): number =>
        Math.max(0, Math.min(a, b) - value, value - Math.max(a, b));
      const node = (
        tip ??
        nearest(
          lines,
          ({ from, to }) => Math.hypot(beyond(x, from[0], to[0]), beyond(y, from[1], to[1])),
          0.7 * fontSize,
        )
      )?.node;
      if (node === undefined) return undefined;
      const rows = leavesUnder(tree, node);
      const about = [listSome(rows.map((row) => names[row]))];
      if (rows.length > 1 && tree.scale === 'heights') {
        const height = formatValue(tree.deepest - nodes[node].depth);
        about.push(`${plural(rows.length, 'language')}, joined at ${height}`);
      }
      if (nodes[node].unresolved) about.push('This join is unresolved.');
      if (nodes[node].tied) about.push('Another join was equally close.');
      return { members: rows.map((row) => labels[row]), lines: about };
    },
  };
}
