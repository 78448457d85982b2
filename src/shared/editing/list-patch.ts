import { z } from 'zod';
import { InputError } from '../errors.ts';

/** A list in terms of the one before it: `[from, count]` stands for a stretch of that one. Items are objects. */
export type ListPatch<Item> = (Item | [number, number])[];

export const listPatchSchema = <Item>(
  item: z.ZodType<Item, Item>,
): z.ZodType<ListPatch<Item>, ListPatch<Item>> =>
  z.array(z.union([z.tuple([z.int().min(0), z.int().min(1)]), item]));

export const misfit = (): InputError => new InputError('The edit does not fit what was saved.');

/** Items are compared by identity, so an edit must share those that it left alone. */
export function diffList<Item extends object>(
  before: readonly Item[],
  after: readonly Item[],
): ListPatch<Item> {
  const places = new Map(before.map((item, place) => [item, place]));
  const patch: ListPatch<Item> = [];
  for (const item of after) {
    const [place, last] = [places.get(item), patch.at(-1)];
    if (place === undefined) patch.push(item);
    else if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else patch.push([place, 1]);
  }
  return patch;
}

export function applyList<Item extends object>(before: readonly Item[], patch: ListPatch<Item>): Item[] {
  let kept = 0;
  return patch.flatMap((entry) => {
    if (!Array.isArray(entry)) return [entry];
    const [from, count] = entry;
    if (from + count > before.length || (kept += count) > before.length) throw misfit();
    return before.slice(from, from + count);
  });
}
