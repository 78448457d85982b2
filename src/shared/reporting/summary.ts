// A result as the command line prints it.
import { clustersAt } from '../analysis/trees/dendrogram.ts';
import { cutHeight, cutInto, rankCuts } from '../analysis/trees/entropy-cut.ts';
import { isBuilt } from '../analysis/trees/tree-methods.ts';
import { foldTree } from '../analysis/trees/tree.ts';
import { displayNames } from '../languages.ts';
import type { Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import { rootedTree } from '../runs/shown-tree.ts';
import { supportReplicates } from '../sources/index.ts';
import { describeTrainers } from '../sources/text/describe.ts';
import { formatValue, listSome, plural } from '../wording.ts';
import { describeTriangles } from './checks.ts';
import { applying, paragraph } from './prose.ts';
import type { Report } from './report.ts';
import { describeDistances, describeFidelity } from './run.ts';
import {
  describeCut,
  describeTest,
  describeTree,
  describeUnresolved,
  describeValues,
  lacksSupport,
} from './tree.ts';

const MOST_DRAWN = 150;

/** The tree in box-drawing characters. A join shows its height or, in an unrooted tree, its branch's length. */
function drawTree(result: Result, names: string[]): string[] {
  const tree = rootedTree(result, result.tests);
  const drawings = foldTree(
    tree,
    (row) => ({ height: 0, lines: [`─ ${names[row]}`] }),
    (below, node) => {
      const { children, length, label, unresolved } = tree.nodes[node];
      const height = below[0].height + 2 * tree.nodes[children[0]].length!;
      const value = result.joined ? length : height;
      const about = paragraph([
        value !== undefined && formatValue(value),
        label && `[${label}]`,
        unresolved && 'unresolved',
      ]);
      const branches = below.flatMap(({ lines }, child) => {
        const [first, later] = child < below.length - 1 ? ['├─', unresolved ? '┆ ' : '│ '] : ['└─', '  '];
        return lines.map((line, k) => (k ? later : first) + line);
      });
      return { height, lines: [`┬ ${about}`, ...branches] };
    },
  );
  return drawings.at(-1)!.lines;
}

function listCuts({ tree, view }: Result, names: string[]): string[] {
  const clustersOf = (title: string, height: number, more = ''): string[] => {
    const clusters = clustersAt(tree, height);
    return [
      '',
      `${title}: ${plural(clusters.length, 'cluster')}${more}`,
      ...clusters.map(
        (rows) =>
          `  ${listSome(
            rows.map((row) => names[row]),
            12,
          )}`,
      ),
    ];
  };
  if (view.cut) return clustersOf('The chosen cut', cutInto(tree, view.cut));
  return rankCuts(tree)
    .slice(0, 2)
    .flatMap((cut, rank) =>
      clustersOf(
        `${rank ? 'Second' : 'Best'} cut, from ${formatValue(cut.from)} to ${formatValue(cut.to)}`,
        cutHeight(cut),
        `, S = ${cut.entropy.toFixed(4)}`,
      ),
    );
}

/** `findings` are the source's own. */
export function summary(
  run: Run,
  result: Result,
  { triangles, pivots, caveats }: Report,
  findings: string[] = [],
): string {
  const { method } = run;
  const names = displayNames(run.languages);
  const sentences = applying([
    describeDistances(method, result.view),
    describeTree(run, result),
    result.joined && describeCut(result),
    describeValues(method, result),
    describeUnresolved(result),
    ...result.tests.map((test) => describeTest(method, result, test)),
    ...(pivots?.classes ?? []).map(
      ({ name, count, meanRobinsonFoulds }) =>
        `  Class ${name}: ${plural(count, 'tree')}${count ? `, mean Robinson-Foulds distance ${formatValue(meanRobinsonFoulds!)}` : ''}`,
    ),
    ...findings,
    isBuilt(result.view.linkage) && describeTriangles(triangles),
    describeFidelity(method, result.view),
    ...caveats,
    lacksSupport(run, result) &&
      `To work out the support: stammbaum edit ${run.run.slice(0, 8)} --support ${supportReplicates(method, run.size)}`,
    describeTrainers(run.trainers),
    `Run ${run.run}`,
  ]);
  const drawing =
    run.size <= MOST_DRAWN
      ? drawTree(result, names)
      : [`${plural(run.size, 'language')}: --out writes the tree.`];
  return `${[...drawing, ...listCuts(result, names), '', ...sentences].join('\n')}\n`;
}
