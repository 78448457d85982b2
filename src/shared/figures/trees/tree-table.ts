import { UNDEFINED_CELL } from '../../analysis/characters/characters.ts';
import type { History } from '../../analysis/characters/parsimony.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { markers, type Marker } from '../markers.ts';
import { boxPath, fill, shifted, text, type Mark } from '../marks.ts';
import { LEADING, smaller, widestText, type FigureStyle } from '../style.ts';
import { rectangularTree, type ScaledTreeData } from './rectangular.ts';

/** The most that the table takes of the width that the names leave. */
const TABLE_SHARE = 0.65;

const columnWidth = (style: FigureStyle): number =>
  LEADING * Math.max(0.8 * style.fontSize, smaller(style).fontSize);

export const columnsThatFit = (names: string[], style: FigureStyle): number =>
  Math.max(1, Math.floor((TABLE_SHARE * (style.width - widestText(style, names))) / columnWidth(style)));

/** A tree whose tips are the rows of a table, with a marker for each cell's state and each column's steps below. */
export function treeWithTable(data: ScaledTreeData, columns: History[], style: FigureStyle): Figure {
  const small = smaller(style);
  const { theme } = style;
  const step = columnWidth(style);
  const upright = (texts: string[]): number => widestText(small, texts) + MARGIN;
  const head = upright(columns.map(({ label }) => label));
  const foot = upright(columns.map(({ steps }) => String(steps))) + MARGIN;
  const tableWidth = step * columns.length;
  const tree = rectangularTree(data, {
    ...style,
    width: style.width - tableWidth - MARGIN,
    height: style.height && style.height - head - foot,
  });
  const xOf = (column: number): number => tree.width + (column + 0.5) * step;
  const forks = tree.forks!();
  const tips = new Map(data.tree.labels.map((label, tip) => [label, tip]));
  const ys = tree.stops!().map(([, y]) => head + y);
  const rowHeight = tree.plot.height / ys.length;
  const radius = 0.4 * Math.min(step, rowHeight);

  const dots: Marker[] = [];
  const signs: Mark[] = [];
  const aside = { align: 'center', colour: theme.muted } as const;
  ys.forEach((y, rank) =>
    columns.forEach(({ cells, states }, column) => {
      const cell = cells[tips.get(forks.tips[rank])!];
      if (cell >= 0 && cell < states.length) dots.push({ at: [xOf(column), y], radius, group: cell });
      else if (cell !== UNDEFINED_CELL) signs.push(text(small, xOf(column), y, cell < 0 ? '?' : '&', aside));
    }),
  );
  const bands = ys
    .filter((_, rank) => rank % 2 === 0)
    .map((y) => boxPath({ left: tree.width, top: y - rowHeight / 2, width: tableWidth, height: rowHeight }));
  const [rotation, bottom] = [Math.PI / 2, head + tree.height];
  return {
    width: tree.width + tableWidth + MARGIN,
    height: bottom + foot,
    plot: { left: tree.width, top: head, width: tableWidth, height: tree.height },
    marks: [
      fill(bands.join(''), theme.faint),
      ...shifted(tree.marks, 0, head),
      ...markers(theme, dots),
      ...signs,
      ...columns.flatMap(({ label, steps }, column) => [
        text(small, xOf(column), head + MARGIN, label, { rotation }),
        text(small, xOf(column), bottom, String(steps), { rotation, align: 'right' }),
      ]),
      text(small, tree.width - MARGIN, bottom + small.fontSize / 2, 'Steps', { ...aside, align: 'right' }),
    ],
  };
}
