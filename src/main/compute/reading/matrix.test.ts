import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { workbook } from '../../export/table-files.ts';
import { previewMatrix, readMatrix } from './matrix.ts';

const NAMES = ['Danish', 'Dutch', 'Old Irish', 'Welsh'];
const SQUARE = [
  [0, 0.25, 0.75, 0.625],
  [0.25, 0, 0.875, 0.5],
  [0.75, 0.875, 0, 0.375],
  [0.625, 0.5, 0.375, 0],
];
const ROWS = SQUARE.map((row, k) => [NAMES[k], ...row]);
const GRID = [['', ...NAMES], ...ROWS];
const PAIRS = NAMES.flatMap((a, i) => NAMES.slice(i + 1).map((b, k) => [a, b, SQUARE[i][i + 1 + k]]));

const csv = (grid, mark = ',') => grid.map((row) => row.join(mark)).join('\n');
const masked = (keep, blank = '') =>
  ROWS.map(([name, ...row], i) => [name, ...row.map((value, j) => (keep(i, j) ? value : blank))]);
const lower = masked((i, j) => j < i);
const upper = masked((i, j) => j > i);
const trimmed = (rows) => rows.map((row) => row.filter((cell) => cell !== ''));

function fileOf(content) {
  const { write, path } = workspace();
  return { name: 'm', path: path(write('m', Array.isArray(content) ? csv(content) : content)) };
}
const read = (content, choices) => readMatrix(fileOf(content), { kind: 'distances', ...choices });
const readCase = (name, choices) =>
  readMatrix({ name, path: resolve('test/cases/matrices', name) }, { kind: 'distances', ...choices });

function expectUsual({ measurement: { distances } }, scale = 1) {
  expect(distances.labels.map((label) => label.replace('_', ' '))).toEqual(NAMES);
  SQUARE.flat().forEach((value, k) => expect(distances.values[k]).toBeCloseTo(value * scale, 6));
}

test.each([
  'no-row-names.csv',
  'r-write-table.txt',
  'r-dotted-names.csv',
  'pandas-index.csv',
  'zero-triangle.csv',
  'no-header.csv',
  'pairs.csv',
  'two-counts.phy',
  'mega.meg',
  'gabmap.dif',
])('%s', async (name) => expectUsual(await readCase(name)));

test('float32.csv', async () => expectUsual(await readCase('float32.csv'), 1 / 3));

test.each([
  ['no-labels.csv', {}, 'names are missing'],
  ['empty-label.csv', {}, "Line 1, column 3: a language's name is missing"],
  ['thousands.csv', {}, 'Line 2, column 3: "1,250" may be a decimal number'],
  ['zero-triangle.csv', { kind: 'errors', unit: 'fraction' }, 'one triangle of distances'],
])('%s is refused', (name, choices, message) => expect(readCase(name, choices)).rejects.toThrow(message));

test('thousands are read where the file or the user says which mark is which', async () => {
  const firstRow = async (reading) => [...(await reading).measurement.distances.values.slice(1, 3)];
  const withCells = (ab, bc) => read(`;A;B;C\nA;0;${ab};900\nB;${ab};0;${bc}\nC;900;${bc};0`);
  expect(await firstRow(readCase('thousands.csv', { decimal: 'point' }))).toEqual([1250, 900]);
  expect(await firstRow(readCase('thousands.csv', { decimal: 'comma' }))).toEqual([1.25, 900]);
  expect(await firstRow(withCells('1,250', '2,100.5'))).toEqual([1250, 900]);
  expect(await firstRow(withCells('1.250', '2.100,5'))).toEqual([1250, 900]);
  expect(await firstRow(withCells('1 250', "2'100"))).toEqual([1250, 900]);
  expect(await firstRow(withCells('1,250', '0,5'))).toEqual([1.25, 900]);
  await expect(withCells('1.250', '2.100')).rejects.toThrow('may be a decimal number');
});

test.each([
  ['names in the header, and numbers for rows', [GRID[0], ...SQUARE.map((row, k) => [k + 1, ...row])]],
  ["names in the header, and pandas's index", [GRID[0], ...SQUARE.map((row, k) => [k, ...row])]],
  [
    'names in the header of a lower triangle',
    [NAMES, ...masked((i, j) => j <= i).map((row) => row.slice(1))],
  ],
  ['names in the header of a triangle with an empty row', [NAMES, ...lower.map((row) => row.slice(1))]],
  ['names in the rows of a square', ROWS],
  ['names in the rows, under a title', [['Table 1'], ...trimmed(lower), ['Source: ours']]],
  ['names in the rows of a triangle with its diagonal', [['Table 1'], ...trimmed(masked((i, j) => j <= i))]],
  ['names in the rows, and dashes', masked((i, j) => j < i, '-')],
  ['names in the rows of an upper triangle', upper],
  ['an upper triangle pushed left', trimmed(upper)],
  ["R's V1, V2", [['', 'V1', 'V2', 'V3', 'V4'], ...ROWS]],
  ['numbered columns', [['', 1, 2, 3, 4], ...ROWS]],
  ['numbered rows and columns', [['', 'Language', 1, 2, 3], ...lower.map((row, k) => [k + 1, ...row])]],
  ['short headings', [['', 'Da', 'Du', 'OIr', 'We'], ...ROWS]],
  ["R's NA", [GRID[0], ...masked((i, j) => j < i, 'NA')]],
  ['an X on the diagonal', [GRID[0], ...masked((i, j) => j !== i, 'X')]],
  ['zeros below', [GRID[0], ...masked((i, j) => j > i, 0)]],
  ['no empty row or column, below', [GRID[0].slice(0, -1), ...trimmed(lower.slice(1))]],
  [
    'no empty row or column, above',
    [['', ...NAMES.slice(1)], ...upper.slice(0, -1).map((row) => row.toSpliced(1, 1))],
  ],
  [
    'write.table of a data frame',
    csv(
      [
        ['Language', ...NAMES].map((name) => `"${name}"`),
        ...ROWS.map(([name, ...row], k) => [`"${k + 1}"`, `"${name}"`, ...row]),
      ],
      ' ',
    ),
  ],
  ['write.table without row names', csv([NAMES.map((name) => `"${name}"`), ...SQUARE], ' ')],
  ['write.table without quotation marks', csv([NAMES, ...ROWS], ' ')],
  ['write.csv2', csv(GRID, ';').replaceAll('.', ',')],
  ["R's print of a dist", csv([['', ...NAMES.slice(0, -1)], ...trimmed(lower.slice(1))], '   ')],
  ['names in the last column', GRID.map(([name, ...row]) => [...row, name])],
  ['a list of pairs', PAIRS],
  ['pairs with spaces', csv(PAIRS, ' ').replaceAll('Old ', 'Old_')],
  ['names in the header, over a named index', [['n', ...NAMES], ...SQUARE.map((row, k) => [k + 1, ...row])]],
  ['pairs with the number first', PAIRS.map(([a, b, value]) => [value, a, b])],
  ['pairs with a slip of case', PAIRS.with(1, ['DANISH', 'Old Irish', 0.75])],
  [
    'pairs with an index and a header',
    [['', 'Var1', 'Var2', 'value'], ...PAIRS.map((pair, k) => [k, ...pair])],
  ],
  [
    'pairs with tabs and notes',
    csv([['from', 'to', 'd', 'who'], ...PAIRS.map((pair) => [...pair, 'Ann'])], '\t'),
  ],
  [
    "MEGA's upper triangle",
    `#MEGA\n!Format DataType=Distance DataFormat=UpperRight;\n${NAMES.map((name) => `#${name.replace(' ', '_')}_{x}`).join('\n')}\n0.25 0.75 0.625\n0.875 0.5\n0.375`,
  ],
  [
    'Gabmap with comments',
    `# made today\r\n4\r\n# labels\r\n${NAMES.join('\r\n')}\r\n0.25\r\n0.75\r\n0.875\r\n0.625\r\n0.5\r\n0.375\r\n`,
  ],
  ['PHYLIP with tabs and spaces in names', `4\n${csv(ROWS, '\t')}`],
  ['PHYLIP with two counts and one triangle', `  4  4\n${csv(trimmed(lower), ' ').replace('Old ', 'Old_')}`],
])('reads %s', async (_, content) => expectUsual(await read(content)));

test.each([
  [
    'families',
    GRID.map((row, k) => row.toSpliced(1, 0, ['Family', 'Gmc', 'Gmc', 'Celt', 'Celt'][k])),
    'Family',
  ],
  ['notes', GRID.map((row, k) => [...row, ['Mine', '', 'see p. 3', '', ''][k]]), 'Mine'],
  [
    'means',
    [...GRID.map((row, k) => [...row, k ? 0.4 : 'Mean']), ['Mean', 0.4, 0.4, 0.5, 0.4]],
    'row 6 ("Mean")',
  ],
  ['totals under a triangle', [...trimmed(lower), ['Total', 1.625, 1.375, 0.375]], 'Total'],
  [
    'notes beside rows with no names',
    [[...NAMES, 'Who'], ...SQUARE.map((row, k) => [...row, k % 2 ? 'Ann' : ''])],
    'Who',
  ],
  ['sections', GRID.toSpliced(3, 0, ['Celtic']), 'Celtic'],
  ['a title', [['Danish and others', 'draft'], ...GRID], 'Danish and others'],
])('%s are left out, and listed', async (_, content, named) => {
  const found = await read(content);
  expectUsual(found);
  expect(found.reading.filter((line) => line.startsWith('Left out')).join()).toContain(named);
});

test.each([
  [masked((i, j) => j < i).map((row) => row.slice(1)), 'names are missing'],
  ['0,3,7\n3,0,9\n7,9,0', 'names are missing'],
  [',3,7\n3,,9\n7,9,', 'names are missing'],
  [csv(SQUARE, ' '), 'names are missing'],
  [[['V1', 'V2', 'V3', 'V4'], ...SQUARE], 'names are missing'],
  [[NAMES, ...SQUARE.slice(1)], 'names 4 languages, but 3 rows'],
  [GRID.with(2, ['', ...SQUARE[1]]), "Line 3, column 1: a language's name is missing"],
  [GRID.with(2, ['Dutsch', ...SQUARE[1]]), 'the column "Dutch" has no row, and the row "Dutsch"'],
  ['from,to,distance\n1,2,0.5\n1,3,0.7\n2,3,0.9', 'say which columns hold the labels'],
  [[...GRID, [], ...GRID], 'lines 2 and 8 are both called "Danish"'],
  [PAIRS.slice(0, -1), '"Old Irish" and "Welsh" is empty'],
  [[...PAIRS, ['Danish', 'Dutch', 0.3]], 'another value on line 1'],
  [[['a', 'b', 'd', 'n'], ...PAIRS.map((pair) => [...pair, 7])], 'Leave out all but one'],
  [GRID.with(1, ['Danish', 0, 0.52, 0.75, 0.625]), 'correct one of the two'],
  [',a,b,c\na,1,0.2,0.1\nb,0.2,1,0.3\nc,0.1,0.3,1', 'Turn them into distances'],
  [',a,b\na,0,1e160\nb,1e160,0', 'Multiply or divide'],
  [',a,b\na,0,1e-12\nb,1e-12,0', 'Multiply or divide'],
  ['3 8\na ACGTACGT\nb ACGTACGA\nc ACGTACGC', 'sequences or characters'],
])('refuses %j', (content, message) => expect(read(content)).rejects.toThrow(message));

test('distances that differ by direction are averaged only when the user says', async () => {
  const text = ',a,b,c\na,0,1,4\nb,3,0,5\nc,6,7,0';
  await expect(read(text)).rejects.toThrow('choose to average');
  expect([...(await read(text, { average: true })).measurement.distances.values.slice(0, 3)]).toEqual([
    0, 2, 5,
  ]);
});

test('numbered pairs are read once their columns are named, and so are the dots of an R without accents', async () => {
  const labels = async (...args) => (await read(...args)).measurement.distances.labels.join();
  expect(
    await labels('a,b,d\n1,2,5\n1,3,7\n2,3,9', {
      columns: [
        [1, 'labels'],
        [2, 'labels'],
      ],
    }),
  ).toBe('1,2,3');
  expect(await labels(',X1st,Proven.al\n1st,0,1\nProvençal,1,0')).toBe('1st,Provençal');
});

test('a language is left out by its row or its column, in any format', async () => {
  const labels = async (content, choices) => (await read(content, choices)).measurement.distances.labels;
  const others = NAMES.toSpliced(1, 1);
  expect(await labels(GRID, { rows: [['Dutch', 'omit']] })).toEqual(others);
  expect(await labels(GRID, { columns: [[3, 'omit']] })).toEqual(others);
  expect(await labels(GRID, { columns: [[3, 'omit']], rows: [[3, 'omit']] })).toEqual(others);
  expect(await labels(`4\n${csv(ROWS, '\t')}`, { rows: [['dutch', 'omit']] })).toEqual(others);
  for (const content of [ROWS, trimmed(lower)]) {
    const { distances } = (await read(content, { rows: [[2, 'omit']] })).measurement;
    expect([distances.labels, [...distances.values.slice(0, 3)]]).toEqual([others, [0, 0.75, 0.625]]);
  }
});

test("a workbook's matrix is found on any sheet, whatever its labels", async () => {
  const labels = ['constructor', '__proto__', 'toString', 'No'];
  const grid = [['', ...labels], ...SQUARE.map((row, k) => [labels[k], ...row])];
  const { measurement, reading } = await read(
    await workbook({
      About: [
        ['Made by', 'us'],
        ['Year', 2020],
      ],
      Data: grid,
    }),
  );
  expect(measurement.distances.labels).toEqual(labels);
  expect(reading).toContain('Left out the other sheets: "About".');
});

test('a preview shows what was understood before the question', async () => {
  const { layout, question } = await previewMatrix(fileOf(GRID.with(2, ['Dutch', 'oops', 0, 0.875, 0.5])), {
    kind: 'distances',
  });
  expect(question).toBe('Line 3, column "Danish": "oops" is not a number.');
  expect(layout.columns.map(({ role }) => role).join()).toBe('labels,values,values,values,values');
});

test.each([' ', '\t'])('relaxed PHYLIP names with spaces are not cut within a distance (%j)', async (gap) => {
  const lines = (rows) => `4\n${rows.map((row) => row.join(gap)).join('\n')}\n# made with LingPy`;
  for (const rows of [ROWS, trimmed(lower), trimmed(upper)]) expectUsual(await read(lines(rows)));
  const { measurement } = await read('3\nOld Irish\nWelsh 0.8125\nManx 0.31255 0.5'.replace(/ (?=0)/g, gap));
  expect(measurement.distances.labels).toEqual(['Old Irish', 'Welsh', 'Manx']);
  expect([...measurement.distances.values.slice(0, 3)]).toEqual([0, 0.8125, 0.31255]);
});

test("NumPy's header is no comment, and pairs headed as similarities are no distances", async () => {
  expectUsual(await read(`# ${csv([NAMES, ...SQUARE])}`));
  expectUsual(await read([['a', 'b', 'Dissimilarity'], ...PAIRS]));
  await expect(read([['a', 'b', 'Lexical similarity'], ...PAIRS])).rejects.toThrow('holds similarities');
});
