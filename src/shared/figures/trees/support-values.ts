import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import type { Box } from '../box.ts';
import { boxPath, fill, text, type Mark } from '../marks.ts';
import type { Obstacles } from '../obstacles.ts';
import { smaller, textWidth, type FigureStyle } from '../style.ts';

/** Which way from its fork a value may lie, best first: above its branch, below it, then inside the fork. */
const SIDES = [
  [-1, -1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [0, -1],
  [0, 1],
];

/** Each value beside its fork and off the lines. Where it must cross one, it lies on a patch of paper. */
export function supportValues(
  values: { at: Point; value: string }[],
  large: FigureStyle,
  obstacles: Obstacles,
): Mark[] {
  const style = smaller(large);
  const clear = style.lineWidth / 2 + 0.4;
  const height = 0.85 * style.fontSize;
  const marks: Mark[] = [];
  let patches = '';
  const options = values.map(({ at: [x, y], value }) => {
    const width = textWidth(style, value) + 1;
    const boxes = SIDES.map(([right, down]): Box => ({
      left: x + right * (clear + width / 2) - width / 2,
      top: y + down * (clear + height / 2) - height / 2,
      width,
      height,
    })).filter(({ left, top }) => left > 0 && top > 0);
    return { value, boxes };
  });
  const isFree = (box: Box): boolean => !obstacles.hasBoxIn(box);
  const isClean = (box: Box): boolean => isFree(box) && !obstacles.hasLineIn(box);
  // Those with the least choice go first.
  const choice = new Map(options.map((option) => [option, option.boxes.filter(isClean).length]));
  for (const { value, boxes } of options.sort((a, b) => choice.get(a)! - choice.get(b)!)) {
    const clean = boxes.find(isClean);
    const box = clean ?? boxes.find(isFree) ?? boxes[0];
    obstacles.addBox(box);
    if (!clean) patches += boxPath(box);
    marks.push(text(style, box.left + 0.5, box.top + height / 2, value, { colour: style.theme.muted }));
  }
  return patches ? [fill(patches, style.theme.paper), ...marks] : marks;
}
