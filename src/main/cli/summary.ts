import { readTrees } from '../../shared/formats/tree-files.ts';
import {
  describeFidelity,
  describeTriangles,
  distanceTitle,
  LINKAGE_TITLES,
} from '../../shared/runs/describe.ts';
import type { Report } from '../../shared/runs/report.ts';
import type { Run } from '../../shared/runs/run.ts';
import { describeTest } from '../../shared/runs/support.ts';
import { foldTree } from '../../shared/analysis/trees/tree.ts';
import { formatValue, listSome, plural } from '../../shared/wording.ts';

const MOST_DRAWN = 150;

/** The tree in box-drawing characters. A join shows its height or, in neighbour joining, its branch's length. */
function drawTree({ newick, languages, names, view }: Report): string[] {
  const [tree] = readTrees(newick);
  const drawings = foldTree(
    tree,
    (row) => ({ height: 0, lines: [`─ ${names[languages.indexOf(tree.labels[row])]}`] }),
    (below, node) => {
      const { children, length } = tree.nodes[node];
      const height = below[0].height + 2 * tree.nodes[children[0]].length!;
      const value = view.linkage === 'nj' ? length : height;
      const branches = below.flatMap(({ lines }, child) => {
        const [first, later] = child < below.length - 1 ? ['├─', '│ '] : ['└─', '  '];
        return lines.map((line, k) => (k ? later : first) + line);
      });
      return { height, lines: [`┬ ${value === undefined ? '' : formatValue(value)}`, ...branches] };
    },
  );
  return drawings.at(-1)!.lines;
}

/** A result for a person to read. */
export function summary(run: Run, report: Report): string {
  const { languages, names, view, cophenetic } = report;
  const nameOf = new Map(languages.map((label, row) => [label, names[row]]));
  const cuts = report.cuts.slice(0, 2).flatMap(({ from, to, entropy, groups }, rank) => [
    '',
    `${rank ? 'Second' : 'Best'} cut, from ${formatValue(from)} to ${formatValue(to)}: ` +
      `${plural(groups.length, 'cluster')}, S = ${entropy.toFixed(4)}`,
    ...groups.map(
      (group) =>
        `  ${listSome(
          group.map((label) => nameOf.get(label)!),
          12,
        )}`,
    ),
  ]);
  const lines = [
    ...(languages.length <= MOST_DRAWN
      ? drawTree(report)
      : [`${plural(languages.length, 'language')}: --out writes the tree.`]),
    ...cuts,
    '',
    `${distanceTitle(view)}, ${LINKAGE_TITLES[view.linkage]}.`,
    cophenetic === null ? null : `Cophenetic correlation c = ${cophenetic.toFixed(4)}.`,
    ...(['pivots', 'bootstrap'] as const).flatMap((test) =>
      report[test] ? describeTest(test, report[test]) : [],
    ),
    ...(report.pivots?.classes ?? []).map(
      ({ name, count, meanRobinsonFoulds }) =>
        `  Class ${name}: ${plural(count, 'tree')}${count ? `, mean Robinson-Foulds distance ${formatValue(meanRobinsonFoulds!)}` : ''}`,
    ),
    ...(report.sideBySide ?? []).map(({ distance, cophenetic, followsUndefined, robinsonFoulds }) =>
      cophenetic === undefined
        ? `Under ${distance}, some pair has nothing to compare.`
        : `Under ${distance}: c = ${cophenetic?.toFixed(4) ?? 'none'}, Robinson-Foulds distance to steinhaus ${robinsonFoulds ?? 'none'}` +
          (followsUndefined
            ? `, r = ${followsUndefined.toFixed(2)} with the cells undefined in just one language.`
            : '.'),
    ),
    describeTriangles(report.triangles),
    describeFidelity(run, view),
    ...report.caveats,
    ...report.trainers.map(({ engine, device }) => `Trained by ${engine} on ${device}.`),
    `Run ${report.run}`,
  ];
  return `${lines.filter((line) => line !== null).join('\n')}\n`;
}
