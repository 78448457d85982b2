// How groups and clades pass from one run to another.
import { matchTips, type Tip } from '../analysis/comparison/matching.ts';
import type { Member } from '../analysis/relatedness/groups.ts';
import { foldTree, leavesUnder, type Tree } from '../analysis/trees/tree.ts';
import { sum } from '../arrays.ts';
import { displayNames } from '../languages.ts';
import { listSome, nameKey, quote } from '../wording.ts';
import type { OwnGroup } from './colouring.ts';
import { firstMembers } from './shown.ts';

export interface TreeOfRun {
  languages: (Tip & Member)[];
  tree: Tree;
}

export interface Passage {
  /** What the new run calls a language of the old one, if it has it. */
  label(old: string): string | undefined;
  /** A group's members in the new run, and the names of those that are new to it. */
  members(old: string[], name?: string): { labels: string[]; joined: string[] };
  /** Each with its members in the new run too. It keeps those that this run lacks, for the next that has them. */
  groups(old: OwnGroup[], sharesFigure?: boolean): { groups: OwnGroup[]; notes: string[] };
}

const countUnder = (tree: Tree, rows: ReadonlySet<number>): number[] =>
  foldTree(tree, (row) => Number(rows.has(row)), sum);

function isClade(tree: Tree, rows: ReadonlySet<number>): boolean {
  return leavesUnder(tree, countUnder(tree, rows).indexOf(rows.size)).length === rows.size;
}

/**
 * A clade is its members' common ancestor, so a new language under that joins it. A language that the old run had
 * outside it never does: if the new tree breaks the clade up, each piece is taken by its own ancestor.
 */
function descendants(tree: Tree, members: ReadonlySet<number>, outsiders: ReadonlySet<number>): number[] {
  const [inside, strangers] = [members, outsiders].map((rows) => countUnder(tree, rows));
  const found: number[][] = [];
  const pending = [tree.nodes.length - 1];
  for (let node; (node = pending.pop()) !== undefined;) {
    const holding = tree.nodes[node].children.filter((child) => inside[child]);
    if (strangers[node] || holding.length === 1) pending.push(...holding);
    else if (inside[node]) found.push(leavesUnder(tree, node));
  }
  return found.flat();
}

export function passage(from: TreeOfRun, to: TreeOfRun): Passage {
  const oldRows = new Map(from.languages.map(({ label }, row) => [label, row]));
  const newLabels = new Set(to.languages.map(({ label }) => label));
  const partners = new Map(matchTips(from.languages, to.languages).map(({ rows }) => rows));
  const shared = new Set(partners.values());
  const names = displayNames(to.languages);
  const labelsOf = (rows: Iterable<number>): string[] => [...rows].map((row) => to.languages[row].label);

  function members(old: string[], name = ''): ReturnType<Passage['members']> {
    const before = new Set(old.flatMap((label) => oldRows.get(label) ?? []));
    const remembered = new Set(old.filter((label) => !oldRows.has(label)));
    const kept = new Set([
      ...[...before].flatMap((row) => partners.get(row) ?? []),
      ...[...to.languages.keys()].filter(
        (row) => !shared.has(row) && remembered.has(to.languages[row].label),
      ),
    ]);
    const isOfFamily = ({ family }: Member): boolean =>
      Boolean(name) && nameKey(family ?? '') === nameKey(name);
    const isFamily =
      before.size > 0 && from.languages.every((one, row) => isOfFamily(one) === before.has(row));
    const under =
      before.size && isClade(from.tree, before)
        ? descendants(to.tree, kept, new Set([...shared].filter((row) => !kept.has(row))))
        : [];
    // Where the group is a family, a record that names one counts for more than the tree.
    const claimed = isFamily
      ? [...to.languages.keys()].filter((row) =>
          to.languages[row].family ? isOfFamily(to.languages[row]) : under.includes(row),
        )
      : under;
    const joined = claimed.filter((row) => !kept.has(row) && !shared.has(row));
    return { labels: labelsOf([...kept, ...joined]), joined: joined.map((row) => names[row]) };
  }

  return {
    label: (old) => to.languages[partners.get(oldRows.get(old)!)!]?.label,
    members,
    groups(old, sharesFigure = false) {
      const notes: string[] = [];
      const groups = old.flatMap((group) => {
        const { labels, joined } = members(group.members, group.name);
        const title = quote(group.name || firstMembers([...group.members.keys()], group.members));
        if (joined.length)
          notes.push(`${listSome(joined)} ${joined.length > 1 ? 'join' : 'joins'} the group ${title}.`);
        const others = group.members.filter((label) => sharesFigure || !newLabels.has(label));
        const all = [...new Set([...labels, ...others])];
        return all.length ? { ...group, members: all } : [];
      });
      return { groups, notes };
    },
  };
}
