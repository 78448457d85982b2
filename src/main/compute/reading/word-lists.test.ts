import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { distancesOfList, readWords, wordSet } from '../../../../test/word-sets.ts';
import { workbook } from '../../export/table-files.ts';
import { wordListFile } from '../../export/word-list-files.ts';

/** As `listOf` takes it, under the concepts. */
const written = ({ concepts, languages }) => ({
  concepts: concepts.map(({ label }) => label).join(' '),
  ...Object.fromEntries(
    languages.map(({ label, cells }) => [
      label,
      cells
        .map(
          (forms) =>
            forms
              .map(({ text, sets, loan }) => text + (sets ? `/${sets.join('+')}` : '') + (loan ? '*' : ''))
              .join() || '-',
        )
        .join(' '),
    ]),
  ),
});
const read = async (content, choices) => written((await readWords(content, choices)).list);
const lines = (...rows) => rows.join('\n');
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

const PLAIN = { concepts: 'hand long name', Aru: 'lima na,mano ŋaran', Beli: 'rima - asa*' };
const JUDGED = { concepts: 'hand long name', Aru: 'lima/1 na/2,mano/3 ŋaran/4', Beli: 'rima/1 - asa/5*' };

test.each([
  ['clean', lines('Concept,Aru,Beli', 'hand,lima,rima', 'long,"na, mano",', 'name,ŋaran,asa (loan)')],
  [
    'with a title, numbers, notes, a section and a footer',
    lines(
      'Survey of the coast;;;;',
      'Collected in 2019',
      '',
      'No.;English;Spanish gloss;Aru;Aru notes;Beli;Remarks',
      '1;hand;mano;/lima/;also arm;[rima];',
      ';Qualities',
      '2;long;largo;na (of time) / mano;;—;ask again',
      '3;name;nombre;ŋaran;;asa < Malay;',
      ';Source: field notes',
    ),
  ],
  [
    'with no heading in the corner',
    lines('\tAru\tBeli', 'hand\tlima\trima', 'long\tna ~ mano\t?', 'name\tŋaran\tasa (LW)'),
  ],
  [
    'with a synonym on a row of its own',
    lines('Gloss,Aru,Beli', 'hand,lima,rima', 'long,na,n/a', ',mano,', 'name,ŋaran,asa (borrowed)'),
  ],
  [
    'turned',
    lines(
      'Site,Region,Lat,Long,hand,long,name,Notes',
      'Aru,North Coast,-6.1,134.5,lima,"na; mano",ŋaran,old speaker',
      'Beli,South,-3,142,rima,-,asa (loan),',
    ),
  ],
  [
    'turned, with no heading in the corner',
    lines(',hand,long,name', 'Aru,lima,na/mano,ŋaran', 'Beli,rima,NA,asa (loan)'),
  ],
  [
    'with a row for each form',
    lines(
      'My list',
      'Village,Meaning,Form (IPA),Loan?,Notes',
      'Aru,hand,lima,,',
      'Aru,long,"na, mano",no,',
      'Aru,name,ŋaran,,',
      'Beli,hand,rima,,',
      'Beli,long,-,,',
      'Beli,name,asa,Malay,heard once',
    ),
  ],
  [
    'with its concepts last',
    lines('Aru,Beli,Concept', 'lima,rima,hand', 'na/mano,,long', 'ŋaran,asa (loan),name'),
  ],
  [
    'turned, with its sites last',
    lines('hand,long,name,Site', 'lima,na/mano,ŋaran,Aru', 'rima,,asa (loan),Beli'),
  ],
  [
    'with names typed in several ways',
    lines(
      'Site,Gloss,Word',
      'Aru,hand,lima',
      'Aru,long,na/mano',
      'ARU,name,ŋaran',
      'Beli,hand.,rima',
      'Beli,name,asa (loan)',
    ),
  ],
  [
    'as R writes it',
    lines('"Aru" "Beli"', '"hand" "lima" "rima"', '"long" "na, mano" NA', '"name" "ŋaran" "asa (loan)"'),
  ],
])('a sheet %s', async (_, text) => expect(await read(text)).toEqual(PLAIN));

test.each([
  [
    'in columns of their own',
    lines(
      'Word,Aru,Aru #,Beli,Beli cognates,Beli loan',
      'hand,lima,1,rima,1,no',
      'long,"na, mano","2, 3",,0,',
      'name,ŋaran,4,asa,5,yes',
    ),
  ],
  [
    'under merged headings',
    lines('Concept,Aru,,Beli,', 'hand,lima,1,rima,1', 'long,"na, mano","2, 3",,', 'name,ŋaran,4,asa,-5'),
  ],
  [
    'in a turned sheet',
    lines(
      'Language,hand,hand set,long,long set,name,name set',
      'Aru,lima,1,na/mano,2/3,ŋaran,4',
      'Beli,rima,1,,,asa,-5',
    ),
  ],
  ...[
    ['before the forms that they name', 'Concept,Aru cog,Aru,Beli cog,Beli'],
    ['before each column of forms', 'Concept,Cognate,Aru,Cognate,Beli'],
    ['first under two rows of headings', ',Aru,,Beli,\nConcept,Set,Form,Set,Form'],
  ].map(([where, header]) => [
    where,
    lines(header, 'hand,1,lima,1,rima', 'long,"2, 3","na, mano",,', 'name,4,ŋaran,-5,asa'),
  ]),
  [
    'in a block of their own',
    lines(
      'Concept,Aru,Beli,Set (Beli),Set (Aru)',
      'hand,lima,rima,1,1',
      'long,na/mano,,,2 3',
      'name,ŋaran,asa,-5,4',
    ),
  ],
  [
    'with the concepts last',
    lines(
      'Aru,Aru cog,Beli,Beli cog,Concept',
      'lima,1,rima,1,hand',
      'na/mano,2/3,,,long',
      'ŋaran,4,asa,-5,name',
    ),
  ],
  [
    'under two rows of headings, beside a spelling',
    lines(
      'Concept,Aru,,,Beli,,',
      ',Spelling,IPA,Set,Spelling,IPA,Set',
      'hand,leema,lima,1,reema,rima,1',
      'long,nah,"na, mano","2, 3",,,',
      'name,ngaran,ŋaran,4,assa,asa,-5',
    ),
  ],
  [
    'as a spreadsheet and a doubter left them',
    lines(
      'Concept,Aru,Aru cog,Beli,Beli cog',
      'hand,lima,１,rima,1?',
      'long,na/mano,2.3,#NAME?,7',
      'name,ŋaran,4,asa,-5',
    ),
  ],
  [
    'before the forms in their cells',
    lines('Concept,Aru,Beli', 'hand,1 lima,1 rima', 'long,"2 na, 3 mano",', 'name,4 ŋaran,5 asa (loan)'),
  ],
  [
    'in brackets',
    lines(
      'Concept\tAru\tBeli',
      'hand\tlima (1)\trima [1]',
      'long\tna (2), mano (3)\t',
      'name\tŋaran (4)\tasa (5) (loan)',
    ),
  ],
  [
    'as LingPy has them',
    lines(
      '@author: me',
      '# Wordlist',
      'ID\tTaxon\tGloss\tIPA\tCogID',
      '#',
      '1\tAru\thand\tlima\t1',
      '2\tBeli\thand\trima\t1',
      '#3\tBeli\tlong\told\t9',
      '4\tAru\tlong\tna\t2',
      '5\tAru\tlong\tmano\t3',
      '',
      '6\tAru\tname\tŋaran\t4',
      '7\tBeli\tname\tasa\t-5',
    ),
  ],
])('cognate sets %s', async (_, text) => expect(await read(text)).toEqual(JUDGED));

test.each([
  ['na/mano', 'a, b', 'na/a,mano/b'],
  ['na/mano', '1a, 2b', 'na/1a,mano/2b'],
  ['na/mano', '1, ?', 'na/1,mano'],
  ['na', '1,001', 'na/1001'],
  ['na', '1.2', 'na/1.2'],
  ['na', 'PAn *na', 'na/PAn *na'],
  ['na', '#REF!', 'na'],
  ['na', 'n/a', 'na'],
])('%s with the sets %s', async (forms, sets, cell) =>
  expect(
    (await read(`Site,Concept,Form,Set\nAru,long,${forms},"${sets}"\nAru,hand,lima,1\nBeli,hand,rima,1`)).Aru,
  ).toBe(`${cell} lima/1`),
);

test('many columns of sets are told of once', async () => {
  const { reading } = await readWords(lines('Concept,Aru,Aru cog,Beli,Beli cog', 'hand,lima,1,rima,1'));
  expect(reading).toContain(
    'Took labels from column 1 ("Concept"), cognate sets from columns 3, 5, headings from row 1.',
  );
});

test('places may be in degrees, minutes and seconds, and a date is no concept', async () => {
  const sites = (latitude) =>
    lines(
      'Site\tLat\tLong\tDate\thand',
      `Aru\t${latitude}\t134°30′E\t2019-03-01\tlima`,
      'Beli\t-0°45′\tW 3,5\t2019-03-02\trima',
    );
  const { list } = await readWords(sites(`6° 7' 30" S`));
  expect(list.concepts).toEqual([{ label: 'hand' }]);
  expect(list.languages.map(({ facts }) => [facts.latitude, facts.longitude])).toEqual([
    [-6.125, 134.5],
    [-0.75, -3.5],
  ]);
  for (const wrong of ['6°70′S', '6° E'])
    await expect(readWords(sites(wrong))).rejects.toThrow('is not a number of degrees');
});

test('concepts may be called what headings are', async () => {
  const concepts = 'hand word meaning source village long speaker';
  const german = 'hant vort zin kvelə dorf laŋ ʃpreçər';
  const rows = [
    ['Language', concepts],
    ['English', concepts],
    ['German', german],
  ].map((row) => row.join(' ').split(' '));
  for (const grid of [
    rows,
    rows[0].map((_, k) => rows.map((row) => row[k])).with(0, ['Concept', 'English', 'German']),
  ])
    expect(await read(lines(...grid))).toEqual({ concepts, English: concepts, German: german });
});

test('a sheet of sets alone, and a concept that occurs twice', async () => {
  expect(await read(lines('Concept,Aru,Beli', 'fly,A,A', 'fly,"A,B",?', 'dog,A,B'))).toEqual({
    concepts: 'fly fly (2) dog',
    Aru: '/A /A,/B /A',
    Beli: '/A - /B',
  });
});

test('the reading names what was left out, places come along, and the user can overrule it', async () => {
  const text = lines(
    'Title',
    'Concept,Aru,Beli,Notes',
    'Latitude,-6.1,-3,',
    'Longitude,134.5,142,',
    'hand,lima (arm),ri/ma,lim',
    'dog,asu,?,gau',
  );
  const { list, reading } = await readWords(text);
  expect(list.languages[0].facts).toMatchObject({ latitude: -6.1, longitude: 134.5 });
  expect(reading.join(' ')).toMatch(
    /2 languages, 2 concepts and 4 forms in spelling.*"\?" \(1\).*"arm".*column 4 \("Notes"\).*row 1/,
  );
  const choices = {
    columns: [
      ['Notes', 'values'],
      [2, 'omit'],
    ],
    rows: [['dog', 'omit']],
    separators: ',',
  };
  expect(await read(text, choices)).toEqual({ concepts: 'hand', Beli: 'ri/ma', Notes: 'lim' });
});

test.each([
  ['spelling', 'hand,mano'],
  ['ipa', 'hænd,maːno'],
  ['segmented', 'h æ n d,m aː n o'],
])('forms in %s are known by their look', async (notation, row) => {
  expect((await readWords(`Concept,Aru,Beli\nhand,${row}`)).list.notation).toBe(notation);
});

test("a workbook's page of notes is passed over", async () => {
  const sheets = {
    About: [['Read me'], ['Made by', 'us']],
    Words: [
      ['Concept', 'Aru', 'Beli'],
      ['hand', 'lima', 'rima'],
      ['long', 'na\nmano', ''],
      ['name', 'ŋaran', 'asa (loan)'],
    ],
  };
  expect(await read(await workbook(sheets))).toEqual(PLAIN);
});

const CLDF = {
  'cldf/forms.csv': lines(
    'ID,Language_ID,Parameter_ID,Form,Segments',
    'a,Aru,1,lima,l i m a',
    'b,Aru,2,na,n a',
    'c,Aru,2,mano,',
    'd,Aru,3,ŋaran,ŋ a r a n',
    'e,Beli,1,rima,r i m a',
    'f,Beli,3,asa,a s a',
  ),
  'cldf/parameters.csv': lines('ID,Name', '1,hand', '2,long', '3,name'),
  'cldf/cognates.csv': lines(
    'ID,Form_ID,Cognateset_ID',
    '1,a,1',
    '2,b,2',
    '3,c,3',
    '4,d,4',
    '5,e,1',
    '6,f,5',
    '7,f,',
  ),
  'cldf/borrowings.csv': lines('ID,Target_Form_ID', '1,f'),
};

test('a zipped CLDF Wordlist, with a gzipped table', async () => {
  const { 'cldf/cognates.csv': cognates, ...rest } = CLDF;
  expect(await read(zip(CLDF))).toEqual(JUDGED);
  expect(await read(zip({ ...rest, 'cldf/cognates.csv.gz': gzipSync(cognates) }))).toEqual(JUDGED);
});

const ASJP = [
  '(I4,20X,10A1)',
  '   1                    I',
  '  48                    hand',
  '',
  'ARU{An.X|Austronesian,Y}',
  ' 1   -6.10  134.50         330         aru',
];

test('an ASJP file, whose further concepts are kept and left out', async () => {
  const { list } = await readWords(
    Buffer.from(lines(...ASJP, '1 yo\taku, %saya // caf\xe9, x', '048   hand\tXXX', '4 this\tini'), 'latin1'),
  );
  expect(written(list)).toEqual({ concepts: 'I hand this', ARU: 'aku,saya* - ini' });
  expect(list.concepts.map(({ excluded }) => excluded)).toEqual([undefined, undefined, true]);
  expect(list.languages[0].facts).toMatchObject({
    name: 'Aru',
    iso: 'aru',
    latitude: -6.1,
    longitude: 134.5,
    family: 'Austronesian',
  });
});

test.each([
  ['', 'The file is empty'],
  ['Just a sentence.', 'not a word list'],
  [lines(',a,b', 'c,ka,ko', 'd,ki,ku'), 'Nothing says whether its languages are in the rows or the columns'],
  [lines('Concept,Aru,Aru', 'hand,a,b'), '"Aru" is in columns 2 and 3'],
  [lines('Concept,Aru,Beli', `hand,ab,${'a'.repeat(251)}`), /Line 2, column 3: .* more than 250 characters/],
  [lines('Concept\tAru\tBeli', `hand\tab\t${'a,'.repeat(101)}`), /Line 2, column 3: .* more than 100 forms/],
  [lines('Language,Concept,Form', 'Aru,hand,lima', 'Aru,,na'), 'Line 3 has no concept'],
  [lines('Language,Concept,Form', 'Aru,long,na, mano'), 'Line 2 has more cells than there are headings'],
  [
    lines('Concept,Aru,Beli', 'hand,lima,rima', 'long,na, mano,naru'),
    'Line 3 has more cells than there are headings',
  ],
  [lines('Language,P1,P2', 'Aru,+,-', 'Beli,0,+'), 'Import it as a table'],
  [lines('Site,Latitude,hand', 'Aru,96,lima'), /row 2 .* latitude of "Aru"/],
  [
    lines('Language,Concept,Form', ...Array.from({ length: 5001 }, (_, k) => `L${k},hand,a`)),
    'more than 5,000 languages',
  ],
  [lines(...ASJP, '1 I\taku', 'hand lima'), 'Line 8, "hand lima", is neither'],
  [
    zip({ ...CLDF, 'cldf/cognates.csv': 'ID,Form_ID,Cognateset_ID\n1,z,1' }),
    'cognates.csv, line 2: there is no form "z"',
  ],
  [
    zip({ ...CLDF, 'cldf/parameters.csv': 'ID,Name\n1,hand' }),
    'forms.csv, line 3: the concept "2" is not in',
  ],
])('bad input %# gets its place and cause', (content, message) =>
  expect(readWords(content)).rejects.toThrow(message),
);

test.each(['tsv', 'csv', 'xlsx'])('an export as %s reads back as the same list', async (format) => {
  const { list } = await readWords(zip(CLDF));
  list.languages[0].cells[0][0] = { text: '=li, "ma"', segments: 'l i + m á/a', sets: ['a b', '1'] };
  const again = (await readWords(await wordListFile({ list, format }))).list;
  expect(again.languages.map(({ cells }) => cells)).toEqual(list.languages.map(({ cells }) => cells));
});

describe.skipIf(noData())('published lists', () => {
  test.each([
    ['KSL.csv', 'kesslersignificance', 1600, 131],
    ['D_test_Bahnaric-200-24.tsv', 'sidwellbahnaric', 4546, undefined],
  ])('%s has the cognates of its CLDF edition', async (file, name, count, loans) => {
    const { list } = await readWords(readFileSync(data(`wordlists/lingpy-tsv/${file}`)));
    const forms = list.languages.flatMap(({ cells }) => cells.flat());
    expect(forms).toHaveLength(count);
    if (loans) expect(forms.filter(({ loan }) => loan)).toHaveLength(loans);
    const sorted = async (one) => (await distancesOfList(one)).values.sort();
    expect(await sorted(list)).toEqual(await sorted(await wordSet(name)));
  });
});
