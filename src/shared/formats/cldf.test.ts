import { expect, test } from 'vitest';
import { spell } from '../../../test/tables.ts';
import { interpretTable } from '../sources/syntax/reading.ts';
import { dialectSchema } from './cldf-metadata.ts';
import { readStructureDataset } from './cldf-structure.ts';

const TERMS = 'http://cldf.clld.org/v1.0/terms.rdf#';
const COLUMNS = ['ID', 'Language_ID', 'Parameter_ID', 'Value'].map((name) => ({ name }));
const HEADER = 'ID,Language_ID,Parameter_ID,Value\n';
const ROWS = '1,a,p,1\n2,a,q,0\n3,b,p,0\n';
const withValue = (value) => ({
  tableSchema: { columns: [...COLUMNS.slice(0, 3), { name: 'Value', ...value }] },
});

async function read(files, table = {}, dataset = {}) {
  const values = {
    url: 'values.csv',
    'dc:conformsTo': `${TERMS}ValueTable`,
    tableSchema: { columns: COLUMNS },
    ...table,
  };
  const all = new Map(
    Object.entries({ 'x-metadata.json': JSON.stringify({ tables: [values], ...dataset }), ...files }),
  );
  const raw = await readStructureDataset({ names: [...all.keys()], read: async (name) => all.get(name) });
  const outcome = interpretTable(raw, {});
  if (outcome.question) throw outcome.question;
  return outcome;
}

test.each([
  ['null values', `${HEADER}${ROWS}4,b,q,9`, withValue({ null: ['', '9'] })],
  ['a null for the whole table', `${HEADER}${ROWS}4,b,q,-`, { null: '-' }],
  [
    'null properties',
    HEADER + ROWS,
    { dialect: null, ...withValue({ propertyUrl: null, titles: null, datatype: null }) },
  ],
  ['comment lines', `# by "us\n${HEADER}#0,c,p,1\n${ROWS}`, {}],
  ['its own comment prefix', `${HEADER}%x\n#${ROWS}`, { dialect: { commentPrefix: '%' } }],
  ['no comment prefix', `${HEADER}#${ROWS}`, { dialect: { commentPrefix: null } }],
  ['a # that begins a line of a cell', `${HEADER}"1\n#",a,p,1\n2,a,q,0\n3,b,p,0`, {}],
  ['a title that the metadata lacks', `Our values,,,\n${HEADER}${ROWS}`, {}],
  ['semicolons that the metadata lacks', (HEADER + ROWS).replaceAll(',', ';'), {}],
  ['its own line ends', (HEADER + ROWS).replaceAll('\n', '|'), { dialect: { lineTerminators: '|' } }],
  ['no header', ROWS, { dialect: { header: false } }],
  [
    'rows to skip and two headers',
    `"title\n${HEADER}i,l,p,v\n${ROWS}`,
    { dialect: { skipRows: 1, headerRowCount: 2 } },
  ],
  ['columns to skip', ROWS.replace(/^(?=.)/gm, 'x,'), { dialect: { skipColumns: 1, header: false } }],
  [
    'tabs and apostrophes',
    (HEADER + ROWS).replaceAll(',', '\t').replace(/\ta\t/g, "\t'a'\t"),
    { dialect: { delimiter: '\t', quoteChar: "'" } },
  ],
  [
    'titles, in another order',
    'Wert,Nr,Sprache,Merkmal\n1,1,a,p\n0,2,a,q\n0,3,b,p',
    {
      tableSchema: {
        columns: [
          { name: 'ID', titles: 'Nr' },
          { titles: ['Lang', 'Sprache'], propertyUrl: `${TERMS}languageReference` },
          { name: 'Parameter_ID', titles: { de: 'Merkmal' } },
          { name: 'Value', titles: { de: ['Wert'] } },
        ],
      },
    },
  ],
  ['a default', `${HEADER}1,a,p,1\n2,a,q,\n3,b,p,`, withValue({ default: '0' })],
  [
    'booleans',
    `${HEADER}1,a,p,ja\n2,a,q,nein\n3,b,p,nein`,
    withValue({ datatype: { base: 'boolean', format: 'ja|nein' } }),
  ],
  [
    'booleans written as numbers',
    `${HEADER}1,a,p,2\n2,a,q,1\n3,b,p,1`,
    withValue({ datatype: { base: 'boolean', format: '2|1' } }),
  ],
  [
    'only Code_ID',
    'ID,Language_ID,Parameter_ID,Code_ID\n1,a,p,p-1\n2,a,q,q-0\n3,b,p,p-0',
    { tableSchema: { columns: [...COLUMNS.slice(0, 3), { name: 'Code_ID' }] } },
  ],
  ['a value given twice', `${HEADER}${ROWS}4,a,p,1\n5,a,q,?`, {}],
])('reads %s', async (_, values, table) =>
  expect(spell((await read({ 'values.csv': values }, table)).table)).toBe('a +-; b -?'),
);

test.each([
  ['./values.csv', 'values.csv'],
  ['./data/my%20values.csv', 'data/my values.csv'],
])('finds %s', async (url, name) =>
  expect(spell((await read({ [name]: HEADER + ROWS }, { url })).table)).toBe('a +-; b -?'),
);

test('a feature with several states is one feature, with its codes for names', async () => {
  const { table, reading } = await read(
    {
      'values.csv':
        'ID,Language_ID,Parameter_ID,Value,Code_ID\n1,a,81A,1,c1\n2,b,81A,2,c2\n3,c,81A,1;2,\n4,d,81A,,c3',
      'codes.csv': 'ID,Name\nc1,SOV\nc2,SVO\nc3,No dominant order',
      'parameters.csv': 'ID,Name\n81A,Order\n82A,Unused',
    },
    withValue({ separator: ';' }),
  );
  expect(spell(table)).toBe('a +--; b -+-; c ++-; d --+');
  expect(table.parameters.map(({ name, feature }) => `${feature} ${name}`)).toEqual([
    '81A Order: SOV',
    '81A Order: SVO',
    '81A Order: No dominant order',
  ]);
  expect(reading.remarks).toContain('Left out 1 parameter with no values: 82A.');
});

test.each([
  [
    { 'values.csv': `${HEADER}1,7,p,*`, 'languages.csv': 'ID,Name\n7,Welsh' },
    'line 2, language "Welsh", parameter "p": "*"',
  ],
  [{ 'values.csv': `${HEADER}1,,p,1` }, 'values.csv, line 2 names no language'],
  [{ 'values.csv': `${HEADER}${ROWS}4,b,q,#REF!` }, '"#REF!" is neither yes nor no'],
  [{ 'values.csv': 'ID,Language_ID,Parameter_ID\n1,a,p' }, 'has no column Value'],
  [{}, 'values.csv, which the metadata names, is missing'],
  [{ 'x-metadata.json': '{"tables": [' }, 'is not valid JSON'],
])('names the cause %#', (files, message) => expect(read(files)).rejects.toThrow(message));

test("encodings may have Python's names", () => {
  const names = ['latin-1', 'utf_8_sig', 'utf-8-sig', 'cp1252'];
  expect(names.map((encoding) => dialectSchema.parse({ encoding }).encoding)).toEqual([
    'latin1',
    'utf-8',
    'utf-8',
    'cp1252',
  ]);
});
