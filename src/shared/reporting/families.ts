import { rollups } from 'd3-array';
import { formatCount, plural } from '../wording.ts';

/** So few languages speak for themselves. */
const FEW = 3;

/** Of which families some languages are, in a few words, given each one's if it is known. */
export function describeFamilies(families: (string | undefined)[]): string | undefined {
  const counts = rollups(
    families.filter(Boolean),
    ({ length }) => length,
    (family) => family,
  ).sort((a, b) => b[1] - a[1]);
  if (families.length <= FEW || counts.length === 0) return undefined;
  const [[largest, count]] = counts;
  if (count === families.length) return `Part of ${largest}`;
  if (2 * count > families.length)
    return `Mostly ${largest} (${formatCount(count)} of ${formatCount(families.length)})`;
  if (counts.length === 1) return undefined;
  return `From ${families.every(Boolean) ? '' : 'at least '}${plural(counts.length, 'family', 'families')}`;
}
