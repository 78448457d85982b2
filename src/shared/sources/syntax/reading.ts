import { compareText, firstRepeat, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { listAll } from '../../formats/layout.ts';
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import { applyFilters } from './coverage.ts';
import { compileImplications } from './implications.ts';
import { markUnsettled } from './question-mark.ts';
import type { Orientation, RawTable, ReadingChoices } from './raw-table.ts';
import { byState, doubtfulState, MOST_STATES, strayState, type Tallied } from './states.ts';
import { giveSenses, tallySymbols } from './symbol-tally.ts';
import { MEANINGS, type Sense } from './symbols.ts';
import { checkTableSize, UNDEFINED, type Parameter, type SyntaxTable, type Value } from './table.ts';

/** How a file was read, for the user to check. */
export interface Reading {
  format: string;
  orientation?: Orientation;
  languages: number;
  parameters: number;
  implications: number;
  /** Fuzzy numbers stand for themselves, and are only counted. */
  symbols: (Tallied & { sense: Exclude<Sense, number> })[];
  fuzzyCells: number;
  multistate: string[];
  remarks: string[];
}

/** Either the table, or the question that the user must answer first. */
export type Interpretation = { reading: Reading } & ({ table: SyntaxTable } | { question: InputError });

export const showSymbol = (symbol: string): string => (symbol === '' ? 'an empty cell' : quote(symbol));

function checkNames({ languages, parameters, lineOf }: RawTable): void {
  checkTableSize(languages.length, parameters.length);
  for (const [list, what] of [
    [languages, 'languages'],
    [parameters, 'parameters'],
  ] as const) {
    const labels = list.map(({ label }) => label);
    if (labels.length === 0) throw new InputError(`All its ${what} are left out.`);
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

function stateOf(raw: RawTable, parameter: Parameter, { symbol, written }: Tallied): Parameter {
  const state = /\p{L}/u.test(symbol) ? written : symbol;
  const name = [parameter.name, raw.stateName?.(parameter.label, symbol) ?? (parameter.name && state)];
  return {
    ...parameter,
    label: `${parameter.label}=${state}`,
    name: name.filter(Boolean).join(': '),
    feature: parameter.label,
  };
}

export function interpretTable(raw: RawTable, choices: ReadingChoices): Interpretation {
  checkNames(raw);
  const width = raw.parameters.length;
  const { symbols, codes, several } = tallySymbols(raw);
  const unsettled = giveSenses(symbols, raw, choices);
  const valueOf = symbols.map(({ sense = 'unknown' }): Value =>
    typeof sense === 'number' ? sense : sense === 'state' ? 1 : MEANINGS[sense],
  );
  const isState = (code: number): boolean => valueOf[code] !== null && valueOf[code] !== UNDEFINED;
  for (const [at, all] of several) {
    codes[at] = all.find(isState) ?? codes[at];
    if (all.filter(isState).length < 2) several.delete(at);
  }

  /** The states of each parameter that is not simply yes or no. */
  const features = new Map<number, Tallied[]>();
  const plurals = new Set(Array.from(several.keys(), (at) => at % width));
  for (const column of symbols.some(({ sense }) => sense === 'state') ? range(width) : plurals) {
    const found = new Set(
      raw.languages.flatMap((_, row) => several.get(row * width + column) ?? codes[row * width + column]),
    );
    const states = [...found].filter(isState).map((code) => symbols[code]);
    if (plurals.has(column) || states.some(({ sense }) => sense === 'state'))
      features.set(column, states.sort(byState));
  }
  const labelsOf = (columns: Iterable<number>): string[] =>
    Array.from(columns, (column) => raw.parameters[column].label);

  const reading: Reading = {
    format: raw.format,
    orientation: raw.orientation,
    languages: raw.languages.length,
    parameters: width,
    implications: raw.parameters.filter(({ condition }) => condition).length,
    symbols: (symbols.filter(({ sense }) => typeof sense !== 'number') as Reading['symbols'])
      .sort(
        (a, b) => Number(!b.sense) - Number(!a.sense) || b.count - a.count || compareText(a.symbol, b.symbol),
      )
      .slice(0, MOST_STATES),
    fuzzyCells: symbols.reduce(
      (total, { sense, count }) => total + (typeof sense === 'number' ? count : 0),
      0,
    ),
    multistate: labelsOf(features.keys()),
    remarks: [...raw.remarks],
  };

  function nameCell(at: number): string {
    const [row, column] = [Math.floor(at / width), at % width];
    const { label, facts } = raw.languages[row];
    return `${raw.lineOf(row, column)}, language ${quote(facts?.name ?? label)}, parameter ${quote(raw.parameters[column].label)}`;
  }
  function ask(tallied: Tallied, problem: string, flags = ''): Interpretation {
    const code = symbols.indexOf(tallied);
    const at = codes.includes(code)
      ? codes.indexOf(code)
      : [...several].find(([, all]) => all.includes(code))?.[0];
    const message = `${nameCell(at ?? 0)}: ${showSymbol(tallied.written)} ${problem}`;
    const remedy = {
      flags: `--symbol ${quote(`${tallied.written}=MEANING`)} with plus, minus, undefined or unknown${flags}`,
    };
    return { reading, question: new InputError(message, remedy) };
  }
  const senseless = symbols.find(({ sense }) => sense === undefined);
  if (senseless?.symbol === '')
    return ask(
      senseless,
      'may be minus or unknown, since no cell of this table is minus. Say what it means.',
    );
  if (senseless) return ask(senseless, 'has no meaning in this table. Correct it, or say what it means.');
  const contradiction = [...several].find(([, all]) => all.every((code) => symbols[code].sense !== 'state'));
  if (contradiction && !raw.hasStates && !choices.multistate) {
    const values = contradiction[1].map((code) => quote(symbols[code].written)).join(' and as ');
    const message = `${nameCell(contradiction[0])} is given as ${values}. Remove the wrong row, or say that the feature has several states.`;
    return { reading, question: new InputError(message, { flags: '--multistate split' }) };
  }
  const doubtful =
    !choices.multistate && (raw.hasStates ? strayState : doubtfulState)([...features.values()], width);
  if (doubtful)
    return ask(
      doubtful,
      'is neither yes nor no. Correct it, say what it means, or say that it is one state of a feature with several.',
      '; or --multistate split',
    );

  const isOmitted = (column: number): boolean =>
    features.has(column) && (choices.multistate === 'omit' || features.get(column)!.length > MOST_STATES);
  const kept = range(width).filter((column) => !isOmitted(column));
  const omitted = labelsOf([...features.keys()].filter(isOmitted));
  const split = labelsOf(kept.filter((column) => features.has(column)));
  const why = `for having more than ${choices.multistate === 'omit' ? 'two' : MOST_STATES} states`;
  if (kept.length === 0) return { reading, question: new InputError(`Every parameter is left out ${why}.`) };
  reading.remarks.push(...listAll(`Left out ${why}`, omitted));
  if (split.length)
    reading.remarks.push(
      `Kept ${plural(split.length, 'feature')} with several states, each as one character with a column for each state: ${listSome(split, 20)}.`,
    );
  if (several.size && split.length)
    reading.remarks.push(
      `${plural(several.size, 'cell has', 'cells have')} several values, each of which is +. The first is at ${nameCell(several.keys().next().value!)}.`,
    );

  const isKnown = symbols.map(({ symbol }, code) => valueOf[code] !== null && symbol !== '?');
  const chosen = applyFilters(raw, kept, (row, column) => isKnown[codes[row * width + column]], choices);
  reading.remarks.push(...chosen.remarks);

  const columns = kept.flatMap((column) => {
    const parameter = chosen.columns.has(column)
      ? raw.parameters[column]
      : { ...raw.parameters[column], excluded: true };
    return (
      features.get(column)?.map((state) => ({
        parameter: stateOf(raw, parameter, state),
        column,
        state: symbols.indexOf(state),
      })) ?? { parameter, column, state: -1 }
    );
  });
  checkTableSize(raw.languages.length, columns.length);
  const parameters = columns.map(({ parameter }) => parameter);
  if (split.length) checkNames({ ...raw, parameters, lineOf: () => 'With a column for each state' });
  function valuesOf(row: number): Value[] {
    const values = new Array<Value>(columns.length);
    for (let k = 0; k < columns.length; k++) {
      const { column, state } = columns[k];
      const code = codes[row * width + column];
      values[k] =
        state < 0 || !isState(code)
          ? valueOf[code]
          : Number(code === state || (several.get(row * width + column)?.includes(state) ?? false));
    }
    return values;
  }
  const languages = raw.languages.map((language, row) => ({
    ...language,
    ...(!chosen.rows.has(row) && { excluded: true }),
    values: valuesOf(row),
    notes: language.notes && columns.map(({ column }) => language.notes![column]),
  }));
  const table = { languages, parameters };
  return { reading, table: unsettled ? markUnsettled(table) : table };
}

export function describeReading(reading: Reading): string[] {
  const { format, orientation, languages, parameters, implications, symbols, fuzzyCells, remarks } = reading;
  const senses = symbols.map(
    ({ written, count, sense = 'nothing yet' }) =>
      `${showSymbol(written)} as ${sense === 'state' ? 'a state' : sense} (${formatCount(count)})`,
  );
  if (fuzzyCells) senses.push(`other numbers as fuzzy values (${formatCount(fuzzyCells)})`);
  return [
    `Read ${format} with ${plural(languages, 'language')}${orientation ? ` in ${orientation}` : ''}, ` +
      `${plural(parameters, 'parameter')} and ${plural(implications, 'implication')}.`,
    `Took ${listSome(senses, 12)}.`,
    ...remarks,
  ];
}
