import { round, stroke, text, type Mark } from '../marks.ts';
import { smaller, textWidth, type FigureStyle } from '../style.ts';
import type { DrawnTree } from '../trees/drawn-tree.ts';

const COLUMNS = 2;
const columnWidth = ({ fontSize }: FigureStyle): number => 1.3 * fontSize;

export const cladeBarsWidth = (style: FigureStyle): number => COLUMNS * columnWidth(style);

/**
 * Bars at the right edge for the named clades whose names have room: the widest outside, and their parts inside.
 * `stretchOf` gives the top and bottom of as much of a clade as is in view.
 */
export function cladeBars(
  { nodes }: DrawnTree,
  names: ReadonlyMap<number, string>,
  stretchOf: (node: number) => [top: number, bottom: number],
  style: FigureStyle,
): Mark[] {
  const lettering = smaller(style);
  const marks: Mark[] = [];
  const pending = [{ node: nodes.length - 1, column: 0 }];
  for (let next; (next = pending.pop());) {
    const { node, column } = next;
    const [top, bottom] = stretchOf(node);
    if (column === COLUMNS || bottom - top < 2 * style.fontSize || nodes[node].collapsed !== undefined)
      continue;
    const name = names.get(node);
    const fits = name !== undefined && textWidth(lettering, name) <= bottom - top;
    if (fits) {
      const x = style.width - (column + 1) * columnWidth(style);
      marks.push(
        stroke(`M${round(x)} ${round(top + 1.5)}V${round(bottom - 1.5)}`, style.theme.muted, 0.6),
        text(lettering, x + 0.8 * lettering.fontSize, (top + bottom) / 2, name, {
          align: 'center',
          rotation: Math.PI / 2,
        }),
      );
    }
    for (const child of nodes[node].children) pending.push({ node: child, column: column + Number(fits) });
  }
  return marks;
}
