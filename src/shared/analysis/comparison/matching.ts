import { InputError } from '../../errors.ts';
import { plainForms } from '../../formats/plain-names.ts';
import { displayNames, isMereLabel, type LanguageFacts } from '../../languages.ts';
import { listSome, nameKey, quote } from '../../wording.ts';

/** A leaf of a tree, with its record if it has one. */
export interface Tip extends Pick<LanguageFacts, 'name' | 'iso' | 'glottocode'> {
  label: string;
  language?: string;
}

/** The user's word on a language of each tree. With null for one of them, the other is left out. */
export type Correction = [string | null, string | null];

export interface Match {
  rows: [number, number];
  by: keyof typeof RULES | 'hand';
}

/** In order of trust. */
const RULES = {
  record: ({ language }: Tip) => [language],
  label: ({ label }: Tip) => [label],
  name: ({ name, label }: Tip) => [nameKey(name), nameKey(label)],
  // A tree that another program built from our file of characters.
  'exported name': ({ name, label }: Tip) => [label, name, `${name} (${label})`].flatMap(plainForms),
  glottocode: ({ glottocode }: Tip) => [glottocode],
  'ISO code': ({ iso }: Tip) => [iso],
};

/** A tip by its label, by the name that the screen shows for it, or by either however written. */
export function findTip(tips: Tip[], wanted: string): Tip | undefined {
  const labelled = tips.find(({ label }) => label === wanted);
  if (labelled) return labelled;
  const [names, key] = [displayNames(tips), nameKey(wanted)];
  const shown = tips.filter((_, row) => nameKey(names[row]) === key);
  const found = shown.length > 0 ? shown : tips.filter((tip) => RULES.name(tip).includes(key));
  if (found.length < 2) return found[0];
  const choices = found.map((tip) => names[tips.indexOf(tip)]);
  throw new InputError(`${quote(wanted)} could be any of ${listSome(choices)}.`);
}

export function requireTip(tips: Tip[], wanted: string, tree: string): Tip {
  const tip = findTip(tips, wanted);
  if (!tip) throw new InputError(`${quote(wanted)} is not in ${tree}.`);
  return tip;
}

/** What the user typed, as labels. The two names may come in either order. */
export function resolveCorrection(first: Tip[], second: Tip[], typed: Correction): Correction {
  const sides = [first, second];
  const fits = (names: Correction): boolean =>
    names.every((name, side) => name === null || findTip(sides[side], name));
  const turned: Correction = [typed[1], typed[0]];
  return (!fits(typed) && fits(turned) ? turned : typed).map(
    (name, side) => name && requireTip(sides[side], name, `the ${side ? 'second' : 'first'} tree`).label,
  ) as Correction;
}

const isSame = (a: Tip, b: Tip, key: 'language' | 'iso' | 'glottocode'): boolean =>
  Boolean(a[key]) && a[key] === b[key];
const sharesIdentity = (a: Tip, b: Tip): boolean =>
  isSame(a, b, 'language') || isSame(a, b, 'iso') || isSame(a, b, 'glottocode');

/** One text1 may be Dutch and another Swedish, and "Sl" Slovak here and Slovene there. */
const areNamedApart = (a: Tip, b: Tip): boolean =>
  [a, b].every(({ name, label }) => nameKey(name) !== nameKey(label)) &&
  nameKey(a.name) !== nameKey(b.name) &&
  !sharesIdentity(a, b);

/** Whether a match rests on nothing but a label such as "Hu", which the user should be told. */
export const isByMereLabel = ({ rows, by }: Match, tips: Tip[][]): boolean => {
  const [a, b] = rows.map((row, side) => tips[side][row]);
  return by !== 'hand' && !sharesIdentity(a, b) && [a, b].some(({ name }) => isMereLabel(name));
};

/**
 * Pairs the languages of two trees. A rule pairs two only if neither could have another partner under it.
 * `corrections` are of labels, and one that names a label that is not there does nothing.
 */
export function matchTips(first: Tip[], second: Tip[], corrections: Correction[] = []): Match[] {
  const free = [new Set(first.keys()), new Set(second.keys())];
  const matches: Match[] = [];
  function pair(rows: [number, number], by: Match['by']): void {
    if (!rows.every((row, side) => free[side].has(row))) return;
    rows.forEach((row, side) => free[side].delete(row));
    matches.push({ rows, by });
  }
  const rowsByLabel = [first, second].map((tips) => new Map(tips.map(({ label }, row) => [label, row])));
  // A later correction overrules an earlier one.
  for (const labels of corrections.toReversed()) {
    const [ours, theirs] = labels.map((label, side) =>
      label === null ? null : rowsByLabel[side].get(label),
    );
    if (ours === undefined || theirs === undefined) continue;
    if (ours === null) free[1].delete(theirs!);
    else if (theirs === null) free[0].delete(ours);
    else pair([ours, theirs], 'hand');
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
    for (const [key, rows] of ours) {
      const others = theirs.get(key);
      if (rows.length === 1 && others?.length === 1 && !areNamedApart(first[rows[0]], second[others[0]]))
        pair([rows[0], others[0]], by as Match['by']);
    }
  }
  return matches.sort((a, b) => a.rows[0] - b.rows[0]);
}
