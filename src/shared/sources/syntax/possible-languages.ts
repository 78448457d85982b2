// Possible languages (Ceolin, Guardiano, Longobardi, Irimia, Bortolussi & Sgarro 2021). Features are taken as
// independent but for the implications. Drawing costs a step for each language and feature.
import { range, sum } from '../../arrays.ts';
import type { Random } from '../../random.ts';
import { holds, type Condition } from './conditions.ts';
import { rowsOf, type Rows } from './distances.ts';
import {
  featureColumns,
  isDefinedStand,
  readFeature,
  standOf,
  type Feature,
  type Stand,
} from './features.ts';
import { compileImplications } from './implications.ts';
import { UNDEFINED, type SyntaxTable, type Value } from './table.ts';

/** A table's feature. Its states include those that only a possible language may take, with a count of 0. */
export interface DrawnFeature extends Feature {
  /** By state, the values of the feature's columns. */
  cells: Value[][];
  condition?: Condition;
  /** By state, how likely it is where the feature is known to be defined, and where nothing says whether it is. */
  whereDefined: number[];
  anywhere: number[];
  undefinedState: number;
}

/** Each state's share in a family, averaged over the families that have any state that `counts`. */
function rates(
  { stands, states }: Feature,
  families: number[][],
  counts: (stand: Stand) => boolean,
): number[] {
  const counted = stands.map(counts);
  const totals = stands.map(() => 0);
  for (const rows of families) {
    const members = rows.filter((row) => counted[states[row]]);
    for (const row of members) totals[states[row]] += 1 / members.length;
  }
  const total = sum(totals);
  return totals.map((share) => total && share / total);
}

function drawnFeature(
  feature: Feature,
  rows: Rows,
  families: number[][],
  condition?: Condition,
): DrawnFeature {
  const { columns, stands, counts, states } = feature;
  const cells = stands.map((_, state) => columns.map((column) => rows[states.indexOf(state)][column]));
  function addState(values: Value[]): number {
    stands.push(standOf(values, range(columns.length)));
    counts.push(0);
    return cells.push(values) - 1;
  }
  const undefinedState = addState(columns.map(() => UNDEFINED));
  // If no family defines it, plus and minus are equally likely.
  const unseen = stands.some(isDefinedStand)
    ? []
    : range(Math.max(2, columns.length)).map((plus) => addState(columns.map((_, k) => Number(k === plus))));
  const whereDefined = rates(feature, families, isDefinedStand);
  for (const state of unseen) whereDefined[state] = 1 / unseen.length;
  const anywhere = rates(feature, families, (stand) => stand !== null);
  return {
    columns,
    stands,
    counts,
    states,
    cells,
    condition,
    whereDefined,
    anywhere: sum(anywhere) ? anywhere : whereDefined,
    undefinedState,
  };
}

/**
 * The features in an order in which they can be drawn. `families` has every row once. A condition that can't be used,
 * as when it tests a parameter that was left out, is `lost`: its feature is undefined as often as in the families.
 */
export function drawnFeatures(
  table: SyntaxTable,
  families: number[][],
): { features: DrawnFeature[]; lost: string[] } {
  const { parameters } = table;
  const { conditions } = compileImplications(parameters);
  const order = new Map([...conditions.keys()].map((column, place) => [column, place]));
  const rows = rowsOf(table);
  const lost: string[] = [];
  const features = featureColumns(parameters).map((columns) => {
    const { label, feature, condition: text, formerCondition } = parameters[columns[0]];
    const isUsable = columns.every((k) => conditions.has(k) && parameters[k].condition === text);
    if (!isUsable && (formerCondition || columns.some((k) => parameters[k].condition.trim())))
      lost.push(feature ?? label);
    const condition = isUsable ? conditions.get(columns[0]) : undefined;
    return drawnFeature(readFeature(rows, columns), rows, families, condition);
  });
  const placeOf = ({ condition, columns }: DrawnFeature): number =>
    condition ? Math.min(...columns.map((column) => order.get(column)!)) : -1;
  return { features: features.sort((a, b) => placeOf(a) - placeOf(b)), lost };
}

function pick(shares: number[], random: Random): number {
  let left = random.fraction();
  for (let state = 0; state < shares.length; state++) if ((left -= shares[state]) < 0) return state;
  return shares.findLastIndex(Boolean);
}

/** By feature and then language, the state that it takes. */
export function drawLanguages(features: DrawnFeature[], count: number, random: Random): Uint16Array {
  const states = new Uint16Array(count * features.length);
  const values = new Array<Value>(sum(features.map(({ columns }) => columns.length))).fill(UNDEFINED);
  for (let language = 0; language < count; language++) {
    for (let f = 0; f < features.length; f++) {
      const { condition, columns, cells, whereDefined, anywhere, undefinedState } = features[f];
      const met = condition ? holds(condition, values) : null;
      const state = met === false ? undefinedState : pick(met ? whereDefined : anywhere, random);
      states[f * count + language] = state;
      for (let k = 0; k < columns.length; k++) values[columns[k]] = cells[state][k];
    }
  }
  return states;
}
