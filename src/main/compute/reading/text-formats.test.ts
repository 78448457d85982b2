import { join } from 'node:path';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import {
  CASES,
  docx,
  ENGLISH,
  FINNISH,
  importFiles,
  importPath,
  paragraph,
} from '../../../../test/text-import.ts';

const each = (line, between = '\n') => FINNISH.map((fi, k) => line(fi, ENGLISH[k], k + 1)).join(between);
const COMMAS = FINNISH.map((sentence) => sentence.replace(' ', ', '));
const workbook = (sheets) =>
  writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const only = ({ sentences, refusal }) => refusal ?? Object.values(sentences).flat();

describe('the sample files', () => {
  test.each([
    ['markup.xml'],
    ['records.jsonl'],
    ['stray-nul.txt'],
    ['bilingual.txt', { column: '2' }],
    ['tatoeba-pairs.tsv', { column: '2' }],
    ['comma-title.txt', {}, 61, 2770 + 'Transcriptionnorthvillage'.length],
  ])('%s with %j', async (name, choices = {}, sentences = 60, letters = 2770) => {
    const { corpora } = await importPath(join(CASES, name), name, choices);
    expect(corpora).toMatchObject([{ counts: { sentences, letters } }]);
  });

  test.each([
    ['bilingual.txt', 'column 1, column 2'],
    ['tatoeba-pairs.tsv', 'column 2, column 4'],
  ])('%s is asked about', async (name, columns) => {
    expect((await importPath(join(CASES, name), name)).refusal).toContain(`more than one place: ${columns}`);
  });
});

test.each([
  ['R, write.csv', 'a.csv', `"","x"\n${each((fi, _, k) => `"${k}","${fi}"`)}`],
  ['R, write.csv into .txt', 'a.txt', `"","x"\n${each((fi, _, k) => `"${k}","${fi}"`)}`],
  ['R, write.csv2', 'a.csv', `"";"n";"utterance"\n${each((fi, _, k) => `"${k}";${k},5;"${fi}"`)}`],
  [
    'R, with a speaker of four letters',
    'a.csv',
    `"","who","said"\n${each((fi, _, k) => `"${k}","Matt","${fi}"`)}`,
  ],
  ['R, with NA', 'a.csv', `"","text"\n${each((fi, _, k) => `"${k}","${fi}"\n"${k}.1",NA`)}`],
  ['R, write.table', 'a.txt', `"gloss" "text"\n${each((fi, en, k) => `"${k}" "${en}" "${fi}"`)}`],
  ['R, write.table of a vector', 'a.txt', `"x"\n${each((fi, _, k) => `"${k}" "${fi}"`)}`],
  ['R, with no row names', 'a.txt', `"x"\n${each((fi) => `"${fi}"`)}`],
  ['R, with tabs', 'a.tsv', `"gloss"\t"text"\n${each((fi, en, k) => `"${k}"\t"${en}"\t"${fi}"`)}`],
  ['R, a vector with tabs', 'a.txt', `"x"\n${each((fi, _, k) => `"${k}"\t"${fi}"`)}`],
  ['R, unquoted', 'a.tsv', `gloss\ttext\n${each((fi, en, k) => `${k}\t${en}\t${fi}`)}`],
  ['pandas, to_csv', 'a.csv', `,id,sentence\n${each((fi, _, k) => `${k - 1},s${k},${fi}`)}`],
  ['pandas, a series', 'a.csv', `,0\n${each((fi, _, k) => `${k - 1},${fi}`)}`],
  ['pandas, a series with no index', 'a.csv', `0\n${each((fi) => fi)}`],
  [
    'pandas, to_json',
    'a.json',
    JSON.stringify({ id: { ...FINNISH.map((_, k) => k) }, text: { ...FINNISH } }),
  ],
  [
    'Excel, CSV',
    'a.csv',
    `\ufeffsep=;\r\nTitle;;\r\n;;\r\nNr;Lause;\r\n${each((fi, _, k) => `${k};${fi};`, '\r\n')}`,
  ],
  [
    'Excel, Unicode text',
    'a.txt',
    Buffer.from(`\ufeffNr\tLause\r\n${each((fi, _, k) => `${k}\t${fi}`, '\r\n')}`, 'utf16le'),
  ],
  ['one column with no heading', 'a.csv', each((fi) => fi)],
  ['verses', 'a.txt', each((fi, _, k) => `GEN 1:${k}\t${fi}`)],
  ['speakers', 'a.txt', each((fi, _, k) => `${['Anna', 'Pekka'][k % 2]}\t00:${k}\t${fi}`)],
  ['a NUL on every line, and padding', 'a.txt', each((fi) => `${fi}\0`) + '\0'.repeat(500)],
  ['one source on every row', 'a.txt', each((fi) => `${fi}\tA book of tales, part one.`)],
  ['indented lines', 'a.txt', each((fi) => `\t${fi}`)],
  ['NULs', 'a.txt', each((fi, _, k) => (k % 20 ? fi : `\0${fi.replace(' ', '\0 ')}`))],
  [
    'JSON Lines under another key',
    'a.txt',
    each((fi, _, k) => JSON.stringify({ url: `http://a.fi/${k}`, meta: { k }, content: fi })),
  ],
  ['JSON Lines of strings', 'a.jsonl', each((fi) => JSON.stringify(fi))],
  ['JSON Lines of documents', 'a.jsonl', JSON.stringify({ title: 'A title', text: FINNISH.join('\n') })],
  ['JSON Lines of tokens', 'a.ndjson', each((fi) => JSON.stringify({ tokens: fi.split(' ') }))],
  ['JSON Lines, cut short', 'a.jsonl', `${each((text) => JSON.stringify({ text }))}\n{"text": "Puu`],
  ['JSON', 'a.json', JSON.stringify({ version: 'one', data: FINNISH.map((text) => ({ text })) }, null, 1)],
  [
    'JSON under the name of JSON Lines',
    'a.jsonl',
    JSON.stringify(
      FINNISH.map((text) => ({ text })),
      null,
      1,
    ),
  ],
  ['JSON, a list of strings', 'a.json', JSON.stringify(FINNISH)],
  [
    'TEI',
    'a.xml',
    `<?xml version="1.0"?><!DOCTYPE TEI [<!ENTITY dot ".">]><TEI><teiHeader><title>A title</title></teiHeader><text xml:lang="fi"><body><!-- a comment -->
    <p>${each(
      (fi) =>
        fi
          .replace(/^\w+/, '<unknown>$&</unknown>')
          .replace(/ (\w)(\w+)/, ' <hi>$1</hi>$2<note>A note.</note>')
          .replace(/(\w+)\.$/, '<choice><sic>xx</sic><corr>$1</corr></choice>&dot;'),
      '\n<lb/>',
    )}</p></body></text></TEI>`,
  ],
  [
    'XML of words, on one line',
    'a.txt',
    `<?xml version="1.0"?><c>${each((fi) => `<s>${fi.replace(/(\w+) ?/g, '<w pos="N">$1</w>')}</s>`, '')}</c>`,
  ],
  [
    'XML of records',
    'a.xml',
    `<rows>${each((fi, _, k) => `<row><id>s${k}</id><who>Anna</who><form><![CDATA[${fi}]]></form></row>`)}</rows>`,
  ],
  ['tags with no root', 'a.txt', `<doc id="1" title="A title">\n${each((fi) => fi)}\n</doc>`],
  [
    'HTML',
    'a.htm',
    `<!DOCTYPE html><head><title>A title</title><style>p { color: red }</style></head><nav><a>Home</a></nav><script>if (a < b) go()</script>
    <p>${each((fi) => fi.replace(' ', '&nbsp;').replace('a', '<b>&#97;</b>'), '<br>')}<footer>All rights</footer>`,
  ],
  [
    'Word',
    'a.docx',
    docx(
      `${paragraph(FINNISH.slice(0, 30).join(' ')).replace('</w:p>', '<w:r><w:footnoteReference w:id="2"/></w:r></w:p>')}${FINNISH.slice(30).map(paragraph).join('')}`,
      'A note.',
    ),
  ],
  [
    'HTML inside XML',
    'a.xml',
    `<rss>${each((fi) => `<post><![CDATA[<p class="a">${fi}</p>]]></post>`)}</rss>`,
  ],
  ['lines with entities', 'a.txt', each((fi) => fi.replace('a', '&#97;').replace(' ', '&nbsp;'))],
  [
    'HTML in a column',
    'a.tsv',
    `id\tbody\n${each((fi, _, k) => `${k}\t${fi.replace(/ (\w+)/, ' <em>$1</em>')}<br>`)}`,
  ],
  ['HTML in records', 'a.jsonl', each((fi) => JSON.stringify({ text: `<p>${fi}</p>` }))],
  [
    'SubRip',
    'a.txt',
    each((fi, _, k) => `${k}\n00:00:01,000 --> 00:00:02,000\n<i>${fi.replace(' ', '\n')}</i>\n`),
  ],
  [
    'WebVTT',
    'a.vtt',
    `WEBVTT\n\nNOTE by Anna\n\n${each((fi, _, k) => `cue-${k}\n00:01.000 --> 00:02.000 align:start\n<v Anna>${fi}\n`)}`,
  ],
  [
    'USFM',
    'a.sfm',
    `\\id MAT A draft\n\\c 1\n\\s1 A heading\n\\p\n${each((fi, en, k) => `\\${k % 5 ? `v ${k}` : 'q1'} ${fi.replace(/^\w+/, '\\w $&|lemma="x"\\w*')}\\f + \\ft ${en}\\f*`)}`,
  ],
  [
    'a short TextGrid',
    'a.TextGrid',
    `File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n9\n<exists>\n1\n"IntervalTier"\n"Anna"\n${each((fi) => `0\n1\n""\n1\n2\n"${fi.replace(' ', '\n')}"`)}`,
  ],
  ["one tier of ELAN's export", 'a.txt', each((fi, _, k) => `tx\t\t${k}.1\t${k}.9\t0.8\t${fi}`)],
  [
    'a workbook with a sheet of notes',
    'a.xlsx',
    workbook({ About: [['Read me']], Data: [[null, 'x'], ...FINNISH.map((fi, k) => [k, fi])] }),
  ],
])('%s gives its sentences and nothing else', async (_, name, content) => {
  expect(only(await importFiles({ [name]: await content }))).toEqual(FINNISH);
});

test.each([
  ['a.txt', 'Transcription, north village, 1998'],
  ['a.txt', 'Text, 1998'],
  ['a.txt', 'Notes, text'],
  ['a.txt', 'Texts;sentences;stories'],
  ['a.txt', 'Text,1998'],
  ['a.csv', 'Transcription, north village, spring of 1998'],
])('prose in %s is not cut at its commas under the title %s', async (name, title) => {
  expect(only(await importFiles({ [name]: [title, ...COMMAS].join('\n') }))).toEqual([title, ...COMMAS]);
});

test.each([
  ['id,text', (sentence, k) => `${k},${sentence}`],
  ['id, text', (sentence, k) => `${k}, ${sentence}`],
  ['sentence', (sentence) => sentence],
])('unquoted commas under %s stay in their sentences', async (header, row) => {
  expect(only(await importFiles({ 'a.csv': [header, ...COMMAS.map(row)].join('\n') }))).toEqual(COMMAS);
});

test('prose with a semicolon in every line is not cut there', async () => {
  const lines = FINNISH.map((sentence) => sentence.replace(' ', '; '));
  expect(only(await importFiles({ 'a.txt': lines.join('\n') }))).toEqual(lines);
});

test('quotation marks that nothing escapes swallow no rows', async () => {
  const quoted = FINNISH.map((fi, k) => [`"${fi}`, fi, `${fi}"`, `"Ja" ${fi}`][k % 4]);
  const content = `n\ttext\tnote\n${quoted.map((text, k) => `${k}\t${text}\tx`).join('\n')}`;
  expect(only(await importFiles({ 'a.tsv': content }))).toEqual(quoted);
});

test('whatever a CSV writer is given comes back', async () => {
  const cell = fc.array(fc.constantFrom('ab', '"', ',', ';', '\t', '\n', ' ', '\\'), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(cell, { minLength: 1, maxLength: 8 }),
      fc.constantFrom(',', ';', '\t'),
      async (cells, delimiter) => {
        const texts = [...FINNISH, ...cells.map((parts) => `x${parts.join('')}`)];
        const content = Papa.unparse([['id', 'text', 'n'], ...texts.map((text, k) => [k, text, 1])], {
          delimiter,
        });
        expect(only(await importFiles({ 'a.csv': content }))).toEqual(
          texts.map((text) => text.replaceAll('\n', ' ').trim()),
        );
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

const cells = (tag, ...texts) => texts.map((text) => `<${tag}>${text}</${tag}>`).join('');

test.each([
  ['tabs', 'a.txt', each((fi, en) => `${en}\t${fi}`), '2'],
  [
    'tabs under a title and headings',
    'a.txt',
    `My pairs\nEnglish\tSuomi\n${each((fi, en) => `${en}\t${fi}`)}`,
    'suomi',
  ],
  ['bars', 'a.txt', each((fi, en) => `${en} ||| ${fi}`), '2'],
  ['a CSV file with spaces', 'a.csv', each((fi, en) => `${en}, ${fi}`), '2'],
  ['some of the lines', 'a.txt', each((fi, en, k) => (k % 3 ? fi : `${fi}\t${en}`)), '1'],
  [
    'Toolbox',
    'a.txt',
    each((fi, en, k) => `\\ref ${k}\n\\tx ${fi.replace(' ', '\n')}\n\\ft ${en}\n`),
    '\\tx',
  ],
  [
    'most of the lines, but not the first',
    'a.txt',
    each((fi, en, k) => (k % 4 === 1 ? fi : `${fi}\t${en}`)),
    '1',
  ],
  ['tabs in Word', 'a.docx', docx(each((fi, en) => paragraph(`${fi}</w:t><w:tab/><w:t>${en}`))), '1'],
  [
    "ELAN's export",
    'a.txt',
    [ENGLISH, FINNISH]
      .flatMap((texts, tier) => texts.map((text) => `t${tier}@A\tAnna\t00:00:01.000\t00:00:02.000\t${text}`))
      .join('\n'),
    '2',
  ],
  [
    'a TextGrid',
    'a.txt',
    `File type = "ooTextFile"\nObject class = "TextGrid"\n${[ENGLISH, FINNISH].map((texts, k) => `class = "IntervalTier"\nname = "t${k}"\n${texts.map((text) => `xmin = 0\ntext = "${text}"\n`).join('')}`).join('')}`,
    'tier t1',
  ],
  [
    'CHAT, with two speakers',
    'a.cha',
    `@Begin\n@Participants:\tMOT Mother\n${each((fi, en, k) => `*${k % 2 ? 'MOT' : 'CHI'}:\t${fi} [=! laughs]\n%eng:\t${en}`)}\n@End`,
    '1,3',
  ],
  [
    'a table whose "Text" names the story',
    'a.csv',
    `Vernacular,Text\n${each((fi, _, k) => `${fi},The ${k % 2 ? 'fox' : 'bear'}`)}`,
    '1',
  ],
  ['spans', 'a.html', each((fi, en) => `<p><span lang="en">${en}</span> <span lang="fi">${fi}</span>`), '2'],
  ['one bar', 'a.txt', each((fi, en) => `${en} | ${fi}`), '2'],
  ['semicolons', 'a.txt', each((fi, en) => `${fi};${en}`), '1'],
  ['commas', 'a.csv', each((fi, en, k) => `${k},"${en}","${fi}"`), '3'],
  ['two usual headings', 'a.csv', `text,transcription\n${each((fi, en) => `${en},${fi}`)}`, 'transcription'],
  ['a workbook', 'a.xlsx', workbook({ One: FINNISH.map((fi, k) => [ENGLISH[k], fi]) }), '2'],
  ['JSON Lines', 'a.jsonl', each((fi, en) => JSON.stringify({ translation: { en, fi } })), 'translation.fi'],
  [
    'TMX',
    'a.tmx',
    `<tmx><body>${each((fi, en) => `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="fi-FI"><seg>${fi}</seg></tuv></tu>`)}</body></tmx>`,
    'text in fi',
  ],
  ['XML', 'a.xml', `<all>${each((fi, en) => `<s><form>${fi}</form><transl>${en}</transl></s>`)}</all>`, '1'],
  [
    'FLEx',
    'a.flextext',
    `<document>${each((fi, en) => `<phrase><words>${fi.replace(/(\S+) ?/g, '<word><item type="txt" lang="qaa">$1</item></word>')}</words><item type="gls" lang="en">${en}</item></phrase>`)}</document>`,
    '<word><item> in qaa of type txt',
  ],
  [
    'Pangloss, with each word again',
    'a.xml',
    `<TEXT>${each((fi, en) => `<S><FORM>${fi}</FORM><TRANSL>${en}</TRANSL>${fi.replace(/(\S+) ?/g, '<W><FORM>$1</FORM></W>')}</S>`)}</TEXT>`,
    '1',
  ],
  [
    'ELAN',
    'a.eaf',
    `<DOC>${[ENGLISH, FINNISH].map((texts, k) => `<TIER TIER_ID="t${k}">${cells('ANNOTATION_VALUE', ...texts)}</TIER>`).join('')}</DOC>`,
    '2',
  ],
  ['an HTML table', 'a.html', `<table>${each((fi, en) => `<tr>${cells('td', en, fi)}`)}</table>`, '2'],
  [
    'a Word table',
    'a.docx',
    docx(`<w:tbl>${each((fi, en) => `<w:tr>${cells('w:tc', paragraph(en), paragraph(fi))}</w:tr>`)}</w:tbl>`),
    '2',
  ],
])('two languages in %s are asked about, and one is then read', async (_, name, content, column) => {
  const files = { [name]: await content };
  expect((await importFiles(files)).refusal).toContain('text in more than one place');
  expect(only(await importFiles(files, { column }))).toEqual(FINNISH);
});

test('a translation that begins late in a long document is still asked about', async () => {
  const half = (lang, texts) => `<div xml:lang="${lang}">${cells('s', ...texts).repeat(400)}</div>`;
  const { refusal } = await importFiles({
    'a.xml': `<text>${half('fi', FINNISH)}\n${half('en', ENGLISH)}</text>`,
  });
  expect(refusal).toContain('column 1 (text in fi), column 2 (text in en)');
});

test('pairs with ids and codes are asked about, and each text has its own language', async () => {
  const files = { 'a.tsv': each((fi, en, k) => `${k}\teng\t${en}\t${900 + k}\tfin\t${fi}`) };
  expect((await importFiles(files)).refusal).toContain('column 3, column 6');
  const { corpora, sentences } = await importFiles(files, { column: '6' });
  expect([corpora[0].language.name, sentences.a]).toEqual(['Finnish', FINNISH]);
});

test('sheets are asked about, and each can be a text', async () => {
  const rows = (texts) => texts.map((text) => [text]);
  const files = { 'a.xlsx': await workbook({ en: rows(ENGLISH), fi: rows(FINNISH) }) };
  expect((await importFiles(files)).refusal).toContain('more than one sheet: "en", "fi"');
  expect((await importFiles(files, { sheet: 'fi' })).sentences).toEqual({ 'a-fi': FINNISH });
});

test('a column of language codes parts a table with no headings, unless the user says not', async () => {
  const files = { 'a.tsv': each((fi, en) => `fin\t${fi}\neng\t${en}`) };
  expect((await importFiles(files)).sentences).toEqual({ fin: FINNISH, eng: ENGLISH });
  expect((await importFiles(files, { languageColumn: 'none' })).sentences.a).toHaveLength(120);
});

test.each(['Language_ID', 'Language name', 'ISO code', 'Tier'])(
  'a column headed %s parts a table',
  async (heading) => {
    const files = { 'a.csv': `${heading},Sentence\n${each((fi, en) => `finn1318,${fi}\nstan1293,${en}`)}` };
    expect((await importFiles(files)).sentences).toEqual({ finn1318: FINNISH, stan1293: ENGLISH });
  },
);

test("a transcript's own brackets stay, as does HTML in a text that is said to be plain", async () => {
  const [marked, tagged] = [FINNISH.map((fi) => `Ja <laughs> ${fi}`), FINNISH.map((fi) => `Ja <i>${fi}</i>`)];
  expect(only(await importFiles({ 'a.txt': marked.join('\n') }))).toEqual(marked);
  expect(only(await importFiles({ 'a.txt': tagged.join('\n') }, { layout: 'lines' }))).toEqual(tagged);
});

test("a document's own encoding and HTML's entities give its letters", async () => {
  const content = `<?xml version="1.0" encoding="ISO-8859-1"?><c><s>Hyvää p&auml;iv&#228;&auml; &odd;</s>${cells('s', ...FINNISH)}</c>`;
  const { sentences, readings } = await importFiles({ 'a.xml': Buffer.from(content, 'latin1') });
  expect([sentences.a[0], readings[0].dropped]).toEqual(['Hyvää päivää', { 'undeclared entities': 1 }]);
});

test('what is dropped is counted, with examples', async () => {
  const content = `A title\nid,text,note\n${each((fi, _, k) => `${k},${fi},`)}\n61,,lost\n62,One, two,x\n63,1998.,\n`;
  const { corpora } = await importFiles({ 'a.csv': content });
  expect(corpora[0].profile.droppedExamples).toEqual({
    'lines above the table': ['A title'],
    'rows with no text': ['61  lost'],
    'lines without the columns of the others': ['62,One,two,x'],
    'sentences with no usable letter': ['1998.'],
  });
});

test.each([
  ['a.txt', `{\\rtf1\\ansi ${FINNISH.join('\\par\n')}}`, 'RTF'],
  ['a.txt', `%PDF-1.4\n${FINNISH.join('\n')}`, 'PDF'],
  ['a.docx', docx('<w:p>'.repeat(3) + '<'), 'damaged Word'],
  ['a.xml', '<a>'.repeat(6000), '5,000 deep'],
  ['a.docx', docx(' '.repeat(31 * 2 ** 20)), 'for a Word document'],
  ['a.json', '[{"text": "cut', 'incomplete JSON'],
  ['a.csv', `file,title\n${each((fi, _, k) => `${k}.txt,${fi}`)}`, 'none of its columns'],
])('%s is refused with its cause, %#', async (name, content, cause) => {
  expect((await importFiles({ [name]: content })).refusal).toContain(cause);
});

test("R's escapes are letters, unless the text is taken as it stands", async () => {
  const files = { 'a.txt': each((fi) => fi.replaceAll('a', '<U+0259>')) };
  expect(only(await importFiles(files))).toEqual(FINNISH.map((fi) => fi.replaceAll('a', 'ə')));
  expect(only(await importFiles(files, { layout: 'lines' }))).toEqual(files['a.txt'].split('\n'));
});
