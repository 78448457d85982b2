import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { data, noData } from '../../../../test/data.ts';
import { arbitraryTable, spell, tableAt } from '../../../../test/tables.ts';
import { audit } from '../../../shared/sources/syntax/audit.ts';
import { tableFile } from '../../export/table-files.ts';

function read(content, choices, name = 'table.txt') {
  const { write, path } = workspace();
  return tableAt(path(write(name, content)), choices);
}
const counts = ({ languages }) =>
  [1, 0, 0.5, null].map(
    (wanted) => languages.flatMap(({ values }) => values).filter((value) => value === wanted).length,
  );

test.each([
  ['signs', 'Language,A,B,C\nOld Norse,+,-,0\nWelsh,-,-,+'],
  ['no header', 'Old Norse\t1\t0\t?\nWelsh\t0\t0\t1'],
  ['+ - ? and typographic dashes', 'Old Norse;+;–;?\nWelsh;−;−;+'],
  ['halves', ',A,B,C\nOld Norse,1,0,½\nWelsh,0,0,1'],
  ['decimal commas', ';A;B;C\nOld Norse;1,0;0;0,5\nWelsh;0;0,00;1'],
  ['languages in columns', ',Old Norse,Welsh\nFGM,+,-\nFGA,-,-\nFGK,0,+'],
  [
    'a title, numbered columns and a note',
    'Table 2\n\n,1,2,3\nOld Norse,+,-,0\n,,,\nWelsh,-,-,+\nSource: ours',
  ],
  ['no corner cell', '"A","B","C"\n"Old Norse",1,0,?\n"Welsh",0,0,1'],
  ['aligned text', '           A  B  C\nOld Norse  +  -  0\nWelsh      -  -  +'],
  ['runs of symbols', 'Old Norse  +-0\nWelsh      --+'],
  [
    'columns of facts',
    'Language,Glottocode,Latitude,A,B,C,Comment\nOld Norse,oldn1244,60,+,-,0,extinct\nWelsh,wels1247,52,-,-,+,',
  ],
  [
    "PCM-Hub's sheet",
    'Label,Parameter,Implicational Condition(s),Old Norse,Welsh\nA,first,,+,-\nB,second,,-,-\nC,third,-A & not 0B,0,+',
  ],
  [
    'NEXUS',
    "#NEXUS\nbegin data; dimensions ntax=2 nchar=3; format gap=- matchchar=.; matrix\n'Old Norse' 1 0[x]\n-\nWelsh 0.1; end;",
  ],
])('reads %s', async (_, text) => expect(spell(await read(text))).toBe('Old Norse +-0; Welsh --+'));

test('? is unknown beside another symbol for undefined, and the user has the last word', async () => {
  expect(spell(await read('a,+,0,?\nb,-,-,+'))).toBe('a +0?; b --+');
  expect(spell(await read('a,1,0,-1\nb,0,,1'))).toBe('a +-?; b -?+');
  expect(spell(await read('a,1,0,?\nb,0,0,1', { symbols: [['?', 'unknown']] }))).toBe('a +-?; b --+');
  expect(spell(await read(',x,y\na,+,-\nb,0,+', { orientation: 'columns' }))).toBe('x +0; y -+');
});

test('multistate features are asked about where they may be slips, then split or left out', async () => {
  const text = 'Language,A,Order,B\na,1,SOV,0\nb,0,SVO,2\nc,1,,1';
  await expect(read(text)).rejects.toThrow('Line 3, language "b", parameter "B": "2" is neither yes nor no');
  expect(spell(await read(text, { multistate: 'omit' }))).toBe('a +; b -; c +');
  const split = await read(text, { multistate: 'split' });
  expect(split.parameters.map(({ label }) => label).join(' ')).toBe('A Order=SOV Order=SVO B=0 B=1 B=2');
  expect(spell(split)).toBe('a ++-+--; b --+--+; c +??-+-');
});

test.each([
  ['words among signs', ',A,Order,B\na,+,SOV,-\nb,-,SVO,0\nc,+,SOV,+', 'A Order Order B'],
  [
    'only words',
    'Language,Order,Adposition\na,SOV,after\nb,SVO,before\nc,SOV,after',
    'Order Order Adposition Adposition',
  ],
  [
    'only words, by column',
    'Feature,a,b,c\nOrder,SOV,SVO,SOV\nAdposition,after,before,after',
    'Order Order Adposition Adposition',
  ],
  ['numbers from 1', 'Language,81A,85A\na,1,2\nb,2,2\nc,3,1', '81A 81A 81A 85A 85A'],
  ['a row of words', 'Parameter,a,b,c\nP1,1,0,1\nP2,head first,head last,head last\nP3,0,0,1', 'P1 P2 P2 P3'],
])('a feature with several states needs no flag: %s', async (_, text, features) => {
  const { parameters } = await read(text);
  expect(parameters.map(({ label, feature }) => feature ?? label).join(' ')).toBe(features);
});

test.each([
  [',A,B\na,1,0\nb,9,0\nc,0,9', '"9" is neither yes nor no'],
  [',A,B\na,1,0\nb,1,Maybe\nc,0,1', '"Maybe" is neither yes nor no'],
  [',A,B,C\na,ja,nein,ja\nb,ja,ja,nein\nc,nein,ja,ja', '"ja" is neither yes nor no'],
  [',A,B,C\na,x,,x\nb,x,x,\nc,,x,x', '"x" is neither yes nor no'],
  [',A,B,C\na,+,-,0\nb,+,*,-', 'Line 3, language "b", parameter "B": "*" has no meaning'],
  ['a,+,x,0\nb,+,-,-', 'Line 1, language "a", parameter "P2": "x" is neither yes nor no'],
  ['a,1,0,-\nb,1,1,0', '"-" has no meaning'],
  [',A,B,C\na,+,-,0\nb,+,-\nc,+,+,+', 'Line 3: the row "b" has 2 values, but there are 3 columns'],
  ['a,+,-\nb,+,-,0\nc,+,+', 'Line 2: the row "b" has 3 values'],
  ['a,+,-\nb,+,0\na,-,-', 'Line 3: two languages are both called "a"'],
  ['Label,Implication,a,b\nA,+B,+,+\nB,+A,+,+', 'circular: A needs B needs A'],
  ['Label,Implication,a,b\nA,,+,+\nB,+Z,+,+', 'The implication of "B": There is no parameter "Z"'],
  [
    '#NEXUS\nbegin data; dimensions ntax=2 nchar=3; matrix\na 10\nb 011\n; end;',
    'Line 3: the row "a" has 2 values',
  ],
  ['Some prose, with a comma.\nAnd more.', 'no rows of values'],
])('refuses %j', (text, message) => expect(read(text)).rejects.toThrow(message));

test.each(['csv', 'xlsx', 'nex'])('a table exported as %s reads back the same', async (format) => {
  const tables = fc.oneof(
    arbitraryTable(fc.constantFrom(1, 0, 0.5, null)),
    arbitraryTable(fc.constantFrom(1, 0, 0.25, 0.5, null)),
  );
  await fc.assert(
    fc.asyncProperty(tables, async (table) => {
      expect(await read(await tableFile({ table, format }), {}, `table.${format}`)).toMatchObject(table);
    }),
    { numRuns: 40 },
  );
});

test('xlsx keeps implications, notes and facts, and names stay text', async () => {
  const facts = {
    name: 'Čeština',
    iso: 'ces',
    glottocode: null,
    latitude: 49.9,
    longitude: 15.1,
    family: null,
  };
  const table = {
    parameters: [
      { label: 'A', name: '=1+1', condition: '' },
      { label: 'B', name: '', condition: '+A' },
    ],
    languages: [
      { label: '=cz', facts, values: [1, 0], notes: [null, { source: 'p. 3', comment: '@x' }] },
      { label: 'b', values: [0, 0.5] },
    ],
  };
  expect(await read(await tableFile({ table, format: 'xlsx' }), {}, 't.xlsx')).toMatchObject(table);
  expect(Buffer.from(tableFile({ table, format: 'csv' })).toString()).not.toMatch(/,"?(=|\+A)/);
});

describe.skipIf(noData())('published tables', () => {
  test.each([
    ['syntax/ceolin2020/table.txt', 69, 94, [1386, 2175, 2925, 0]],
    ['syntax/ceolin2020/table_labels.txt', 69, 94, [1386, 2175, 2925, 0]],
    ['syntax/ceolin2020/table.nex', 69, 94, [1386, 2175, 2925, 0]],
    ['syntax/ceolin2020/FigS1.tsv', 69, 94, [1386, 2175, 2925, 0]],
    ['syntax/ceolin2021/table.txt', 58, 94, [1197, 1721, 2534, 0]],
    ['cldf/hindukush', 59, 80, [2356, 2253, 0, 111]],
    ['cldf/grambank-wide/grambank_data.csv', 2467, 196, [118176, 251675, 0, 113681]],
  ])('%s', async (file, languages, parameters, cells) => {
    const table = await tableAt(data(file));
    expect([table.languages.length, table.parameters.length, counts(table)]).toEqual([
      languages,
      parameters,
      cells,
    ]);
  });

  test('neither of the two breaks an implication, and they have 14 and 11 identical pairs', async () => {
    const tables = [
      await tableAt(data('syntax/ceolin2020/FigS1.tsv'), {
        languages: data('syntax/ceolin2020/TableS1.csv'),
      }),
      await tableAt(data('syntax/ceolin2021/table.txt'), {
        parameters: data('syntax/derived/ceolin2021_parameters.tsv'),
        languages: data('syntax/ceolin2021/TableS1.csv'),
      }),
    ];
    const facts = tables.map((table) => {
      const { violationCount, identical } = audit(table);
      const pairs = identical.reduce((total, { length }) => total + (length * (length - 1)) / 2, 0);
      return [table.parameters.filter(({ condition }) => condition).length, violationCount, pairs];
    });
    expect(facts).toEqual([
      [82, 0, 14],
      [81, 0, 11],
    ]);
    const factsOf = (wanted) => tables[0].languages.find(({ label }) => label === wanted).facts;
    expect(factsOf('SCa')).toMatchObject({ name: 'Calabrese Southern', glottocode: 'sout2616' });
    expect(factsOf('Mal').latitude).toBeLessThan(0);
  });

  test('multistate data is never taken for binary', async () => {
    for (const file of [
      'syntax/hartmann2024/full.nex',
      'cldf/hueblerstability',
      'phylo/dendropy/apternodus.chars.interleaved.nexus',
    ]) {
      expect((await tableAt(data(file))).parameters.some(({ feature }) => feature)).toBe(true);
    }
    expect(
      (await tableAt(data('syntax/hartmann2024/full.nex'), { multistate: 'split' })).languages,
    ).toHaveLength(121);
    const all = await tableAt(data('cldf/hueblerstability'), {
      symbols: [
        ['2', 'undefined'],
        ['3', 'undefined'],
      ],
    });
    expect(counts(all)).toEqual([4141, 7875, 52 + 9, 1724 + 59]);
    expect(all.languages[0]).toMatchObject({
      facts: { name: 'Kalmyk' },
      notes: { 0: { source: 'hh:s:Blasing:Kalmuck[229-246]' } },
    });
  });

  test('a zipped CLDF dataset is its folder', async () => {
    const folder = data('cldf/hindukush');
    const zip = zipSync(
      Object.fromEntries(
        readdirSync(folder).map((name) => [`set/cldf/${name}`, readFileSync(`${folder}/${name}`)]),
      ),
    );
    expect(await read(zip, {}, 'set.zip')).toEqual(await tableAt(folder));
  });
});
