import { compareText, firstRepeat, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import { compileImplications } from './implications.ts';
import type { Orientation, RawTable, ReadingChoices } from './raw-table.ts';
import { guessSenses, MEANINGS, normaliseSymbol, type Sense } from './symbols.ts';
import { checkTableSize, UNDEFINED, type SyntaxTable, type Value } from './table.ts';

/** How a file was read, for the user to check. */
export interface Reading {
  format: string;
  orientation?: Orientation;
  languages: number;
  parameters: number;
  implications: number;
  /** Fuzzy numbers stand for themselves, and are only counted. */
  symbols: { symbol: string; count: number; sense: Exclude<Sense, number> }[];
  fuzzyCells: number;
  multistate: string[];
  remarks: string[];
}

/** Either the table, or the question that the user must answer first. */
export type Interpretation = { reading: Reading } & ({ table: SyntaxTable } | { question: string });

const MOST_STATES = 50;

export const showSymbol = (symbol: string): string => (symbol === '' ? 'an empty cell' : quote(symbol));

/** Each distinct spelling is looked at once; `codes` says which a cell has, by language and then parameter. */
function tallySymbols({ symbols: rows, parameters }: RawTable): {
  symbols: string[];
  counts: number[];
  codes: Int32Array;
} {
  const symbols = new Map<string, number>();
  const codeOf = new Map<string, number>();
  const counts: number[] = [];
  const codes = new Int32Array(rows.length * parameters.length);
  let at = 0;
  for (const row of rows) {
    for (const cell of row) {
      let code = codeOf.get(cell);
      if (code === undefined) {
        const symbol = normaliseSymbol(cell);
        if (!symbols.has(symbol)) symbols.set(symbol, counts.push(0) - 1);
        codeOf.set(cell, (code = symbols.get(symbol)!));
      }
      counts[(codes[at++] = code)]++;
    }
  }
  return { symbols: [...symbols.keys()], counts, codes };
}

function checkNames({ languages, parameters, lineOf }: RawTable): void {
  checkTableSize(languages.length, parameters.length);
  for (const [list, what] of [
    [languages, 'languages'],
    [parameters, 'parameters'],
  ] as const) {
    const labels = list.map(({ label }) => label);
    const repeated = firstRepeat(labels);
    if (repeated === undefined) continue;
    const at = labels.lastIndexOf(repeated);
    const line = what === 'languages' ? lineOf(at, 0) : lineOf(0, at);
    throw new InputError(`${line}: two ${what} are both called ${quote(repeated)}.`);
  }
  const [problem] = compileImplications(parameters).problems;
  if (problem)
    throw new InputError(`The implication of ${quote(parameters[problem[0]].label)}: ${problem[1]}`);
}

export function interpretTable(raw: RawTable, choices: ReadingChoices): Interpretation {
  checkNames(raw);
  const width = raw.parameters.length;
  const { symbols, counts, codes } = tallySymbols(raw);
  const told = new Map(
    [...(raw.declared ?? []), ...(choices.symbols ?? [])].map(([symbol, meaning]) => [
      normaliseSymbol(symbol),
      meaning,
    ]),
  );
  const guessed = guessSenses(
    new Map(symbols.flatMap((symbol, code) => (raw.declared?.has(symbol) ? [] : [[symbol, counts[code]]]))),
  );
  const senses = symbols.map((symbol): Sense => told.get(symbol) ?? guessed.get(symbol));
  const codesIn = (column: number): number[] => raw.languages.map((_, row) => codes[row * width + column]);
  const multistate = new Set(
    senses.includes('state')
      ? range(width).filter((column) => codesIn(column).some((code) => senses[code] === 'state'))
      : [],
  );

  const reading: Reading = {
    format: raw.format,
    orientation: raw.orientation,
    languages: raw.languages.length,
    parameters: width,
    implications: raw.parameters.filter(({ condition }) => condition).length,
    symbols: senses
      .flatMap((sense, code) =>
        typeof sense === 'number' ? [] : { symbol: symbols[code], count: counts[code], sense },
      )
      .sort((a, b) => b.count - a.count || compareText(a.symbol, b.symbol))
      .slice(0, MOST_STATES),
    fuzzyCells: counts.reduce(
      (total, count, code) => total + (typeof senses[code] === 'number' ? count : 0),
      0,
    ),
    multistate: [...multistate].map((column) => raw.parameters[column].label),
    remarks: [...raw.remarks],
  };

  function firstCellWith(sense: Sense): string {
    const at = codes.findIndex((code) => senses[code] === sense);
    const [row, column] = [Math.floor(at / width), at % width];
    const cell = `language ${quote(raw.languages[row].label)}, parameter ${quote(raw.parameters[column].label)}`;
    return `${raw.lineOf(row, column)}, ${cell}: ${showSymbol(symbols[codes[at]])}`;
  }
  const howToSay = 'say what it means (--symbol SYMBOL=plus, minus, undefined or unknown)';
  if (senses.includes(undefined)) {
    return {
      reading,
      question: `${firstCellWith(undefined)} has no meaning in this table. Correct it, or ${howToSay}.`,
    };
  }
  if (multistate.size > 0 && !choices.multistate) {
    const question =
      `${firstCellWith('state')} is neither yes nor no, and ${plural(multistate.size, 'parameter has', 'parameters have')} such states. ` +
      `Split them into yes-or-no parameters or leave them out (--multistate split or omit), or ${howToSay}.`;
    return { reading, question };
  }

  const valueOf = senses.map((sense): Value =>
    typeof sense === 'number' ? sense : sense === 'state' ? 1 : MEANINGS[sense!],
  );
  const isState = (code: number): boolean => valueOf[code] !== null && valueOf[code] !== UNDEFINED;
  const columns = raw.parameters.flatMap((parameter, column) => {
    if (!multistate.has(column)) return { parameter, column, values: valueOf };
    if (choices.multistate === 'omit') return [];
    const states = [...new Set(codesIn(column))]
      .filter(isState)
      .sort((a, b) => compareText(symbols[a], symbols[b]));
    if (states.length > MOST_STATES)
      throw new InputError(
        `The parameter ${quote(parameter.label)} has over ${MOST_STATES} different values.`,
      );
    return states.map((state) => ({
      parameter: { ...parameter, label: `${parameter.label}=${symbols[state]}` },
      column,
      values: valueOf.map((value, code) => (isState(code) ? Number(code === state) : value)),
    }));
  });
  if (columns.length === 0)
    return {
      reading,
      question: 'Every parameter has more than two states, so leaving those out leaves nothing.',
    };
  if (multistate.size > 0) {
    const fate =
      choices.multistate === 'omit'
        ? 'Left out for having more than two states'
        : 'Split into one parameter for each state';
    reading.remarks.push(`${fate}: ${listSome(reading.multistate)}.`);
  }
  checkTableSize(raw.languages.length, columns.length);
  const languages = raw.languages.map((language, row) => ({
    ...language,
    values: columns.map(({ column, values }) => values[codes[row * width + column]]),
    notes: language.notes && columns.map(({ column }) => language.notes![column]),
  }));
  return { reading, table: { languages, parameters: columns.map(({ parameter }) => parameter) } };
}

export function describeReading(reading: Reading): string[] {
  const { format, orientation, languages, parameters, implications, symbols, fuzzyCells, remarks } = reading;
  const senses = symbols.map(
    ({ symbol, count, sense }) =>
      `${showSymbol(symbol)} as ${sense === 'state' ? 'a state' : sense} (${formatCount(count)})`,
  );
  if (fuzzyCells) senses.push(`other numbers as fuzzy values (${formatCount(fuzzyCells)})`);
  return [
    `Read ${format} with ${plural(languages, 'language')}${orientation ? ` in ${orientation}` : ''}, ` +
      `${plural(parameters, 'parameter')} and ${plural(implications, 'implication')}.`,
    `Took ${listSome(senses, 12)}.`,
    ...remarks,
  ];
}
