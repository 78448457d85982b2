import type { Figure } from '../figure.ts';
import { pageHeight, type FigureStyle } from '../style.ts';
import type { Drawable } from './drawable.ts';

/** It keeps this share of its width as its height, where a height is given and where none is. */
const [LEAST_GIVEN, LEAST_FREE] = [0.3, 0.58];
const TRIES = 4;
/** A fault that is not worth another layout. */
const FEW = 20;

const wholeHeight = ({ height, appendix }: Figure): number => height + (appendix?.height ?? 0);

const vagueness = ({ hidden = [], ringed = 0 }: Figure): number => 100 * hidden.length + ringed;

/** `figure`, lower by as much as its appendix needs. A lower drawing may need more of one, so this takes a few tries. */
function lowered(figure: Figure, { draw }: Pick<Drawable, 'draw'>, style: FigureStyle, most: number): Figure {
  const least = (style.height ? LEAST_GIVEN : LEAST_FREE) * style.width;
  for (let tries = 0; tries < TRIES; tries++) {
    if (!figure.appendix || wholeHeight(figure) <= most + 0.01 || figure.height <= least + 0.01) break;
    const height = Math.max(least, most - figure.appendix.height - tries * 2 * style.fontSize);
    const lower = draw({ ...style, height });
    if (!style.height && lower.hidden?.length) break;
    figure = lower;
  }
  return figure;
}

/** The drawing, at a height that leaves room for its insets and key. */
export function drawnWithAppendix(drawable: Pick<Drawable, 'draw'>, style: FigureStyle): Figure {
  const most = style.height ?? pageHeight(style);
  const first = drawable.draw(style);
  const figure = lowered(first, drawable, style, most);
  const overflow = (one: Figure): number => Math.max(0, wholeHeight(one) - most - 0.01);
  // The fault of a page too tall is weighed against that of languages that can't be told apart.
  const fault = (one: Figure): number =>
    vagueness(one) + overflow(one) * (style.height ? 100 : 1 / style.fontSize);
  if (!figure.appendix?.hasInsets || overflow(first) === 0 || fault(figure) < FEW) return figure;
  // Insets under the drawing may cost it more room than they give.
  const compact = { ...style, compact: true };
  const other = lowered(drawable.draw(compact), drawable, compact, most);
  return fault(other) < fault(figure) ? other : figure;
}
