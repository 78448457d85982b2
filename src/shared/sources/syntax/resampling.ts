import { CladeTally, meanSupport, type Support } from '../../analysis/trees/clade-tally.ts';
import type { Dendrogram, Merge } from '../../analysis/trees/dendrogram.ts';
import { rowsByLabel, treeBuilder } from '../../analysis/trees/linkage.ts';
import type { TreeMethod } from '../../analysis/trees/tree-methods.ts';
import { range, sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { Random } from '../../random.ts';
import { columnMeasurer } from './column-measurer.ts';
import { countsColumns, rowsOf, type SyntaxDistance } from './distances.ts';
import { drawPivot, FEATURE_DRAWS, PIVOT_CLASSES, type FeatureTest } from './draws.ts';
import { featureMeasurer, type Measurer } from './feature-sums.ts';
import { featureColumns, featureCount } from './features.ts';
import type { SyntaxTable } from './table.ts';
import { hasFuzzyValues } from './tallies.ts';

export interface ResamplingPlan {
  table: SyntaxTable;
  distance: SyntaxDistance;
  pivot: number[] | null;
  linkage: TreeMethod;
  seed: number;
  pivots: number;
  bootstrap: number;
  sixColumns?: number;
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

export interface FeatureSupport extends TestedSupport {
  /** The replicates in which some pair had nothing to compare. */
  redrawn: number;
}

export interface Resampling {
  pivots?: PivotTest;
  bootstrap?: FeatureSupport;
  sixColumns?: FeatureSupport;
}

const GALLERY_PER_CLASS = 3;
const SHUFFLES = 10;
const MOST_PER_SHUFFLE = 100;
const MOST_REDRAWS_IN_A_ROW = 200;

/** The bootstrap that a table gets unasked: as many replicates as are quick. docs/syntax.md states the sizes. */
export function usualBootstrap(table: SyntaxTable): number {
  const { length } = table.languages;
  const cells = length * featureCount(table.parameters);
  if (length <= 100 && cells <= 15_000 && !hasFuzzyValues(rowsOf(table))) return 1000;
  return length <= 500 && cells <= 1_000_000 ? 100 : 0;
}

const perShuffle = (replicates: number): number =>
  Math.min(MOST_PER_SHUFFLE, Math.ceil(replicates / SHUFFLES));

/** Tests `tree` in each way that the plan asks for. `tell` hears the share that is done. */
export function resample(
  plan: ResamplingPlan,
  tree: Dendrogram,
  tell: (share: number) => void = () => {},
): Resampling {
  const { table, distance, pivot, seed, sixColumns = 0 } = plan;
  // In the order of their labels, so that the order in the file never matters.
  const order = rowsByLabel(table.languages.map(({ label }) => label));
  const rows = rowsOf({ ...table, languages: order.map((row) => table.languages[row]) });
  const features = featureColumns(table.parameters);
  const { distances, run } = treeBuilder(order, plan.linkage);
  const total = sum(
    [plan.pivots, plan.bootstrap, sixColumns].map((count) => count + SHUFFLES * perShuffle(count)),
  );
  let done = 0;

  /** Columns are quicker for pivots, and exact for fuzzy values. Features are quicker to draw. */
  const measurerFor = (fuzzy: boolean): Measurer =>
    fuzzy && countsColumns(table, distance)
      ? columnMeasurer(rows, distance, pivot)
      : featureMeasurer(rows, features, distance, pivot);

  function baseline(
    measurer: Measurer,
    replicates: number,
    next: (random: Random) => Merge[] | undefined,
  ): number | null {
    const means = range(SHUFFLES).map((shuffle) => {
      const random = new Random(seed, 'shuffle', shuffle);
      measurer.shuffle(random);
      if (!measurer.fill(distances)) return null;
      const tally = new CladeTally({ labels: tree.labels, merges: run() });
      for (let k = 0, merges; k < perShuffle(replicates) && (merges = next(random)); k++) {
        tally.add(merges);
        tell(++done / total);
      }
      return meanSupport(tally.shares());
    });
    return meanSupport(means);
  }

  function testPivots(): PivotTest {
    const measurer = measurerFor(true);
    const drawn = new Float64Array(table.parameters.length);
    function next(random: Random): { merges: Merge[]; group: number } {
      const group = drawPivot(drawn, features, random);
      measurer.fillFrom(distances, drawn);
      return { merges: run(), group };
    }
    const tally = new CladeTally(tree, PIVOT_CLASSES.length);
    const random = new Random(seed, 'pivots');
    const [classOf, apart, gallery]: [number[], number[], PivotTest['gallery']] = [[], [], []];
    for (let pivot = 0; pivot < plan.pivots; pivot++) {
      const { merges, group } = next(random);
      classOf.push(group);
      apart.push(tally.add(merges, group));
      if (tally.replicates[group] <= GALLERY_PER_CLASS) gallery.push({ pivot, merges });
      tell(++done / total);
    }
    const classes = tally.replicates.map((count, group) => ({
      count,
      shares: tally.shares(group),
      meanDistance: count ? sum(apart.filter((_, pivot) => classOf[pivot] === group)) / count : null,
    }));
    gallery.sort((a, b) => classOf[a.pivot] - classOf[b.pivot]);
    return {
      ...tally.support(),
      classes,
      classOf,
      distances: apart,
      gallery,
      baseline: baseline(measurer, plan.pivots, (other) => next(other).merges),
    };
  }

  function testFeatures(test: FeatureTest, replicates: number): FeatureSupport {
    const measurer = measurerFor(hasFuzzyValues([...rows, pivot ?? []]));
    let redrawn = 0;
    function next(random: Random): Merge[] | undefined {
      for (let attempt = 0; attempt < MOST_REDRAWS_IN_A_ROW; attempt++, redrawn++)
        if (measurer.fill(distances, FEATURE_DRAWS[test](features.length, random))) return run();
      return undefined;
    }
    const tally = new CladeTally(tree);
    const random = new Random(seed, test);
    for (let k = 0; k < replicates; k++) {
      const merges = next(random);
      if (!merges) {
        throw new InputError(
          'In nearly every replicate some pair has nothing to compare. Leave out the languages with the fewest values.',
        );
      }
      tally.add(merges);
      tell(++done / total);
    }
    return { ...tally.support(), redrawn, baseline: baseline(measurer, replicates, next) };
  }

  return {
    pivots: plan.pivots ? testPivots() : undefined,
    bootstrap: plan.bootstrap ? testFeatures('bootstrap', plan.bootstrap) : undefined,
    sixColumns: sixColumns ? testFeatures('sixColumns', sixColumns) : undefined,
  };
}
