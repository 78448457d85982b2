import type { Figure } from '../figure.ts';
import { POINTS_PER_MM, type FigureStyle } from '../style.ts';
import type { Drawable } from './drawable.ts';

/** With no height given, a drawing gives way to its appendix so that both fit a page with a caption. */
const PAGE = { height: 230 * POINTS_PER_MM, aspect: 1.28 };
/** It keeps this share of its width as its height, where a height is given and where none is. */
const [LEAST_GIVEN, LEAST_FREE] = [0.3, 0.58];
const TRIES = 4;

const wholeHeight = ({ height, appendix }: Figure): number => height + (appendix?.height ?? 0);

/** The drawing, lower by as much as its insets and key need. A lower drawing may need more of them, so this takes a few tries. */
export function drawnWithAppendix({ draw }: Drawable, style: FigureStyle): Figure {
  const most = style.height ?? Math.max(PAGE.height, PAGE.aspect * style.width);
  const least = (style.height ? LEAST_GIVEN : LEAST_FREE) * style.width;
  let figure = draw(style);
  for (
    let tries = 0;
    figure.appendix && wholeHeight(figure) > most + 0.01 && figure.height > least + 0.01 && tries < TRIES;
    tries++
  ) {
    const lower = draw({
      ...style,
      height: Math.max(least, most - figure.appendix.height - tries * 2 * style.fontSize),
    });
    if (!style.height && (lower.hidden?.length ?? 0) > (figure.hidden?.length ?? 0)) break;
    figure = lower;
  }
  return figure;
}
