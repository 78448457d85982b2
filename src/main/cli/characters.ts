import type { Command } from 'commander';
import { characterTitle } from '../../shared/analysis/characters/characters.ts';
import {
  consistency,
  retention,
  totalSteps,
  type Steps,
} from '../../shared/analysis/characters/parsimony.ts';
import {
  branchChanges,
  findHistory,
  type Reconstruction,
} from '../../shared/analysis/characters/reconstruction.ts';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import { displayNames } from '../../shared/languages.ts';
import {
  AMBIGUITY,
  characterCaveats,
  describeChange,
  describeFit,
  describeNode,
  describeState,
  formatIndex,
} from '../../shared/reporting/characters.ts';
import { comparand } from './compare.ts';
import {
  number,
  RUN_ARGUMENT,
  viewChange,
  withApi,
  withCommonOptions,
  withViewOptions,
  type CommonOptions,
  type ViewOptions,
} from './options.ts';
import { print } from './print.ts';

interface CharacterOptions extends CommonOptions, ViewOptions {
  on?: string;
  languages?: string;
  treeNumber?: number;
  character?: string[];
  changes?: boolean;
}

const fitOf = (fit: Steps): object => ({
  steps: fit.steps,
  consistency: consistency(fit),
  retention: retention(fit),
});

function jsonOf(found: Reconstruction): object {
  const { tree, histories } = found;
  return {
    ...fitOf(totalSteps(histories)),
    languages: tree.labels,
    characters: histories.map((one) => ({ label: one.label, name: one.name, ...fitOf(one) })),
    branches: branchChanges(found).map((changes, node) => ({
      members: leavesUnder(tree, node).map((tip) => tree.labels[tip]),
      values:
        node < tree.labels.length ? undefined : histories.map((one) => describeState(one, one.cells[node])),
      changes: changes.map(({ history, from, to, ambiguous }) => ({
        character: history.label,
        from: describeState(history, from),
        to: describeState(history, to),
        ambiguous,
      })),
    })),
  };
}

const columns = (cells: unknown[], name: string): string =>
  `${cells.map((cell) => String(cell).padStart(11)).join(' ')}  ${name}`;

const fitLines = ({ histories, noun }: Reconstruction): string[] => [
  columns(['steps', 'consistency', 'retention'], noun),
  ...histories.map((one) =>
    columns([one.steps, formatIndex(consistency(one)), formatIndex(retention(one))], characterTitle(one)),
  ),
];

const changeLines = (found: Reconstruction, names: string[]): string[] =>
  branchChanges(found)
    .map((changes, node) => [
      describeNode(found.tree, node, names),
      ...changes.map(
        (change) =>
          `  ${characterTitle(change.history)}: ${describeChange(change.history, change)}${change.ambiguous ? ' (ambiguous)' : ''}`,
      ),
    ])
    .reverse()
    .filter(({ length }) => length > 1)
    .flat();

export function addCharactersCommand(program: Command): void {
  const command = program
    .command('characters')
    .description(
      "place a run's parameters or cognate sets on a tree: their steps, and the changes on each branch",
    )
    .argument(...RUN_ARGUMENT)
    .option('--on <tree>', "a Newick or NEXUS file, another run or `glottolog` (default: the run's own tree)")
    .option('--languages <file>', "a side table of the tree file's names and glottocodes")
    .option('--tree-number <n>', "which of the file's trees (default: 1)", number)
    .option('--outgroup <languages...>', "root the run's neighbour-joining tree here")
    .option('--character <labels...>', 'only these, with their changes')
    .option('--changes', 'list the changes on each branch');
  withCommonOptions(withViewOptions(command)).action((run: string, options: CharacterOptions) =>
    withApi(options, async (api) => {
      const on = options.on === undefined ? undefined : comparand(options.on, options);
      const all = await api('characters.get', { run, ...viewChange(options), on });
      const histories = options.character?.map((wanted) => findHistory(all, wanted)) ?? all.histories;
      const found = { ...all, histories };
      const names = displayNames((await api('runs.get', { run })).languages);
      for (const line of [...all.notes, ...characterCaveats(found, names)]) console.error(line);
      if (options.json) return print(options, jsonOf(found), []);
      const tips = found.rows.map((row) => names[row]);
      print(options, {}, [
        ...fitLines(found),
        ...(options.changes || options.character ? [...changeLines(found, tips), AMBIGUITY] : []),
        describeFit(found),
      ]);
    }),
  );
}
