import type { Lineage } from '../groups/known.ts';
import { looksByRow, type ShownGroups } from '../groups/shown.ts';
import { displayNames } from '../languages.ts';
import type { RunLanguage } from '../runs/run.ts';
import { listSome } from '../wording.ts';

/** What the colours are of, where it is not the cut. */
export const describeColours = ({ by, coloured }: ShownGroups, lineages: Lineage[] = []): string | false =>
  coloured.length > 0 &&
  (by === 'family' || by === 'subgroup') &&
  `Languages are marked by ${by === 'subgroup' && lineages.some(({ length }) => length) ? "Glottolog's subgroups" : 'known families'}, which were not inferred from these data.`;

/** Why some languages have no colour, or not the one that was asked for. */
export function describeUngrouped(
  { by, coloured }: ShownGroups,
  languages: RunLanguage[],
  lineages: Lineage[] = [],
): string | false {
  if (by !== 'family' && by !== 'subgroup') return false;
  if (coloured.length === 0)
    return 'No language of this run has a family. Add Glottolog, or give them theirs, on the Languages screen.';
  if (by === 'subgroup' && lineages.every(({ length }) => length === 0))
    return 'These are whole families. Subgroups need Glottolog, which you can add on the Languages screen, and codes that it knows.';
  const looks = looksByRow(coloured, languages.length);
  const without = displayNames(languages).filter((_, row) => looks[row] === undefined);
  return without.length > 0 && `No family is known for ${listSome(without, 3)}.`;
}
