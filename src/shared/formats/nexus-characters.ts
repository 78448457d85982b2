import { range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import type { RawTable } from '../sources/syntax/raw-table.ts';
import { isFuzzy, type SyntaxTable } from '../sources/syntax/table.ts';
import { plural, quote } from '../wording.ts';
import { countOf, isOn, readNames, readNexus, type Block, type Commands } from './nexus.ts';
import { unescapeText } from './nexus-extras.ts';
import { plainNames } from './plain-names.ts';
import type { Scanner } from './scanner.ts';

function readMatrix(scanner: Scanner, block: Block, names: string[]): RawTable {
  const [taxa, characters] = [countOf(scanner, block, 'ntax'), countOf(scanner, block, 'nchar')];
  if (isOn(block, 'transpose', false))
    scanner.fail('a transposed matrix is not read. Save it with a language to a row.');
  const [labelled, interleaved] = [isOn(block, 'labels', true), isOn(block, 'interleave', false)];
  const byWords = isOn(block, 'tokens', block.options.get('datatype')?.toLowerCase() === 'continuous');
  const [gap, missing = '?', same] = ['gap', 'missing', 'matchchar'].map((option) =>
    block.options.get(option),
  );
  const equated = new Map(
    Array.from(
      (block.options.get('equate') ?? '').matchAll(/(\S)\s*=\s*([{(][^})]*[})]|\S)/g),
      ([, symbol, state]) => [symbol, state],
    ),
  );
  const labels: string[] = [];
  const lines: number[] = [];
  const symbols: string[][] = [];

  function readState(column: number): string {
    if (byWords) return scanner.name();
    const state = scanner.match(/[{(][^;})]*[})]/y) || scanner.character();
    return state === same && symbols[0][column] ? symbols[0][column] : (equated.get(state) ?? state);
  }

  for (let turn = 0; scanner.peek() !== ';'; turn++) {
    const line = scanner.line;
    const label = labelled ? scanner.name() : (block.taxa[turn % taxa] ?? `Language ${(turn % taxa) + 1}`);
    const row = turn < taxa ? turn : interleaved ? labels.indexOf(label) : -1;
    if (row < 0) scanner.fail(`${quote(label)} is one language more than NTAX=${taxa} allows.`);
    labels[row] = label;
    lines[row] ??= line;
    const states = (symbols[row] ??= []);
    for (let first = true; states.length < characters && scanner.peek() !== ';'; first = false) {
      states.push(readState(states.length));
      if (!scanner.atLineEnd()) continue;
      // A row that isn't interleaved may go on below, but not with what can only be the next name.
      if (
        interleaved ||
        (labelled &&
          !first &&
          equated.size === 0 &&
          /['\p{L}]/u.test(scanner.peek()) &&
          !/\p{L}/u.test(states.join('')))
      )
        break;
    }
    if (
      labelled &&
      states.length === characters &&
      scanner.line === line &&
      scanner.peek() !== ';' &&
      /[\d?-]/.test(scanner.peek())
    ) {
      scanner.fail(`the row ${quote(label)} has more values than NCHAR=${characters}.`);
    }
  }
  const short = symbols.findIndex(({ length }) => length < characters);
  if (short >= 0) {
    const found = plural(symbols[short].length, 'value');
    throw new InputError(
      `Line ${lines[short]}: the row ${quote(labels[short])} has ${found}, but NCHAR is ${characters}.`,
    );
  }
  if (labels.length < taxa)
    scanner.fail(`the matrix has ${plural(labels.length, 'row')}, but NTAX is ${taxa}.`);

  const uncertain = [...new Set(symbols.flat())].filter((state) => /^[{(]/.test(state));
  return {
    format: 'NEXUS',
    languages: labels.map((label) => ({ label })),
    parameters: range(characters).map((k) => ({ label: names[k] ?? `P${k + 1}`, name: '', condition: '' })),
    symbols,
    lineOf: (language) => `Line ${lines[language]}`,
    // Without a gap of its own, the file may use its missing symbol for undefined, as Longobardi's do.
    declared: new Map([
      ...[...uncertain, ...(gap || missing !== '?' ? [missing] : [])].map(
        (state) => [state, 'unknown'] as const,
      ),
      ...(gap ? [[gap, 'undefined'] as const] : []),
    ]),
    hasStates: true,
    remarks: [],
  };
}

/** The first DATA or CHARACTERS block. */
export function readNexusCharacters(text: string): RawTable {
  let names: string[] = [];
  let table: RawTable | undefined;
  const commands: Commands = {
    charlabels: (scanner) => (names = readNames(scanner)),
    charstatelabels(scanner, block) {
      do {
        const column = Number(scanner.word()) - 1;
        const name = scanner.word(/[^\s[,;/]+/y);
        if (name && column < countOf(scanner, block, 'nchar')) names[column] = name;
        while (scanner.word(/[^\s[,;]+/y));
      } while (scanner.accept(','));
    },
    matrix: (scanner, block) => (table ??= readMatrix(scanner, block, names)),
  };
  const own: Record<'languages' | 'characters', string[]> = { languages: [], characters: [] };
  readNexus(text, {
    data: commands,
    characters: commands,
    stammbaum: {
      languages: (scanner) => (own.languages = readNames(scanner).map(unescapeText)),
      characters: (scanner) => (own.characters = readNames(scanner).map(unescapeText)),
    },
  });
  if (!table) throw new InputError('The NEXUS file has no DATA or CHARACTERS block with a matrix.');
  // Another program may have changed the matrix and kept our block.
  const plain = plainNames(own.languages);
  const originals = new Map(own.languages.map((label, row) => [plain[row], label]));
  const isLabelled = own.characters.length === table.parameters.length;
  return {
    ...table,
    languages: table.languages.map(({ label }) => ({ label: originals.get(label) ?? label })),
    parameters: table.parameters.map((one, k) => (isLabelled ? { ...one, label: own.characters[k] } : one)),
  };
}

export type DataRows = [label: string, cells: string][];

/** Without `symbols`, the characters are continuous. MrBayes stops at any command that labels them, so ours do that. */
export function writeNexusData(rows: DataRows, width: number, symbols?: string): string {
  const names = plainNames(rows.map(([label]) => label));
  return [
    '#NEXUS',
    '',
    'BEGIN DATA;',
    `  DIMENSIONS NTAX=${rows.length} NCHAR=${width};`,
    `  FORMAT DATATYPE=${symbols ? `STANDARD SYMBOLS="${symbols}"` : 'CONTINUOUS'} MISSING=? GAP=-;`,
    '  MATRIX',
    ...rows.map(([, cells], row) => `    ${names[row]}  ${cells}`),
    '  ;',
    'END;',
    '',
  ].join('\n');
}

/** 1 and 0, with a gap for undefined. A table with fuzzy values becomes continuous characters. */
export function writeNexusCharacters({ languages, parameters }: SyntaxTable): string {
  const fuzzy = languages.some(({ values }) => values.some(isFuzzy));
  const state = (value: number | null): string =>
    value === null ? '?' : value === 0.5 && !fuzzy ? '-' : String(value);
  const rows: DataRows = languages.map(({ label, values }) => [
    label,
    values.map(state).join(fuzzy ? ' ' : ''),
  ]);
  return writeNexusData(rows, parameters.length, fuzzy ? undefined : '01');
}
