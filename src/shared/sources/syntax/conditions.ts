import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { quote } from '../../wording.ts';
import { isFuzzy, type Value } from './table.ts';

export type Condition =
  { column: number; value: number } | { not: Condition } | { all: Condition[] } | { any: Condition[] };

/** A label that has spaces or operators in it stands in quotation marks, and its own are doubled. */
const TOKEN = /[+\-−–0]\s*"(?:[^"]|"")+"|[()&|,¬!~]|[+\-−–]\s*[^\s()&|,¬!~]+|[^\s()&|,¬!~]+/g;
const OPERATORS = new Map(Object.entries({ and: '&', or: '|', not: '¬', '!': '¬', '~': '¬' }));
const TESTS = new Map(Object.entries({ '+': 1, '-': 0, '−': 0, '–': 0, '0': 0.5 }));

function labelIn(test: string): string {
  const written = test.slice(1).trim();
  return /^"[^]+"$/.test(written) ? written.slice(1, -1).replaceAll('""', '"') : written;
}
const spell = (label: string): string =>
  /^"|[\s()&|,¬!~]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label;

/**
 * Reads either notation: the published one (`+X`, `¬+X`, a comma for and, with `or` binding tighter than the
 * comma) or PCM-Hub's (`+X -X 0X & | not`, with and before or). `columnOf` finds a parameter by its label.
 */
export function parseCondition(text: string, columnOf: (label: string) => number | undefined): Condition {
  const tokens = (text.match(TOKEN) ?? []).map((token) => OPERATORS.get(token.toLowerCase()) ?? token);
  if ([',', '&', '|'].every((operator) => tokens.includes(operator))) {
    throw new InputError(
      'It has both a comma and "&" beside "or", and the two notations group differently. Use one of them.',
    );
  }
  let at = 0;
  const accept = (token: string): boolean => tokens[at] === token && ++at > 0;

  function list(operator: string, item: () => Condition): Condition {
    const items = [item()];
    while (accept(operator)) items.push(item());
    return items.length === 1 ? items[0] : operator === '|' ? { any: items } : { all: items };
  }
  const whole = (depth: number): Condition =>
    list(',', () => list('|', () => list('&', () => operand(depth))));

  function operand(depth: number): Condition {
    if (depth > LIMITS.conditionDepth)
      throw new InputError(`It is nested more than ${LIMITS.conditionDepth} deep.`);
    if (accept('¬')) return { not: operand(depth + 1) };
    if (accept('(')) {
      const inside = whole(depth + 1);
      if (!accept(')')) throw new InputError('A bracket opens and never closes.');
      return inside;
    }
    const token = tokens[at++];
    const [value, label] = [TESTS.get(token?.[0]), token && labelIn(token)];
    if (value === undefined || !label) {
      throw new InputError(
        `${token ? `${quote(token)} stands` : 'It ends'} where a test such as +FGM or -FGM belongs.`,
      );
    }
    const column = columnOf(label);
    if (column === undefined) throw new InputError(`There is no parameter ${quote(label)}.`);
    return { column, value };
  }

  const condition = whole(0);
  if (at < tokens.length)
    throw new InputError(`A comma, "&" or "or" is missing before ${quote(tokens[at])}.`);
  return condition;
}

/** Null where it depends on an unknown or fuzzy value. */
export function holds(condition: Condition, values: readonly Value[]): boolean | null {
  if ('column' in condition) {
    const value = values[condition.column];
    return value === null || isFuzzy(value) ? null : value === condition.value;
  }
  if ('not' in condition) {
    const inner = holds(condition.not, values);
    return inner === null ? null : !inner;
  }
  const decisive = 'any' in condition;
  let outcome: boolean | null = !decisive;
  for (const part of 'any' in condition ? condition.any : condition.all) {
    const met = holds(part, values);
    if (met === decisive) return decisive;
    if (met === null) outcome = null;
  }
  return outcome;
}

export function columnsIn(condition: Condition): number[] {
  if ('column' in condition) return [condition.column];
  return ('not' in condition ? [condition.not] : 'any' in condition ? condition.any : condition.all).flatMap(
    columnsIn,
  );
}

/** The condition's text with new labels. A test for which `relabel` has none stays as it is written. */
export const relabelCondition = (text: string, relabel: (label: string) => string | undefined): string =>
  text.replace(TOKEN, (token) => {
    const label = TESTS.has(token[0]) ? relabel(labelIn(token)) : undefined;
    return label === undefined || label === labelIn(token) ? token : token[0] + spell(label);
  });
