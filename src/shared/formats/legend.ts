import { normaliseSymbol, type Meaning } from '../sources/syntax/symbols.ts';
import type { Row } from './cells.ts';

const MEANINGS: [Meaning, RegExp][] = [
  ['plus', /^(present|plus|positive|attested)$/i],
  ['minus', /^(absent|minus|negative|unattested)$/i],
  ['undefined', /^(undefined|irrelevant|not applicable|inapplicable|neutrali[sz]ed)$/i],
  ['unknown', /^(unknown|missing|no data|not known|uncertain)$/i],
];
const MARK = /^([+?01-]|0\.5)$/;

function entryOf(cells: string[]): [string, Meaning][] {
  if (cells.length !== 2) return [];
  const mark = cells.map(normaliseSymbol).findIndex((symbol) => MARK.test(symbol));
  const meaning = mark >= 0 && MEANINGS.find(([, pattern]) => pattern.test(cells[1 - mark].trim()));
  return meaning ? [[normaliseSymbol(cells[mark]), meaning[0]]] : [];
}

/** What a row says of the symbols: `present, +` either way round, or `+ = present, - = absent`. */
export function legendIn({ cells }: Row): [string, Meaning][] {
  let count = 0;
  if (cells.some((cell) => cell && ++count > 8)) return [];
  const filled = cells.filter((cell) => cell && !/^(legend|key):?$/i.test(cell));
  const phrases = filled.flatMap((cell) => cell.replace(/^(legend|key):/i, '').split(/[,;]/));
  return [...entryOf(filled), ...phrases.flatMap((phrase) => entryOf(phrase.split(/[=:]/)))];
}
