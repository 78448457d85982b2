// The families and subgroups that a run's languages are known to be in.
import { group } from 'd3-array';
import { familiesOf, type Group, type Member } from '../analysis/relatedness/groups.ts';

/** Glottolog's names, from the family down to the language. It is empty where Glottolog has no genealogy. */
export type Lineage = string[];

/** One of Glottolog's groups, with the run's languages in it. */
interface Taxon extends Group {
  depth: number;
  below: Map<string, Taxon>;
}

/** A branch with this share of its group, as Indo-European has without Anatolian, is no division of it. */
const NEARLY_ALL = 0.9;

/** Low for a name that reads as the well-known ones do: Finnic and Romance, not Coastal Finnic or Neva. */
const oddness = ({ name }: Taxon): number =>
  3 * name.split(' ').length + Number(name.includes('-')) + Number(!/(ic|an|ance|oid)$/.test(name));

/**
 * Several groups in a row may have the same languages here: Italic, Latinic, Romance, Western Romance. All are true,
 * and the narrowest of the least odd is as a rule the familiar one. One language says too little to go deep.
 */
function familiarName(chain: Taxon[]): string {
  if (chain[0].depth === 0) return chain[0].name;
  const ranked = (chain[0].rows.length > 1 ? chain : chain.slice(0, 2)).toReversed();
  return ranked.reduce((best, taxon) => (oddness(taxon) < oddness(best) ? taxon : best)).name;
}

function chainFrom(top: Taxon): Taxon[] {
  const [next] = top.below.values();
  return next?.rows.length === top.rows.length ? [top, ...chainFrom(next)] : [top];
}

const largestFirst = <T extends Group>(groups: Iterable<T>): T[] =>
  [...groups].sort((a, b) => b.rows.length - a.rows.length);

function divided(top: Taxon, times: number): Group[] {
  const chain = chainFrom(top);
  const name = familiarName(chain);
  const branches = largestFirst(chain.at(-1)!.below.values());
  if (times === 0 || branches.every(({ rows }) => rows.length === 1)) return [{ name, rows: top.rows }];
  const placed = new Set(branches.flatMap(({ rows }) => rows));
  const others = top.rows.filter((row) => !placed.has(row));
  const isTrunk = ({ rows }: Taxon): boolean =>
    branches.length > 1 && rows.length >= NEARLY_ALL * placed.size;
  return [
    ...largestFirst(branches.flatMap((branch) => divided(branch, isTrunk(branch) ? times : times - 1))),
    ...(others.length ? [{ name: `Other ${name}`, rows: others }] : []),
  ];
}

/** Glottolog's name for most of a family, whatever the records call it. */
function topOf({ name, rows }: Group, lineages: readonly Lineage[]): string {
  const votes = group(rows, (row) => lineages[row]?.[0] ?? '');
  votes.delete('');
  return largestFirst([...votes].map(([top, voters]) => ({ name: top, rows: voters })))[0]?.name ?? name;
}

/** Two families of the records are one where Glottolog says so, and one of them has its name. */
function familiesIn(languages: readonly Member[], lineages: readonly Lineage[]): Group[] {
  const written = languages.map((one, row) => ({ ...one, family: one.family ?? lineages[row]?.[0] ?? null }));
  const families = familiesOf(written);
  const names = new Set(families.map(({ name }) => name));
  for (const family of families) {
    const top = topOf(family, lineages);
    const name = names.has(top) ? top : family.name;
    for (const row of family.rows) written[row].family = name;
  }
  return largestFirst(familiesOf(written));
}

export interface Known {
  /** As the languages' records have them, the largest first. */
  families: Group[];
  /** Glottolog's, family by family. A family that it can't divide stays whole. */
  subgroups(level: number): Group[];
  /** The family or subgroup that has all of these languages, and no other of the run. */
  nameOf(rows: readonly number[]): string | undefined;
}

export function knownGroups(languages: readonly Member[], lineages: readonly Lineage[] = []): Known {
  const families = familiesIn(languages, lineages);
  const familyOf = new Map(families.flatMap((family) => family.rows.map((row) => [row, family])));
  // A language that Glottolog lacks goes with the rest of its family.
  const tops = new Map(families.map((family) => [family, topOf(family, lineages)]));
  const roots = new Map<string, Taxon>();
  const paths = languages.map((_, row) => {
    const family = familyOf.get(row);
    let level = roots;
    return (lineages[row]?.length ? lineages[row] : family ? [tops.get(family)!] : []).map((name, depth) => {
      if (!level.has(name)) level.set(name, { name, depth, rows: [], below: new Map() });
      const taxon = level.get(name)!;
      taxon.rows.push(row);
      level = taxon.below;
      return taxon;
    });
  });

  return {
    families,
    subgroups: (level) => largestFirst(roots.values()).flatMap((root) => divided(root, level)),
    nameOf(rows) {
      if (rows.length === 0) return undefined;
      const family = familyOf.get(rows[0]);
      if (family?.rows.length === rows.length && rows.every((row) => familyOf.get(row) === family))
        return family.name;
      const top = paths[rows[0]].find((taxon) => taxon.rows.length === rows.length);
      // Any one language is all that the run has of some group.
      if (!top || rows.length === 1 || rows.some((row) => paths[row][top.depth] !== top)) return undefined;
      const name = familiarName(chainFrom(top));
      return name.startsWith('Unclassified') ? undefined : name;
    },
  };
}
