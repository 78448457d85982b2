import { range, sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { Random } from '../../random.ts';
import { CladeTally, meanSupport, type Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram, Merge } from '../../analysis/trees/dendrogram.ts';
import { rowsByLabel, treeBuilder, type TreeMethod } from '../../analysis/trees/linkage.ts';
import type { TreeBuilder } from '../../analysis/trees/tree-builder.ts';
import {
  eachPair,
  fillPairs,
  measureOf,
  pairValues,
  rowsOf,
  steinhaus,
  talliersLike,
  taxicabSum,
} from './distances.ts';
import type { Rows, SyntaxDistance } from './distances.ts';
import { pivotDistances, type PivotDistances } from './pivot-distances.ts';
import { UNDEFINED, type SyntaxTable } from './table.ts';

export const PIVOT_CLASSES = ['α', 'β', 'γ', 'δ'] as const;

export interface ResamplingPlan {
  table: SyntaxTable;
  distance: SyntaxDistance;
  pivot: number[] | null;
  linkage: TreeMethod;
  seed: number;
  pivots: number;
  bootstrap: number;
}

export interface TestedSupport extends Support {
  /** The mean support that the same test gives when every parameter's values are shuffled among the languages. */
  baseline: number | null;
}

export interface PivotTest extends TestedSupport {
  classes: { count: number; shares: (number | null)[]; meanDistance: number | null }[];
  /** By pivot: its class, and its tree's Robinson-Foulds distance to the unperturbed tree. */
  classOf: number[];
  distances: number[];
  /** The first few trees of each class. */
  gallery: { pivot: number; merges: Merge[] }[];
}

export interface Resampling {
  pivots?: PivotTest;
  /** `redrawn` counts the replicates in which some pair had nothing to compare. */
  bootstrap?: TestedSupport & { redrawn: number };
}

const GALLERY_PER_CLASS = 3;
const SHUFFLES = 10;
const MOST_PER_SHUFFLE = 100;
const MOST_REDRAWS_IN_A_ROW = 200;

function transformRow(
  out: Float64Array,
  taxicab: Float64Array,
  offset: number,
  from: number,
  toPivot: Float64Array,
): void {
  for (let j = from; j < toPivot.length; j++) out[offset + j] = steinhaus(taxicab[offset + j], toPivot[j]);
}

/** A table's rows in the order of their labels, so that the order in the file never matters. */
class Resampler {
  redrawn = 0;
  readonly rows: Rows;
  readonly #plan: ResamplingPlan;
  readonly #order: number[];
  readonly #builder: TreeBuilder;
  readonly #toPivot: PivotDistances;
  readonly #talliers: ReturnType<typeof talliersLike>;

  constructor(plan: ResamplingPlan) {
    const all = rowsOf(plan.table);
    this.#plan = plan;
    this.#order = rowsByLabel(plan.table.languages.map(({ label }) => label));
    this.rows = this.#order.map((row) => all[row]);
    this.#builder = treeBuilder(this.#order, plan.linkage);
    this.#talliers = talliersLike(all);
    this.#toPivot = pivotDistances(all.length, all[0].length);
  }

  /** Nothing if some pair has nothing to compare. */
  treeOf(rows: Rows, pivot = this.#plan.pivot): Merge[] | undefined {
    const measure = measureOf(this.#plan.distance, rows, pivot, this.#toPivot);
    return fillPairs(this.#builder.distances, rows, this.#talliers(rows), measure)
      ? this.#builder.run()
      : undefined;
  }

  /** A function that draws the next tree, with a pivot uniform on [0, 1]^n. */
  pivotTrees(rows: Rows, random: Random): () => { merges: Merge[]; group: number } {
    const [size, width] = [rows.length, rows[0].length];
    const taxicab = pairValues(rows, eachPair(taxicabSum));
    const { pivot, load, measure, ofRow } = this.#toPivot;
    load(rows);
    const { distances } = this.#builder;
    return () => {
      let offset = -width / 4;
      for (let k = 0; k < width; k++) offset += Math.abs((pivot[k] = random.fraction()) - UNDEFINED);
      measure();
      for (let i = 0; i < size; i++) transformRow(distances, taxicab, i * size, i + 1, ofRow(i));
      // The pivot's distance from all 1/2 has mean n/4 and deviation √(n/48).
      const deviations = Math.floor(Math.abs(offset) / Math.sqrt(width / 48));
      return { merges: this.#builder.run(), group: Math.min(PIVOT_CLASSES.length - 1, deviations) };
    };
  }

  /** The same for parameters drawn with replacement (Felsenstein 1985). */
  bootstrapTrees(rows: Rows, random: Random): () => { merges: Merge[] | undefined } {
    const { pivot } = this.#plan;
    return () => {
      for (let attempt = 0; attempt < MOST_REDRAWS_IN_A_ROW; attempt++, this.redrawn++) {
        const columns = rows[0].map(() => random.below(rows[0].length));
        const drawn = rows.map((values) => columns.map((column) => values[column]));
        const merges = this.treeOf(drawn, pivot && columns.map((column) => pivot[column]));
        if (merges) return { merges };
      }
      return { merges: undefined };
    };
  }
}

const perShuffle = (replicates: number): number =>
  Math.min(MOST_PER_SHUFFLE, Math.ceil(replicates / SHUFFLES));

/** Tests `tree` with random pivots and the bootstrap, as the plan asks. `tell` hears the share that is done. */
export function resample(
  plan: ResamplingPlan,
  tree: Dendrogram,
  tell: (share: number) => void = () => {},
): Resampling {
  const resampler = new Resampler(plan);
  const { rows } = resampler;
  const total = sum([plan.pivots, plan.bootstrap].map((count) => count + SHUFFLES * perShuffle(count)));
  let done = 0;

  function baseline(method: 'pivotTrees' | 'bootstrapTrees', replicates: number): number | null {
    const means = range(SHUFFLES).map((shuffle) => {
      const random = new Random(plan.seed, 'shuffle', shuffle);
      const columns = rows[0].map((_, column) => random.shuffle(rows.map((values) => values[column])));
      const shuffled = rows.map((_, row) => columns.map((values) => values[row]));
      const reference = resampler.treeOf(shuffled);
      if (!reference) return null;
      const tally = new CladeTally({ labels: tree.labels, merges: reference });
      const next = resampler[method](shuffled, random);
      for (let k = 0, merges; k < perShuffle(replicates) && (merges = next().merges); k++) {
        tally.add(merges);
        tell(++done / total);
      }
      return meanSupport(tally.shares());
    });
    return meanSupport(means);
  }

  function testPivots(): PivotTest {
    const tally = new CladeTally(tree, PIVOT_CLASSES.length);
    const next = resampler.pivotTrees(rows, new Random(plan.seed, 'pivots'));
    const [classOf, distances, gallery]: [number[], number[], PivotTest['gallery']] = [[], [], []];
    for (let pivot = 0; pivot < plan.pivots; pivot++) {
      const { merges, group } = next();
      classOf.push(group);
      distances.push(tally.add(merges, group));
      if (tally.replicates[group] <= GALLERY_PER_CLASS) gallery.push({ pivot, merges });
      tell(++done / total);
    }
    const classes = tally.replicates.map((count, group) => ({
      count,
      shares: tally.shares(group),
      meanDistance: count ? sum(distances.filter((_, pivot) => classOf[pivot] === group)) / count : null,
    }));
    gallery.sort((a, b) => classOf[a.pivot] - classOf[b.pivot]);
    return {
      ...tally.support(),
      classes,
      classOf,
      distances,
      gallery,
      baseline: baseline('pivotTrees', plan.pivots),
    };
  }

  function testBootstrap(): Resampling['bootstrap'] {
    const tally = new CladeTally(tree);
    const next = resampler.bootstrapTrees(rows, new Random(plan.seed, 'bootstrap'));
    for (let k = 0; k < plan.bootstrap; k++) {
      const { merges } = next();
      if (!merges) {
        throw new InputError(
          'In nearly every bootstrap replicate some pair has nothing to compare. Leave out the languages with the fewest values.',
        );
      }
      tally.add(merges);
      tell(++done / total);
    }
    return {
      ...tally.support(),
      redrawn: resampler.redrawn,
      baseline: baseline('bootstrapTrees', plan.bootstrap),
    };
  }

  return {
    pivots: plan.pivots ? testPivots() : undefined,
    bootstrap: plan.bootstrap ? testBootstrap() : undefined,
  };
}
