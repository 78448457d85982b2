import { InputError } from '../../errors.ts';
import type { LanguageFacts } from '../../languages.ts';
import { nameKey, quote } from '../../wording.ts';

/** A leaf of a tree, with its record if it has one. */
export interface Tip extends Pick<LanguageFacts, 'name' | 'iso' | 'glottocode'> {
  label: string;
  language?: string;
}

/** The user's word on a label of the first tree: its partner's label, or null for none. */
export type Correction = [string, string | null];

export interface Match {
  rows: [number, number];
  by: keyof typeof RULES | 'hand';
}

/** In order of trust. */
const RULES = {
  record: ({ language }: Tip) => [language],
  label: ({ label }: Tip) => [label],
  name: ({ name, label }: Tip) => [nameKey(name), nameKey(label)],
  glottocode: ({ glottocode }: Tip) => [glottocode],
  'ISO code': ({ iso }: Tip) => [iso],
};

/** Pairs the languages of two trees. A rule pairs two only if neither could have another partner under it. */
export function matchTips(first: Tip[], second: Tip[], corrections: Correction[] = []): Match[] {
  const free = [new Set(first.keys()), new Set(second.keys())];
  const matches: Match[] = [];
  function pair(rows: [number, number], by: Match['by']): void {
    if (!rows.every((row, side) => free[side].has(row))) return;
    rows.forEach((row, side) => free[side].delete(row));
    matches.push({ rows, by });
  }
  function find(tips: Tip[], wanted: string): number {
    const row = [
      tips.findIndex(({ label }) => label === wanted),
      tips.findIndex((tip) => RULES.name(tip).includes(nameKey(wanted))),
    ].find((k) => k >= 0);
    if (row === undefined)
      throw new InputError(`${quote(wanted)} is not in the ${tips === first ? 'first' : 'second'} tree.`);
    return row;
  }
  // A later correction overrules an earlier one.
  for (const [label, partner] of corrections.toReversed()) {
    if (partner !== null) pair([find(first, label), find(second, partner)], 'hand');
    free[0].delete(find(first, label));
  }

  for (const [by, keysOf] of Object.entries(RULES)) {
    const [ours, theirs] = [first, second].map((tips, side) => {
      const rowsByKey = new Map<string, number[]>();
      for (const row of free[side]) {
        for (const key of new Set(keysOf(tips[row])))
          if (key) rowsByKey.set(key, [...(rowsByKey.get(key) ?? []), row]);
      }
      return rowsByKey;
    });
    for (const [key, rows] of ours)
      if (rows.length === 1 && theirs.get(key)?.length === 1)
        pair([rows[0], theirs.get(key)![0]], by as Match['by']);
  }
  return matches.sort((a, b) => a.rows[0] - b.rows[0]);
}
