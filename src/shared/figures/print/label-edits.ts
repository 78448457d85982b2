// The labels of a panel that the user can move or hide.
import { group } from 'd3-array';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';
import { cornersOf } from '../labels/patches.ts';
import { shifted, type LabelTag, type Mark, type TextMark } from '../marks.ts';
import { boxAround } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';
import { inkOf } from './clashes.ts';

/** Moves and hides labels, other than those that their figure has dealt with. Labels with one id are told apart by their order. */
export function withEdits(marks: Mark[], { labelEdits, fontSize }: FigureStyle, prefix = ''): Mark[] {
  const counts = new Map<string, number>();
  const tags = new Map<LabelTag, LabelTag>();
  return marks.flatMap((mark) => {
    if (mark.type !== 'text' || !mark.tag || mark.tag.offset) return mark;
    if (!tags.has(mark.tag)) {
      const count = (counts.get(mark.tag.id) ?? 0) + 1;
      counts.set(mark.tag.id, count);
      const id = `${prefix}${count > 1 ? `${count} ` : ''}${mark.tag.id}`;
      tags.set(mark.tag, { ...mark.tag, id, offset: labelEdits?.get(id)?.offset ?? [0, 0] });
    }
    const tag = tags.get(mark.tag)!;
    const [right, down] = tag.offset!;
    return labelEdits?.get(tag.id)?.hidden
      ? []
      : shifted([{ ...mark, tag }], right * fontSize, down * fontSize);
  });
}

/** Where the editor can take hold of a label. `box` is turned about its middle by `angle`, clockwise in radians. */
export interface LabelHandle extends Required<LabelTag> {
  box: Box;
  angle: number;
}

/** Of marks that have been through `withEdits`. */
export function labelHandles(marks: Mark[], measure: FigureStyle['measure']): LabelHandle[] {
  const labels = group(
    marks.filter((mark): mark is TextMark => mark.type === 'text' && mark.tag !== undefined),
    ({ tag }) => tag as Required<LabelTag>,
  );
  return Array.from(labels, ([tag, lines]) => {
    const angle = -lines[0].rotation;
    const turned = ([x, y]: Point, by: number): Point => [
      x * Math.cos(by) - y * Math.sin(by),
      x * Math.sin(by) + y * Math.cos(by),
    ];
    const { left, top, width, height } = boxAround(
      lines.flatMap((line) => cornersOf(inkOf(line, measure))).map((corner) => turned(corner, -angle)),
    );
    const [x, y] = turned([left + width / 2, top + height / 2], angle);
    return { ...tag, angle, box: { left: x - width / 2, top: y - height / 2, width, height } };
  });
}
