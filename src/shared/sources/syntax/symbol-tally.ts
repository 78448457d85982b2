import type { RawTable, ReadingChoices } from './raw-table.ts';
import type { Tallied } from './states.ts';
import { guessSenses, normaliseSymbol } from './symbols.ts';

/** Each distinct spelling is looked at once; `codes` says which symbol a cell has, by language and then parameter. */
export function tallySymbols(raw: RawTable): {
  symbols: Tallied[];
  codes: Int32Array;
  several: Map<number, number[]>;
} {
  const symbols: Tallied[] = [];
  const [bySymbol, bySpelling] = [new Map<string, number>(), new Map<string, number>()];
  function codeOf(written: string): number {
    let code = bySpelling.get(written);
    if (code !== undefined) return code;
    const symbol = normaliseSymbol(written);
    code = bySymbol.get(symbol) ?? symbols.push({ symbol, written, count: 0, sense: undefined }) - 1;
    bySymbol.set(symbol, code);
    bySpelling.set(written, code);
    return code;
  }
  const codes = new Int32Array(raw.symbols.length * raw.parameters.length);
  let at = 0;
  // Most cells are one character, and an array finds those faster than a map.
  const byCharacter = new Int32Array(128).fill(-1);
  for (const row of raw.symbols) {
    for (let column = 0; column < row.length; column++) {
      const character = row[column].length === 1 ? row[column].charCodeAt(0) : 128;
      const code =
        character > 127
          ? codeOf(row[column])
          : byCharacter[character] < 0
            ? (byCharacter[character] = codeOf(row[column]))
            : byCharacter[character];
      symbols[(codes[at++] = code)].count++;
    }
  }
  const several = new Map(
    Array.from(raw.several ?? [], ([cell, values]) => [cell, [...new Set(values.map(codeOf))]]),
  );
  for (const all of several.values()) for (const code of all.slice(1)) symbols[code].count++;
  return { symbols, codes, several };
}

/** What the user says goes before what the file says, and that before a guess. Returns whether ? was guessed to be undefined. */
export function giveSenses(symbols: Tallied[], raw: RawTable, choices: ReadingChoices): boolean {
  const told = new Map(
    [...(raw.declared ?? []), ...(raw.explained ?? []), ...(choices.symbols ?? [])].map(
      ([symbol, meaning]) => [normaliseSymbol(symbol), meaning],
    ),
  );
  const guessed = guessSenses(
    new Map(
      symbols.filter(({ symbol }) => !raw.declared?.has(symbol)).map(({ symbol, count }) => [symbol, count]),
    ),
  );
  for (const tallied of symbols) {
    const isOpen = raw.hasStates && /\p{N}/u.test(tallied.symbol);
    tallied.sense = told.get(tallied.symbol) ?? guessed.get(tallied.symbol) ?? (isOpen ? 'state' : undefined);
  }
  // Where only what is present is marked, an empty cell may well be minus.
  const empty = symbols.find(({ symbol }) => symbol === '');
  const senses = new Set(symbols.map(({ sense }) => sense));
  const isTicked =
    senses.has('plus') && [...senses].every((sense) => /plus|un(known|defined)/.test(String(sense)));
  if (empty && isTicked && !told.has('') && !raw.hasStates && !raw.extras) empty.sense = undefined;
  return !told.has('?') && guessed.get('?') === 'undefined';
}
