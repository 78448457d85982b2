import type { RelatedPair, Relatedness } from '../analysis/relatedness/relatedness.ts';
import { formatP, verdictOf, VERDICTS, type Verdict } from '../reporting/relatedness.ts';
import type { Box } from './box.ts';
import { inkOn } from './colour-scale.ts';
import { MARGIN, type Figure } from './figure.ts';
import { boxPath, outlined, text, type Mark } from './marks.ts';
import { pairHit } from './relatedness-null.ts';
import { LEADING, smaller, widestText, type FigureStyle } from './style.ts';

const SHADES: Record<Verdict, number | null> = { closer: 50, doubtful: 18, chance: null };

/** Groups by groups, below the diagonal. A cell has its p where that fits, and is shaded by its verdict. */
export function gridFigure(found: Relatedness, given: FigureStyle, chosen?: RelatedPair): Figure {
  const names = found.groups.map(({ name }) => name);
  const count = names.length - 1;
  const labels = found.pairs.map(({ p, bound }) =>
    p < 0.001 ? '<.001' : formatP(p, bound).replace('0.', '.').replace(' ', ''),
  );
  const verdicts = Object.keys(VERDICTS) as Verdict[];
  const measure = (style: FigureStyle): Record<'left' | 'below' | 'key' | 'width' | 'height', number> => {
    const left = MARGIN + widestText(style, names.slice(1)) + style.fontSize / 2;
    const below = widestText(style, names.slice(0, -1)) + style.fontSize;
    const key = (1.5 * verdicts.length + 0.5) * style.fontSize;
    const width = Math.max(1, Math.min(5 * style.fontSize, (style.width - left - MARGIN) / count));
    const room = style.height ? (style.height - below - key - 2 * MARGIN) / count : 2.2 * style.fontSize;
    return { left, below, key, width, height: Math.max(1, Math.min(width, room)) };
  };
  const style = given.screen && measure(given).height < LEADING * given.fontSize ? smaller(given) : given;
  const { theme, fontSize, lineWidth } = style;
  const { left, below, key, width, height } = measure(style);
  const plot = { left, top: MARGIN, width: count * width, height: count * height };
  const bottom = plot.top + plot.height;
  const cellOf = ({ first, second }: RelatedPair): Box => ({
    left: left + first * width,
    top: plot.top + (second - 1) * height,
    width,
    height,
  });
  const swatch = (box: Box, verdict: Verdict): Mark =>
    outlined(boxPath(box), theme.shades[SHADES[verdict] ?? -1] ?? theme.paper, theme.muted, 0.3 * lineWidth);
  const digits = [style, smaller(style)].find(
    (one) => widestText(one, labels) + 2 < width && LEADING * one.fontSize < height,
  );

  const cells = found.pairs.flatMap((pair, k) => {
    const [box, verdict] = [cellOf(pair), verdictOf(pair)];
    const shade = SHADES[verdict];
    const look = { align: 'center', colour: shade === null ? theme.muted : inkOn(shade) } as const;
    return [
      swatch(box, verdict),
      ...(digits ? [text(digits, box.left + width / 2, box.top + height / 2, labels[k], look)] : []),
    ];
  });
  return {
    width: style.width,
    height: bottom + below + key + MARGIN,
    plot,
    marks: [
      ...cells,
      ...(chosen ? [outlined(boxPath(cellOf(chosen)), 'none', theme.ink, 2 * lineWidth)] : []),
      ...names
        .slice(1)
        .map((name, k) =>
          text(style, left - fontSize / 2, plot.top + (k + 0.5) * height, name, { align: 'right' }),
        ),
      ...names.slice(0, -1).map((name, k) =>
        text(style, left + (k + 0.5) * width, bottom + fontSize / 2, name, {
          align: 'right',
          rotation: Math.PI / 2,
        }),
      ),
      ...verdicts.flatMap((verdict, k) => {
        const top = bottom + below + (0.5 + 1.5 * k) * fontSize;
        return [
          swatch({ left: MARGIN, top, width: fontSize, height: fontSize }, verdict),
          text(style, MARGIN + 1.5 * fontSize, top + fontSize / 2, VERDICTS[verdict]),
        ];
      }),
    ],
    stops: () => found.pairs.map(cellOf).map((box) => [box.left + width / 2, box.top + height / 2]),
    hit(x, y) {
      const [first, second] = [Math.floor((x - left) / width), Math.floor((y - plot.top) / height) + 1];
      const pair = found.pairs.find((one) => one.first === first && one.second === second);
      return pair && pairHit(found, pair);
    },
  };
}
