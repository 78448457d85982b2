import type { Relatedness } from '../../analysis/relatedness/relatedness.ts';
import { paragraph } from '../../reporting/prose.ts';
import {
  describeFindings,
  describeMeaning,
  describeNull,
  describeRelatednessMethod,
  testedTitle,
} from '../../reporting/relatedness.ts';
import { creditLine, describeDistances } from '../../reporting/run.ts';
import type { Run } from '../../runs/run.ts';
import type { View } from '../../runs/view.ts';
import { gridFigure } from '../relatedness-grid.ts';
import { NULL_KEY, nullFigure } from '../relatedness-null.ts';
import type { Drawable } from './drawable.ts';
import type { KindFrom } from './kinds.ts';

export interface RelatednessSource {
  run: Run;
  view: View;
  relatedness: Relatedness;
}

const PANELS: Record<
  KindFrom<'relatedness'>,
  (source: RelatednessSource) => Pick<Drawable, 'draw'> & { words: string }
> = {
  relatedness: ({ relatedness, view }) => ({
    words: `${describeNull(relatedness)} ${NULL_KEY}`,
    draw: (style) => nullFigure(relatedness, testedTitle(relatedness, view), style),
  }),
  'relatedness-grid': ({ relatedness }) => ({
    words: 'Where the cells have room for it, each has its p before that allowance.',
    draw: (style) => gridFigure(relatedness, style),
  }),
};

export function relatednessPanel(kind: KindFrom<'relatedness'>, source: RelatednessSource): Drawable {
  const { run, view, relatedness } = source;
  const { words, draw } = PANELS[kind](source);
  const credit = creditLine(run.method);
  return {
    draw,
    caption: paragraph([
      describeDistances(run.method, view),
      describeRelatednessMethod(relatedness.test),
      words,
      describeFindings(relatedness),
      ...relatedness.notes,
      describeMeaning(relatedness.test),
      credit && `Data: ${credit}`,
    ]),
  };
}
