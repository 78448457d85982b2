import type { Value } from '../../shared/sources/syntax/table.ts';

/** The classes in styles/values.css. */
export const valueClass = (value: Value): string =>
  `value ${value === null ? 'unknown' : (['minus', 'undefined', 'plus'][2 * value] ?? 'fuzzy')}`;
