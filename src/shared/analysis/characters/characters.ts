import { range } from '../../arrays.ts';

export const UNKNOWN_CELL = -1;
export const UNDEFINED_CELL = -2;

/** A parameter, a feature with several states, or a cognate set. */
export interface Character {
  label: string;
  name: string;
  states: string[];
  /** Lists of states. The first ones are each state by itself. */
  sets: number[][];
  /** By language: a place in `sets`, UNKNOWN_CELL or UNDEFINED_CELL. */
  cells: Int16Array;
}

/** What a source offers of a run's data. */
export interface Characters {
  /** "parameter" */
  noun: string;
  characters: Character[];
  /** How the data were made into characters, where that needs saying. */
  coding: string[];
}

export const singleStates = (count: number): number[][] => range(count).map((state) => [state]);

/** Where `set` is in `sets`, to which it is added if it is new. */
export function placeIn(sets: number[][], set: number[]): number {
  if (set.length === 1) return set[0];
  const place = sets.findIndex(
    (other) => other.length === set.length && other.every((state, k) => state === set[k]),
  );
  return place < 0 ? sets.push(set) - 1 : place;
}

export const characterTitle = ({ label, name }: Pick<Character, 'label' | 'name'>): string =>
  `${label} ${name}`.trim();
