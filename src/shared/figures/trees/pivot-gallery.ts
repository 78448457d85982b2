import { PIVOT_CLASSES } from '../../sources/syntax/draws.ts';
import type { PivotTest } from '../../sources/syntax/resampling.ts';
import type { Result } from '../../runs/result.ts';
import { rootedAsShown, rootedMerges } from '../../runs/shown-tree.ts';
import { nodesOnlyIn } from '../../analysis/trees/splits.ts';
import { toTree } from '../../analysis/trees/tree.ts';
import { MARGIN, type Figure } from '../figure.ts';
import { shifted, textBlock } from '../marks.ts';
import { blockOf, widestText, type FigureStyle } from '../style.ts';
import { fromTree, type DrawnTree } from './drawn-tree.ts';
import { rectangularTree } from './rectangular.ts';

export interface PivotTree {
  title: string;
  /** A branch that the unperturbed tree lacks is marked. */
  tree: DrawnTree;
  robinsonFoulds: number;
}

/** The first trees of each class. */
export function pivotTrees(
  result: Result,
  { gallery, classOf, distances }: PivotTest,
  perClass = Infinity,
): PivotTree[] {
  const reference = rootedMerges(result);
  return gallery
    .filter(({ pivot }, k) => k < perClass || classOf[gallery[k - perClass].pivot] !== classOf[pivot])
    .map(({ pivot, merges }) => {
      const tree = rootedAsShown(toTree({ labels: reference.labels, merges }), result);
      return {
        title: `Pivot ${pivot + 1}, class ${PIVOT_CLASSES[classOf[pivot]]}`,
        tree: fromTree(tree, 'levels', nodesOnlyIn(tree, reference)),
        robinsonFoulds: distances[pivot],
      };
    });
}

/** The trees side by side, in as many columns as their names allow. */
export function pivotGallery(trees: PivotTree[], names: string[], style: FigureStyle): Figure {
  const { width, fontSize } = style;
  const least = Math.min(widestText(style, names), 12 * fontSize) + 7.5 * fontSize;
  const rows = Math.ceil(trees.length / Math.max(1, Math.floor(width / least)));
  const columns = Math.ceil(trees.length / rows);
  const cell = { ...style, width: width / columns };
  const headings = trees.map(({ title, robinsonFoulds }) =>
    blockOf(style, `${title}, RF\u00a0${robinsonFoulds}`, cell.width - 2 * MARGIN),
  );
  const top = MARGIN + Math.max(...headings.map(({ height }) => height));
  const figures = trees.map(({ tree }) =>
    rectangularTree({ tree, names }, { ...cell, height: style.height && style.height / rows - top }),
  );
  const rowHeight = top + Math.max(...figures.map(({ height }) => height));
  const height = rows * rowHeight;
  return {
    width,
    height,
    plot: { left: 0, top: 0, width, height },
    marks: figures.flatMap(({ marks }, k) =>
      shifted(
        [...textBlock(style, MARGIN, -headings[k].height / 2, headings[k]), ...marks],
        (k % columns) * cell.width,
        Math.floor(k / columns) * rowHeight + top,
      ),
    ),
  };
}
