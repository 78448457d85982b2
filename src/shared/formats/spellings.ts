import { group } from 'd3-array';
import { nameKey, quote } from '../wording.ts';
import { readLabel } from './cells.ts';

const oddness = (name: string): number =>
  Number(name.endsWith('.') || name !== name.normalize('NFKC') || name === name.toUpperCase());

const keyOf = (name: string): string => nameKey(name.normalize('NFKC')).replace(/\.$/, '');

/** How many names these are at least, however their spellings are unified. It is quick, for refusing too many. */
export function fewestNames<Item>(items: Item[], cellOf: (item: Item) => string): number {
  const cells = new Set<string>();
  for (const item of items) cells.add(cellOf(item));
  cells.delete('');
  return new Set(Array.from(cells, (cell) => keyOf(readLabel(cell)))).size;
}

/**
 * In a list that repeats its names, DANISH and "Danish." are slips for Danish, the commonest spelling. Two spellings
 * that both have an entry for the same thing are two names. `entries` gives each name with what it is an entry for.
 */
export function unifySpellings(
  names: string[],
  entryFor: (k: number) => string,
): { spelled(name: string): string; remarks: string[] } {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const byKey = group(counts.keys(), keyOf);
  const usual = new Map<string, string>();
  for (const spellings of byKey.values()) {
    const [first, ...others] = spellings.sort(
      (a, b) => counts.get(b)! - counts.get(a)! || oddness(a) - oddness(b),
    );
    for (const other of others) usual.set(other, first);
  }
  const writers = new Map<string, string>();
  const apart = new Set<string>();
  for (const [k, name] of usual.size ? names.entries() : []) {
    const entry = `${usual.get(name) ?? name}\n${entryFor(k)}`;
    if ((writers.get(entry) ?? name) !== name) apart.add(usual.get(name) ?? name);
    writers.set(entry, name);
  }
  for (const [other, first] of usual) if (apart.has(first)) usual.delete(other);
  return {
    spelled: (name) => usual.get(name) ?? name,
    remarks: Array.from(usual, ([other, first]) => `Took ${quote(other)} for ${quote(first)}.`),
  };
}
