import { InputError } from '../../errors.ts';
import { listSome, plural, quote } from '../../wording.ts';
import { columnsIn, holds, parseCondition, relabelCondition, type Condition } from './conditions.ts';
import {
  isDefined,
  nameOf,
  symbolOf,
  UNDEFINED,
  type Parameter,
  type SyntaxTable,
  type Value,
} from './table.ts';

export interface Implications {
  parameters: Parameter[];
  /** By column, each after those that it depends on. */
  conditions: Map<number, Condition>;
  /** By column: why its condition can't be used. */
  problems: Map<number, string>;
}

/** Finds a label's column, exactly or else in any case. */
function columnFinder(parameters: Parameter[]): (label: string) => number | undefined {
  const exact = new Map(parameters.map(({ label }, column) => [label, column]));
  const loose = new Map(parameters.map(({ label }, column) => [label.toLowerCase(), column]));
  return (label) => exact.get(label) ?? loose.get(label.toLowerCase());
}

export const lapse = (parameter: Parameter): Parameter => ({
  ...parameter,
  condition: '',
  formerCondition: parameter.condition,
});

/**
 * The parameters with their conditions in terms of `labels`, which has each column's new label, or none if it is
 * going. A condition that tests such a column lapses whole, since the rest of it would say something else.
 */
export function carryConditions(parameters: Parameter[], labels: (string | undefined)[]): Parameter[] {
  const columnOf = columnFinder(parameters);
  return parameters.map((parameter) => {
    let isBroken = false;
    const condition = relabelCondition(parameter.condition, (label) => {
      const column = columnOf(label);
      if (column === undefined) return undefined;
      isBroken ||= labels[column] === undefined;
      return labels[column];
    });
    if (isBroken) return lapse(parameter);
    return condition === parameter.condition ? parameter : { ...parameter, condition };
  });
}

/** A sentence about the implications that `after` has lost, if any. */
export function describeLapses(before: Parameter[], after: Parameter[]): string | undefined {
  const known = new Set(
    before.filter(({ condition }) => !condition).map(({ formerCondition }) => formerCondition),
  );
  const had = new Set(before.filter(({ condition }) => condition).map(({ label }) => label));
  const lost = after
    .filter(
      ({ label, formerCondition }) => formerCondition && (had.has(label) || !known.has(formerCondition)),
    )
    .map(({ label, formerCondition }) => `${label} (${formerCondition})`);
  if (lost.length === 0) return undefined;
  return `${plural(lost.length, 'implication')} could not be kept: ${listSome(lost, 8)}. The values are unchanged.`;
}

export function compileImplications(parameters: Parameter[]): Implications {
  const columnOf = columnFinder(parameters);
  const problems = new Map<number, string>();
  const waiting = new Map<number, { condition: Condition; needs: number[] }>();
  parameters.forEach(({ condition: text }, column) => {
    if (!text.trim()) return;
    try {
      const condition = parseCondition(text, columnOf);
      waiting.set(column, { condition, needs: columnsIn(condition) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.set(column, error.message);
    }
  });

  const conditions = new Map<number, Condition>();
  for (const first of waiting.keys()) {
    for (const path = [first]; path.length > 0;) {
      const column = path.at(-1)!;
      const entry = waiting.get(column);
      const next = entry?.needs.find((needed) => waiting.has(needed));
      if (next === undefined) {
        if (entry) conditions.set(column, entry.condition);
        waiting.delete(path.pop()!);
      } else if (path.includes(next)) {
        const circle = [...path.slice(path.indexOf(next)), next];
        for (const member of circle) {
          problems.set(member, `It is circular: ${circle.map((k) => parameters[k].label).join(' needs ')}.`);
          waiting.delete(member);
        }
      } else {
        path.push(next);
      }
    }
  }
  return { parameters, conditions, problems };
}

/** Why a cell breaks its parameter's implication, if it does. In a table with any, no condition means always defined. */
export function violation(
  { parameters, conditions, problems }: Implications,
  values: readonly Value[],
  column: number,
): string | undefined {
  const value = values[column];
  if (value === null || conditions.size === 0 || problems.has(column)) return undefined;
  const condition = conditions.get(column);
  if (!condition && parameters[column].formerCondition) return undefined;
  const met = condition ? holds(condition, values) : true;
  if (met === null || met === isDefined(value)) return undefined;
  if (!condition) return 'It is undefined, but the parameter has no condition and so is always defined.';
  const facts = [...new Set(columnsIn(condition))]
    .map((k) => `${parameters[k].label} is ${symbolOf(values[k])}`)
    .join(', ');
  const text = quote(parameters[column].condition);
  return met
    ? `It should be + or -, because ${text} holds: ${facts}.`
    : `It should be 0, because ${text} does not hold: ${facts}.`;
}

export interface Violation {
  row: number;
  column: number;
  text: string;
}

export function findViolations({ languages, parameters }: SyntaxTable): Violation[] {
  const implications = compileImplications(parameters);
  if (implications.conditions.size === 0) return [];
  return languages.flatMap((language, row) =>
    parameters.flatMap(({ label }, column) => {
      const reason = violation(implications, language.values, column);
      return reason ? { row, column, text: `${nameOf(language)}, ${label}: ${reason}` } : [];
    }),
  );
}

/** Makes a cell undefined where its condition fails, and unknown where it was undefined although its condition holds. */
export function fillUndefined(table: SyntaxTable): SyntaxTable {
  const { conditions } = compileImplications(table.parameters);
  const languages = table.languages.map((row) => {
    const values = [...row.values];
    for (const [column, condition] of conditions) {
      const met = holds(condition, values);
      if (met === false) values[column] = UNDEFINED;
      else if (met && values[column] === UNDEFINED) values[column] = null;
    }
    return values.every((value, column) => value === row.values[column]) ? row : { ...row, values };
  });
  return { ...table, languages };
}
