import { sum } from '../../arrays.ts';
import { rowsOf } from './distances.ts';
import { formulaOf, termsOf, type SyntaxDistance } from './feature-terms.ts';
import { featureColumns, isDefinedStand, readFeature, type Feature } from './features.ts';
import { UNDEFINED, type SyntaxTable, type Value } from './table.ts';

/** A parameter's value, or the names of the states that a language has of a feature with several. */
export type Shown = Value | string;

export const readFeatures = (table: SyntaxTable): Feature[] => {
  const rows = rowsOf(table);
  return featureColumns(table.parameters).map((columns) => readFeature(rows, columns));
};

/** The columns of a feature's states are named "its name: the state's", and labelled "its label=the state". */
export function featureName({ parameters }: SyntaxTable, { columns }: Feature): string {
  const names = columns.map((column) => parameters[column].name);
  const parts = names[0].split(': ');
  while (!names.every((name) => `${name}: `.startsWith(`${parts.join(': ')}: `)) && parts.length > 0)
    parts.pop();
  return parts.join(': ');
}

function titleOf(table: SyntaxTable, feature: Feature): string {
  const { label, feature: shared } = table.parameters[feature.columns[0]];
  return `${feature.columns.length > 1 ? shared : label} ${featureName(table, feature)}`.trim();
}

export function stateName(table: SyntaxTable, feature: Feature, column: number): string {
  const { length } = featureName(table, feature);
  const { label, name, feature: shared } = table.parameters[column];
  return name.slice(length && length + 2) || label.replace(`${shared}=`, '');
}

function shownValue(table: SyntaxTable, feature: Feature, row: number): Shown {
  const [{ values }, { columns }] = [table.languages[row], feature];
  const states = columns.filter((column) => (values[column] ?? 0) > UNDEFINED);
  if (columns.length === 1 || states.length === 0) return values[columns[0]];
  return states.map((column) => stateName(table, feature, column)).join(', ');
}

export interface PairDifference {
  title: string;
  values: [Shown, Shown];
  /** Whether both are defined. */
  opposed: boolean;
  /** Of the pair's distance. */
  share: number;
}

/** The features that make up a pair's distance, the largest shares first. */
export function explainPair(
  table: SyntaxTable,
  distance: SyntaxDistance,
  first: number,
  second: number,
): PairDifference[] {
  const parts = readFeatures(table)
    .map((feature) => {
      const [x, y] = [feature.states[first], feature.states[second]];
      return { feature, x, y, part: termsOf(distance, feature)(null)(x, y)[0] };
    })
    .filter(({ part }) => part > 0)
    .sort((a, b) => b.part - a.part);
  const total = sum(parts.map(({ part }) => part));
  return parts.map(({ feature, x, y, part }) => ({
    title: titleOf(table, feature),
    values: [shownValue(table, feature, first), shownValue(table, feature, second)],
    opposed: [x, y].every((state) => isDefinedStand(feature.stands[state])),
    share: part / total,
  }));
}

export interface CladeTrait {
  title: string;
  value: Shown;
  /** How many have it, of those whose value the distance counts. */
  inside: [number, number];
  outside: [number, number];
}

/** The values that are commoner inside a clade than outside it, the most telling first. */
export function explainClade(
  table: SyntaxTable,
  distance: SyntaxDistance,
  rows: readonly number[],
): CladeTrait[] {
  const counts = formulaOf(distance).compares;
  return readFeatures(table)
    .flatMap((feature) => {
      const { states, stands } = feature;
      const members = rows.filter((row) => counts(stands[states[row]]));
      const others = sum(feature.counts.filter((_, state) => counts(stands[state]))) - members.length;
      if (members.length === 0 || others === 0) return [];
      const within = stands.map(() => 0);
      for (const row of members) within[states[row]]++;
      const count = Math.max(...within);
      const row = members.find((member) => within[states[member]] === count)!;
      const elsewhere = feature.counts[states[row]] - count;
      // One imagined language that speaks against it on each side, so that "1 of 1" does not outrank "15 of 16".
      const contrast = count / (members.length + 1) - (elsewhere + 1) / (others + 1);
      if (count / members.length <= elsewhere / others) return [];
      const trait: CladeTrait = {
        title: titleOf(table, feature),
        value: shownValue(table, feature, row),
        inside: [count, members.length],
        outside: [elsewhere, others],
      };
      return { trait, contrast };
    })
    .sort((a, b) => b.contrast - a.contrast)
    .map(({ trait }) => trait);
}
