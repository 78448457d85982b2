import { MARGIN } from './figure.ts';
import { markers, type Marker } from './markers.ts';
import { shifted, spell, stroke, textBlock, type Mark } from './marks.ts';
import { blockOf, widestBlock, type FigureStyle } from './style.ts';

export interface LegendEntry {
  /** Without one, it is the key to dashed joins. */
  group?: number;
  name: string;
  /** It is words alone, with no sample before them. */
  bare?: boolean;
}

export const unresolvedEntries = (name: string | false): LegendEntry[] => (name ? [{ name }] : []);

export const bareEntries = (name: string | false): LegendEntry[] => (name ? [{ name, bare: true }] : []);

type Laid = { marks: Mark[]; height: number };

/** Keys with their names, in as many columns as fit the width. */
function columnsOf(entries: LegendEntry[], style: FigureStyle, indent: number): Laid {
  const { fontSize } = style;
  const room = style.width - 2 * MARGIN;
  const blocks = entries.map(({ name }) => blockOf(style, name, room - indent));
  const columnWidth = widestBlock(blocks) + 2 * indent;
  const columns = Math.max(1, Math.floor((room + indent) / columnWidth));
  const keys: Marker[] = [];
  const marks: Mark[] = [];
  let top = 0;
  for (let first = 0; first < entries.length; first += columns) {
    const row = blocks.slice(first, first + columns);
    const height = Math.max(...row.map((block) => block.height)) + 0.25 * fontSize;
    row.forEach((block, column) => {
      const [x, y] = [MARGIN + column * columnWidth, top + height / 2];
      const { group, bare } = entries[first + column];
      if (group !== undefined) keys.push({ at: [x + fontSize / 2, y], radius: 0.35 * fontSize, group });
      else if (!bare)
        marks.push(
          stroke(
            `M${spell([x, y])}L${spell([x + indent - fontSize / 2, y])}`,
            style.theme.ink,
            style.lineWidth,
            true,
          ),
        );
      marks.push(...textBlock(style, x + indent, y, block));
    });
    top += height;
  }
  return { marks: [...markers(style.theme, keys), ...marks], height: top && top + MARGIN };
}

/** The groups, under them the key to dashed joins, and last the bare words. */
export function legend(entries: LegendEntry[], style: FigureStyle): Laid {
  const parts: [belongs: (entry: LegendEntry) => boolean | undefined, indent: number][] = [
    [({ group }) => group !== undefined, 1.3],
    [({ group, bare }) => group === undefined && !bare, 2.6],
    [({ bare }) => bare, 0],
  ];
  const all: Laid = { marks: [], height: 0 };
  for (const [belongs, indent] of parts) {
    const { marks, height } = columnsOf(entries.filter(belongs), style, indent * style.fontSize);
    all.marks.push(...(all.height ? shifted(marks, 0, all.height) : marks));
    all.height += height;
  }
  return all;
}
