// A whole figure: its panels in rows, each with its letter, legend and caption.
import { sum } from '../../arrays.ts';
import { listSome, plural, quote } from '../../wording.ts';
import { MARGIN, type Figure, movedForks, type Forks } from '../figure.ts';
import { legend } from '../legend.ts';
import { shifted, text, textBlock, type Mark } from '../marks.ts';
import { blockOf, DEFAULT_STYLE, POINTS_PER_MM, type Block, type FigureStyle } from '../style.ts';
import { PALETTES, type Theme } from '../themes.ts';
import { drawnWithAppendix } from './appendix.ts';
import { findClashes } from './clashes.ts';
import { letterOf, type Design, type Panel } from './design.ts';
import type { Drawable } from './drawable.ts';
import type { Journal } from './journals.ts';
import { labelHandles, withEdits, type LabelHandle } from './label-edits.ts';
import { groupsOfPanels, withOneLegend } from './panel-groups.ts';
import { preparePanel, type PanelSource } from './panels.ts';

/** All that a figure is laid out from. `sources` go with the design's panels. */
export interface Commission {
  design: Design;
  sources: PanelSource[];
  journal?: Journal;
  /** Written under the last panel. */
  footnote?: string;
}

export interface Sheet {
  width: number;
  height: number;
  marks: Mark[];
  theme: Theme;
  /** By panel. */
  forks: (Forks | undefined)[];
  /** By panel. */
  labels(): LabelHandle[][];
  caption: string;
  /** Why it can't be printed at this size. */
  misfits: string[];
  notes: string[];
}

interface Laid extends Pick<Sheet, 'width' | 'height' | 'marks'>, Pick<Figure, 'remarks' | 'ringed'> {
  forks?: Forks;
  hidden: string[];
}

function moved(laid: Laid, right: number, down: number): Laid {
  const { marks, forks } = laid;
  if (!right && !down) return laid;
  return {
    ...laid,
    marks: shifted(marks, right, down),
    forks: forks && movedForks(forks, right, down),
  };
}

function layPanel(
  drawable: Drawable,
  heading: { letter: string; size: number; title: string },
  under: (remarks: string[]) => string,
  style: FigureStyle,
): Laid {
  const { letter, size } = heading;
  const indent = MARGIN + (letter ? 1.3 * size : 0);
  const title = blockOf(style, heading.title, style.width - indent - MARGIN);
  const headHeight = Math.max(letter ? 1.15 * size : 0, title.height);
  const top = headHeight && MARGIN + headHeight;
  const key = legend(drawable.legend ?? [], style);
  const captionOf = (figure?: Figure): Block =>
    blockOf(style, under(figure?.remarks ?? []), style.width - 2 * MARGIN);
  const heightUnder = ({ height }: Block): number => key.height + (height && height + MARGIN);
  const drawAbove = (caption: Block): Figure =>
    drawnWithAppendix(drawable, {
      ...style,
      height: style.height && Math.max(1, style.height - top - heightUnder(caption)),
    });
  let figure = drawAbove(captionOf());
  // What the caption says of the layout takes room from it.
  if (style.height && captionOf(figure).height > captionOf().height) figure = drawAbove(captionOf(figure));
  const caption = captionOf(figure);
  const { appendix = { marks: [], height: 0 } } = figure;
  const bottom = top + figure.height + appendix.height;
  const body = moved(
    { ...figure, forks: figure.forks?.(), hidden: figure.hidden ?? [] },
    Math.max(0, style.width - figure.width) / 2,
    top,
  );
  return {
    ...body,
    height: bottom + heightUnder(caption),
    marks: withEdits(
      [
        ...(letter ? [text(style, MARGIN, MARGIN + 0.575 * size, letter, { size, bold: true })] : []),
        ...textBlock(style, indent, MARGIN + headHeight / 2, title),
        ...body.marks,
        ...shifted(appendix.marks, 0, top + figure.height),
        ...shifted(key.marks, 0, bottom),
        ...textBlock(style, MARGIN, bottom + key.height + caption.height / 2, caption, {
          colour: style.theme.muted,
        }),
      ],
      style,
    ),
  };
}

/** The panels' numbers, row by row. */
function rowsOf(panels: Panel[], columns: number): number[][] {
  const rows: number[][] = [];
  panels.forEach(({ wide }, k) => {
    const last = rows.at(-1);
    if (last && !wide && !panels[last[0]].wide && last.length < columns) last.push(k);
    else rows.push([k]);
  });
  return rows;
}

/** About the most that a journal prints on one page. */
const PAGE_MM = 240;

const some = (texts: string[]): string => listSome(texts.map(quote), 3);

export async function layOut(
  { design, sources, journal, footnote = '' }: Commission,
  measure: FigureStyle['measure'],
): Promise<Sheet> {
  const { panels, style: look } = design;
  const { fontSize, lineWidth } = look;
  const width = look.widthMm * POINTS_PER_MM;
  const leastSize = Math.min(fontSize, journal?.leastFont ?? DEFAULT_STYLE.leastSize);
  const style: FigureStyle = {
    width,
    fontSize,
    leastSize,
    lineWidth,
    theme: PALETTES[look.palette],
    measure,
  };
  const groups = groupsOfPanels(design, sources);
  const { drawables, entries } = withOneLegend(
    panels,
    await Promise.all(panels.map((panel, k) => preparePanel(panel, sources[k], look, groups[k]))),
  );
  const key = legend(entries, style);
  const letterSize = Math.max(fontSize, Math.min(fontSize + 3, journal?.mostFont ?? Infinity));
  const rows = rowsOf(panels, look.columns);
  const across = Math.max(...rows.map(({ length }) => length));
  const widthOf = (k: number): number => (panels[k].wide ? width : width / across);

  const editedAs = ({ labelEdits }: Panel): FigureStyle => ({
    ...style,
    labelEdits: new Map(labelEdits.map((edit) => [edit.id, edit])),
  });
  const lay = (k: number, height?: number): Laid =>
    layPanel(
      drawables[k],
      { letter: panels.length > 1 ? letterOf(k) : '', size: letterSize, title: panels[k].title },
      (remarks) =>
        [
          ...(panels[k].caption ? [drawables[k].caption, ...remarks] : []),
          k === panels.length - 1 && footnote,
        ]
          .filter(Boolean)
          .join(' '),
      { ...editedAs(panels[k]), width: widthOf(k), height },
    );
  const heightsOf = (laid: Laid[][]): number[] =>
    laid.map((row) => Math.max(...row.map(({ height }) => height)));

  let laid = rows.map((row) => row.map((k) => lay(k)));
  const natural = heightsOf(laid);
  const most = (look.heightMm ?? journal?.mostHeight ?? Infinity) * POINTS_PER_MM;
  const room = Math.max(1, most - key.height);
  const scale = look.heightMm || sum(natural) > room ? room / sum(natural) : undefined;
  laid = rows.map((row, at) =>
    row.map((k, column) => {
      if (scale) return lay(k, scale * natural[at]);
      // A short panel grows to its neighbour's height, but not to much taller than it is wide.
      const height = Math.min(natural[at], 1.2 * widthOf(k));
      return height > laid[at][column].height + 1 ? lay(k, height) : laid[at][column];
    }),
  );
  const heights = heightsOf(laid);
  const placed = laid.flatMap((row, at) =>
    row.map((one, column) => moved(one, (column * width) / across, sum(heights.slice(0, at)))),
  );

  // Rounding alone must not count as overflow.
  const tooTall = sum(heights) > room + 0.05;
  const height = look.heightMm && !tooTall ? most : sum(heights) + key.height;
  // The legend that the panels share is edited with the last of them.
  const shared = withEdits(shifted(key.marks, 0, sum(heights)), editedAs(panels.at(-1)!), 'legend ');
  const byPanel = placed.map((one, k) => (k === placed.length - 1 ? [...one.marks, ...shared] : one.marks));
  const marks = byPanel.flat();
  const ringed = sum(placed.map((one) => one.ringed ?? 0));
  const hidden = placed.flatMap((one) => one.hidden);
  const { clipped, overlapping } = findClashes(marks, { left: 0, top: 0, width, height }, measure);
  return {
    width,
    height,
    marks,
    theme: style.theme,
    forks: placed.map(({ forks }) => forks),
    labels: () => byPanel.map((own) => labelHandles(own, measure)),
    caption: drawables
      .map(({ caption }, k) => [caption, ...(placed[k].remarks ?? [])].join(' '))
      .map((caption, k) => (panels.length > 1 ? `(${letterOf(k)}) ${caption}` : caption))
      .join(' '),
    misfits: [
      hidden.length > 0 && `There is no room for ${plural(hidden.length, 'name')}: ${some(hidden)}.`,
      clipped.length > 0 && `${plural(clipped.length, 'label')} would run off the edge: ${some(clipped)}.`,
      overlapping.length > 0 && `Labels would overlap: ${some(overlapping)}.`,
      !clipped.length &&
        placed.some((one, k) => one.width > widthOf(k) + 0.05) &&
        'The labels leave no room for the drawing.',
      tooTall &&
        `It would be ${Math.ceil(height / POINTS_PER_MM)} mm tall, and ${look.heightMm ?? journal!.mostHeight} mm are allowed.`,
    ].filter((misfit) => misfit !== false),
    notes: [
      ...new Set(drawables.flatMap(({ notes = [] }) => notes)),
      ...(most === Infinity && height > PAGE_MM * POINTS_PER_MM
        ? [
            `It is ${Math.round(height / POINTS_PER_MM)} mm tall, and a journal's page holds about ${PAGE_MM}. Give it that height: it is then drawn closer, or you are offered ways to make it fit.`,
          ]
        : []),
      ...(ringed
        ? [
            `${ringed} languages are too close for a label each, and are ringed. A larger figure or smaller text would part more of them.`,
          ]
        : []),
    ],
  };
}
