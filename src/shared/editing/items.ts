// A document's rows and columns: items with labels, which runs may leave out.
import { range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { formatCount, plural, quote } from '../wording.ts';

type Labelled = readonly { label: string }[];

export function freshLabels(taken: Labelled, stem: string, count: number): string[] {
  const used = new Set(taken.map(({ label }) => label));
  return range(taken.length + count)
    .map((k) => `${stem}${k + 1}`)
    .filter((label) => !used.has(label))
    .slice(-count);
}

/** Text as a file gives it back: composed, trimmed, and without control characters. */
export const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffd-\uffff]/gu, ' ')
    .normalize('NFC')
    .trim();

export function checkLabel(list: Labelled, index: number, label: string): void {
  if (!label) throw new InputError('A label cannot be empty.');
  if (list.some((item, k) => k !== index && item.label === label))
    throw new InputError(`The label ${quote(label)} is taken.`);
}

export const withExcluded = <Item extends { excluded?: boolean }>(
  items: Item[],
  isOut: (index: number) => boolean | undefined,
): Item[] => items.map((item, k) => (!isOut(k) === !item.excluded ? item : { ...item, excluded: isOut(k) }));

/** "12 languages", or "9 of 12 languages" if some are left out. */
export function countUsed(items: { excluded?: boolean }[], noun: string): string {
  const used = items.filter(({ excluded }) => !excluded).length;
  return (used < items.length ? `${formatCount(used)} of ` : '') + plural(items.length, noun);
}
