import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStaged, spell } from '../../../../test/tables.ts';
import writeXlsx from 'write-excel-file/node';
import { workbook } from '../../export/table-files.ts';
import { readTable } from './tables.ts';

const CLEAN = 'It ++00-++++0-+; Sp -+--++0+0-0+; Fr +++-+--+-0--; Grk -+++----++--; Da --0+--0----+';
function readCase(name) {
  const path = resolve('test/cases/tables', name);
  return readTable({ files: [{ path, name: path }], choices: {} });
}

test.each([
  ['clean.csv', CLEAN, ''],
  ['notes-column.csv', CLEAN, '"My notes"'],
  ['checked-column.csv', CLEAN, '"Checked"'],
  ['section-headings.csv', CLEAN, 'row 2 ("Determiners"), row 9 ("Genitives")'],
  ['legend-below.csv', CLEAN, 'row 15 ("present"), row 16 ("absent")'],
  ['readme-first.xlsx', CLEAN, '"Read me"'],
  [
    'labels-lat-no.csv',
    'It ++00-++++0-+; Sp -+--++0+0-0+; Lat ++?-+--+-0--; Grk -+++----++--; No --0+?-0----+',
    '',
  ],
  ['cldf-null', 'a ++; b +-; c --', 'notes.csv'],
  ['cldf-two-values', 'a ++-; b -+-; c --+', ''],
  ['cldf-letters', 'a -+-; b +--; c --+', ''],
  ['cldf-ids', '1 +?; 2 ?+; 3 +-', ''],
  ['taxa-without-labels.nex', 'Danish ++--; Dutch ++-+; Welsh --++', ''],
  ['feature-id.csv', 'Danish ++; Dutch +-; Welsh --', ''],
])('%s', async (name, values, named) => {
  const { table, reading } = await readCase(name);
  expect(spell(table)).toBe(values);
  const omitted = reading.filter((line) => line.startsWith('Left out')).join();
  expect(omitted).toContain(named);
  expect(Boolean(omitted)).toBe(Boolean(named));
});

const VALUES = CLEAN.split('; ').map((row) => [...row.split(' ')[1]]);
const transposed = (grid) => grid[0].map((_, k) => grid.map((row) => row[k] ?? ''));
const csv = (grid) => {
  const width = Math.max(...grid.map(({ length }) => length));
  return grid
    .map((row) => Array.from({ length: width }, (_, k) => JSON.stringify(String(row[k] ?? ''))).join())
    .join('\n');
};
const NOTATIONS = { signs: { '+': '+', '-': '-', 0: '0' }, digits: { '+': '1', '-': '0', 0: '?' } };
const LABELS = {
  codes: ['It', 'Sp', 'Fr', 'Grk', 'Da'],
  names: ['Italian', 'Spanish', 'Griko', 'Old Greek', 'Danish'],
};

describe.each(
  ['rows', 'columns'].flatMap((side) =>
    Object.keys(NOTATIONS).flatMap((notation) =>
      Object.keys(LABELS).map((labels) => [side, notation, labels]),
    ),
  ),
)('with languages in %s, %s and %s', (side, notation, labels) => {
  const symbols = NOTATIONS[notation];
  const make = (names) => {
    const byLanguage = [
      ['Label', ...VALUES[0].map((_, k) => `P${k + 1}`)],
      ...VALUES.map((row, k) => [names[k], ...row.map((value) => symbols[value])]),
    ];
    return side === 'rows' ? byLanguage : transposed(byLanguage);
  };
  const grid = make(LABELS[labels]);
  const column = (at, heading, cell) => grid.map((row, k) => row.toSpliced(at, 0, k ? cell(k) : heading));
  const row = (at, cells) => grid.toSpliced(at, 0, cells);
  const cycle =
    (...cells) =>
    (k) =>
      cells[k % cells.length];
  const across = (label, cell) => grid[0].map((_, k) => (k ? cell(k) : label));
  const [yes, no] = [symbols['+'], symbols['-']];

  test.each([
    ['notes at the end', column(99, 'Bemerkung', cycle('', 'see p. 12', 'ask Maria')), 'Bemerkung'],
    ['short notes', column(99, 'Whatever', cycle('ok', 'fix')), 'Whatever'],
    ['notes among the values', column(3, 'My notes', cycle('ok', 'fix')), 'My notes'],
    ['notes before the values', column(1, 'Gloss', (k) => `something ${k}`), 'Gloss'],
    ["notes with R's NA", column(99, 'Obs', cycle('NA', 'NA', 'NA', 'from the grammar')), 'Obs'],
    ['notes with no heading', column(99, '', cycle('', 'check this')), 'column'],
    ['a section in each row', column(0, 'Part', (k) => (k < 4 ? 'Nouns' : 'Verbs')), 'Part'],
    ['TRUE and FALSE', column(99, 'Geprüft', cycle('TRUE', 'FALSE')), 'Geprüft'],
    ['yes and no among the values', column(2, 'Sure about it?', cycle('yes', 'no', '')), 'Sure about it?'],
    ['ticks', column(99, 'Finished', cycle('x', '')), 'Finished'],
    ['a check in ones and zeros', column(99, 'Checked', cycle(1, 0)), 'Checked'],
    ['page numbers', column(99, 'Seite', (k) => 100 + 7 * k), 'Seite'],
    ['a check with initials', column(99, 'Checked by JS', cycle(1, 0)), 'Checked by JS'],
    ['totals', column(99, 'Total', cycle(1, 2, 3)), 'Total'],
    ['an empty column', column(99, 'To come', () => ''), 'To come'],
    ["pandas's index", column(0, '', (k) => k - 1), 'column 1'],
    ['an index with gaps', column(0, 'Unnamed: 0', (k) => 3 * k), 'column 1'],
    ["R's row names", column(0, '', (k) => k), 'column 1'],
    ['a row of totals', row(99, across('Total', cycle(1, 2, 3))), 'Total'],
    ['a row of checks', row(99, across('Seen by Ann', cycle('yes', 'no'))), 'Seen by Ann'],
    [
      'a row of sources',
      row(
        1,
        across('Taken from', (k) => `Smith 199${k}`),
      ),
      'Taken from',
    ],
    [
      'groups over the header',
      row(
        0,
        across('', (k) => (k < 3 ? 'North' : 'South')),
      ),
      'North',
    ],
    ['a title with a comma', row(0, ['Table 2', 'draft']), 'Table 2'],
    ['a section heading', row(3, ['Genitives']), 'Genitives'],
    ['a section heading over the values', row(3, ['', 'Genitives']), 'Genitives'],
    [
      'a section heading in every cell',
      row(
        3,
        across('Genitives', () => 'Genitives'),
      ),
      'Genitives',
    ],
    ['the header again', row(3, grid[0]), 'row 4'],
    ['a legend straight below', [...grid, ['present', yes], ['absent', no]], 'absent'],
    ['a legend in German', [...grid, [], ['vorhanden', yes], ['fehlt', no]], 'fehlt'],
    ['a legend the other way round', [...grid, [], ['Key'], [yes, 'yes'], [no, 'no']], 'Key'],
    ['a legend in one row', [...grid, ['Legend:', yes, 'present', no, 'absent']], 'Legend'],
    ['a legend in one cell', [...grid, [`${yes} = present, ${no} = absent`]], 'present'],
    ['a legend above', [['present', yes], ['absent', no], [], ...grid], 'absent'],
    [
      'a legend beside',
      grid.map((cells, k) => [...cells, '', ...([[], [yes, 'present'], [no, 'absent']][k] ?? [])]),
      'beside',
    ],
  ])('%s', async (_, changed, named) => {
    const { table, reading } = await readStaged(csv(changed));
    expect(spell(table)).toBe(
      VALUES.map((values, k) => `${LABELS[labels][k]} ${values.join('')}`).join('; '),
    );
    expect(reading.filter((line) => line.startsWith('Left out')).join()).toContain(named);
  });

  test.each([[['Lat', 'No', 'Id', 'Lon', 'Nr']], [['No', 'Long', 'Iso', 'Nan', '__proto__']]])(
    'labels %j',
    async (names) => {
      const { table } = await readStaged(csv(make(names)));
      expect(spell(table)).toBe(VALUES.map((values, k) => `${names[k]} ${values.join('')}`).join('; '));
    },
  );
});

test.each([
  ['write.table', '"A" "B" "C"\n"Old Norse" 1 0 NA\n"Welsh" 0 0 1\n"Irish" 1 1 1'],
  [
    'write.table of a data frame',
    '"Language" "A" "B" "C"\n"1" "Old Norse" TRUE FALSE NA\n"2" "Welsh" FALSE FALSE TRUE\n"3" "Irish" TRUE TRUE TRUE',
  ],
  ['write.csv2', '"";"A";"B";"C"\n"Old Norse";1;0;NA\n"Welsh";0;0;1\n"Irish";1;1;1'],
  ['to_csv', ',lang,A,B,C\n0,Old Norse,1,0,\n1,Welsh,0,0,1.0\n2,Irish,1,1,1.0'],
  [
    'to_csv with unnamed columns',
    ',0,1,2\nOld Norse,True,False,\nWelsh,False,False,True\nIrish,True,True,True',
  ],
  [
    'a German Excel',
    'Sprache;A;B;C\r\nOld Norse;WAHR;FALSCH;\r\nWelsh;FALSCH;FALSCH;WAHR\r\nIrish;WAHR;WAHR;WAHR',
  ],
  [
    'melt',
    '"","language","variable","value"\n"1","Old Norse","A",1\n"2","Welsh","A",0\n"3","Irish","A",1\n"4","Old Norse","B",0\n"5","Welsh","B",0\n"6","Irish","B",1\n"7","Old Norse","C",NA\n"8","Welsh","C",1\n"9","Irish","C",1',
  ],
])('reads what %s writes', async (_, text) =>
  expect(spell((await readStaged(text)).table)).toBe('Old Norse +-?; Welsh --+; Irish +++'),
);

test.each([
  ['weights', 'Label,It,Sp,Fr,Gewicht\nP1,1,0,1,2\nP2,1,1,0,3\nP3,0,0,1,0.8', 'It ++-; Sp -+-; Fr +-+'],
  ['a language called Ok', 'Label,It,Sp,Ok\nP1,+,-,+\nP2,+,+,0', 'It ++; Sp -+; Ok +0'],
  ['a language with nothing known', 'Label,It,Sp,Lat\nP1,+,-,NA\nP2,+,+,NA', 'It ++; Sp -+; Lat ??'],
  [
    'a list under any headings',
    'Sprache,Merkmal,Wert\nWelsh,p,1\nWelsh,q,0\nManx,p,0\nManx,q,0',
    'Welsh +-; Manx --',
  ],
  [
    "WALS's columns",
    'wals_code,Name,genus,countrycodes,1A,81A\naa,Aari,Omotic,ET,1 Small,1 SOV\nab,Abau,Sepik,PG,1 Small,2 SVO\nac,Abun,Abun,PG,2 Large,2 SVO',
    'Aari +-+-; Abau +--+; Abun -+-+',
  ],
])('reads a sheet with %s', async (_, text, values) =>
  expect(spell((await readStaged(text)).table)).toBe(values),
);

test('rows under the header describe the languages, and a legend says what ? is', async () => {
  const { table } = await readStaged(
    ',It,Da,Grk\nFamily,Romance,Germanic,Hellenic\nLatitude,43,55.5,38\nP1,1,0,?\nP2,0,1,1\n\n1 = present; ? = unknown',
  );
  expect(spell(table)).toBe('It +-; Da -+; Grk ?+');
  expect(table.languages[1].facts).toMatchObject({ family: 'Germanic', latitude: 55.5 });
});

test('in a list of values, a slip of case is the same language unless both have a value', async () => {
  const read = async (rows) => spell((await readStaged(`Language,Feature,Value\n${rows}`)).table);
  expect(await read('Welsh,p,1\nWELSH,q,0\nWelsh,r,0\nManx,p,0')).toBe('Welsh +--; Manx -??');
  expect(await read('Da,p,1\nDa,q,0\nDA,p,0')).toBe('Da +-; DA -?');
});

test('the user can change what any row or column is', async () => {
  const text = 'Code,Sprache,A,B,Checked\nit,Italiano,+,-,yes\nda,Dansk,-,-,no\ncy,Cymraeg,+,+,no';
  const read = async (choices) => (await readStaged(text, choices)).table;
  expect(spell(await read({}))).toBe('it +-; da --; cy ++');
  expect(
    spell(
      await read({
        columns: [
          ['checked', 'values'],
          [3, 'omit'],
          [2, 'labels'],
        ],
        rows: [['Dansk', 'omit']],
      }),
    ),
  ).toBe('Italiano -+; Cymraeg +-');
  expect((await read({ columns: [['Sprache', 'names']] })).languages[1].facts.name).toBe('Dansk');
  await expect(read({ columns: [['Z', 'omit']] })).rejects.toThrow('It has no column "Z"');
  await expect(read({ columns: [[2, 'implications']] })).rejects.toThrow('no column can hold implications');
  expect(spell((await readStaged('a,1,2,3\nb,2,2,1\nc,1,1,1', { rows: [[1, 'values']] })).table)).toMatch(
    /^a /,
  );
});

test('the sheet with the values is found, and any other can be chosen', async () => {
  const values = [
    ['', 'A', 'B', 'C'],
    ['Welsh', 1, 0, 1],
    ['Irish', 0, 0, 1],
    ['Manx', 0, 1, 1],
  ];
  const bytes = await workbook({
    Key: [
      ['yes', 1],
      ['no', 0],
    ],
    Places: [
      ['Language', 'Lat', 'Long'],
      ['Welsh', 52.1, -3.5],
      ['Irish', 53.2, -8.1],
    ],
    Data: values,
    Old: values.slice(0, 3),
  });
  const { table, reading } = await readStaged(bytes);
  expect(spell(table)).toBe('Welsh +-+; Irish --+; Manx -++');
  expect(reading).toContain('Left out the other sheets: "Key", "Places", "Old".');
  expect((await readStaged(bytes, { sheet: 'old' })).table.languages).toHaveLength(2);
});

test('an encoding is asked for, by its line, and then used', async () => {
  const bytes = Buffer.from(',A,B\nWelsh,1,0\nProvençal,0,0', 'latin1');
  await expect(readStaged(bytes)).rejects.toThrow('Line 3');
  expect(spell((await readStaged(bytes, { encoding: 'windows-1252' })).table)).toBe('Welsh +-; Provençal --');
});

test('filters keep everything in the table, and say what runs will not use', async () => {
  const text = 'Language,Family,A,B,C\na,X,1,1,?\nb,X,1,0,?\nc,X,,,1\nd,Y,1,1,1';
  const { table, reading } = await readStaged(text, {
    families: ['x'],
    parameterCoverage: 50,
    languageCoverage: 50,
  });
  const excluded = (list) => list.filter(({ excluded }) => excluded).map(({ label }) => label);
  expect([excluded(table.languages), excluded(table.parameters)]).toEqual([['c', 'd'], ['C']]);
  expect(reading.join()).toContain('1 language outside x: d.');
  await expect(readStaged(text, { families: ['Z'] })).rejects.toThrow('The table has X, Y');
  await expect(readStaged(text, { families: ['Y'] })).rejects.toThrow('only one is left');
  await expect(readStaged('a,1,0\nb,0,0', { families: ['Y'] })).rejects.toThrow('gives no families');
});

describe('one value a row', () => {
  const WIDE = 'Basque +-0; Welsh --+; Tamil -++';
  const entries = WIDE.split('; ').flatMap((row) =>
    [...row.split(' ')[1]].map((value, k) => [row.split(' ')[0], `P${k + 1}`, value]),
  );
  const swapped = entries.map(([language, parameter, value]) => [parameter, language, value]);

  test.each([
    ['the parameter first, and one heading unknown', [['feature', 'lang', 'val'], ...swapped]],
    ['the parameter first, and no heading known', [['Merkmal', 'Sprache', 'Wert'], ...swapped]],
    ['no header', entries],
    ['no header, and the parameter first', swapped],
    [
      'own headings, and notes',
      [['Variety', 'Trait', 'Setting', 'From'], ...entries.map((row) => [...row, 'tape'])],
    ],
    ['row numbers', [['', 'Var1', 'Var2', 'x'], ...entries.map((row, k) => [k + 1, ...row])]],
    [
      'each language named once',
      [['Language', 'Feature', 'Value'], ...entries.map((row, k) => (k % 3 ? row.with(0, '') : row))],
    ],
  ])('with %s', async (_, grid) => expect(spell((await readStaged(csv(grid))).table)).toBe(WIDE));

  test('a first row of states is no header', async () => {
    const { table } = await readStaged(
      'Welsh,Order,VSO\nWelsh,Adp,pre\nTamil,Order,SOV\nTamil,Adp,post\nIrish,Order,VSO',
    );
    expect(spell(table)).toBe('Welsh -+-+; Tamil +-+-; Irish -+??');
  });

  test('rows that contradict each other are asked about', async () => {
    const text = csv([['Language', 'Feature', 'Value'], ...entries, ['Basque', 'P1', '-']]);
    await expect(readStaged(text)).rejects.toThrow('"Basque", parameter "P1" is given as "+" and as "-"');
  });
});

test('where only what is present is marked, the empty cell is asked about', async () => {
  const text = 'Language,A,B,C\nWelsh,x,,x\nIrish,,x,x\nManx,x,x,';
  await expect(readStaged(text.replaceAll(',x', ',1'))).rejects.toThrow(
    'an empty cell may be minus or unknown',
  );
  await expect(readStaged(text, { symbols: [['x', 'plus']] })).rejects.toThrow('an empty cell may be');
  const { table } = await readStaged(text, {
    symbols: [
      ['x', 'plus'],
      ['', 'minus'],
    ],
  });
  expect(spell(table)).toBe('Welsh +-+; Irish -++; Manx ++-');
});

test('doubts and dashed notes are no languages, but glossed values and count nouns are not left out', async () => {
  const grid = [
    ['Parameter', 'Welsh', 'Irish', 'Manx'],
    ...['Mass,+,-,+', 'Count,-,+,+', 'Dual,+,+,-'].map((row) => row.split(',')),
  ];
  const beside = (...cells) => readStaged(csv(grid.map((row, k) => [...row, cells[k]])));
  for (const cells of [
    ['Doubtful', '', '?', ''],
    ['Problems', '-', 'ask Maria', '-'],
  ]) {
    const { table, reading } = await beside(...cells);
    expect(spell(table)).toBe('Welsh +-+; Irish -++; Manx ++-');
    expect(reading.join()).toContain(`column 5 ("${cells[0]}")`);
  }
  const worded = await readStaged(
    'Language,A,Word order,B\nWelsh,+,verb first,-\nTamil,-,verb last,+\nIrish,+,verb first,+',
  );
  expect(spell(worded.table)).toBe('Welsh ++--; Tamil --++; Irish ++-+');
  await expect(beside('Breton', '+?', '- (rare)', '+')).rejects.toThrow('language "Breton"');
});

test("NEXUS's equated symbols stand for their states", async () => {
  const text =
    '#NEXUS\nBEGIN DATA; DIMENSIONS NTAX=2 NCHAR=3; FORMAT EQUATE="a=1 b=0 c={01}"; MATRIX\nx a1b\ny 0ac\n;END;';
  expect(spell((await readStaged(text)).table)).toBe('x ++-; y -+?');
});

const ENTRIES = 'Welsh,A,1\nWelsh,B,0\nIrish,A,0\nIrish,B,1\nManx,A,1\nManx,B,1';

test.each([
  ["pandas' stacked values", `,,0\n${ENTRIES}`],
  ["pandas' stacked values, with named levels", `Language,Feature,0\n${ENTRIES}`],
  ['Language in the corner, beside the languages', 'Language,Welsh,Irish,Manx\nArticle,+,-,+\nDual,-,+,+'],
  ['Parameter in the corner, beside the parameters', 'Parameter,P1,P2\nWelsh,+,-\nIrish,-,+\nManx,+,+'],
])('reads %s', async (_, text) =>
  expect(spell((await readStaged(text)).table)).toBe('Welsh +-; Irish -+; Manx ++'),
);

test('a merged cell holds for all that it covers, but a title does not', async () => {
  const cell = (value, spans) => ({ value, ...spans });
  const data = [
    [cell('Survey', { columnSpan: 5 }), null, null, null, null],
    ['Family', 'Language', 'A', 'B', 'C'],
    [cell('Celtic', { rowSpan: 2 }), 'Welsh', cell('+', { columnSpan: 2 }), null, '-'],
    [null, 'Irish', '-', '+', cell('+', { rowSpan: 2 })],
    ['Germanic', 'Danish', '-', '-', null],
  ];
  const sheets = [
    { sheet: 'Read me', data: [['About']] },
    { sheet: 'Survey', data },
  ];
  const { table } = await readStaged(await writeXlsx(sheets).toBuffer());
  expect(spell(table)).toBe('Welsh ++-; Irish -++; Danish --+');
  expect(table.languages.map(({ facts }) => facts.family)).toEqual(['Celtic', 'Celtic', 'Germanic']);
});
