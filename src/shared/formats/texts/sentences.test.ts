import { expect, test } from 'vitest';
import { sentenceReader } from './sentences.ts';

async function read(name, text, choices = {}) {
  const [lines, kept] = [text.split('\n'), []];
  const keep = (sentence, language) => kept.push((language ? `${language}: ` : '') + sentence.trim());
  const reader = await sentenceReader(
    name,
    lines,
    { ...choices, own: {} },
    { keep, drop() {}, understand() {} },
  );
  for (const line of lines) reader.line(line);
  reader.end?.();
  return kept;
}

const word = (id, form) => [id, form, 'lemma', 'NOUN', '_', 'Case=Nom', 0, 'root', '_', '_'].join('\t');

test.each([
  ['Leipzig', 'a.txt', '1\tHej då.\n\n2\t"Ja", sa han.\n', ['Hej då.', '"Ja", sa han.']],
  ['Tatoeba', 'a.tsv', '7\tswe\tHej.\n9\tfin\tMoi.\tuser\t2020', ['swe: Hej.', 'fin: Moi.']],
  ['Tatoeba from a spreadsheet', 'a.csv', '"7";"swe";"Hej; du."\n9;SWE;Ja.', ['swe: Hej; du.', 'swe: Ja.']],
  [
    'a header over numbered rows',
    'a.csv',
    `id,author,text\n${'1,bob,Hi.\n'.repeat(20)}`,
    Array(20).fill('Hi.'),
  ],
  [
    'Common Voice',
    'a.tsv',
    'client_id\tpath\tsentence\tlocale\nab\tc.mp3\t"Tak, tak\tpl\nde\tf.mp3\tNie.\tpl',
    ['pl: "Tak, tak', 'pl: Nie.'],
  ],
  ['CoNLL-U', 'a.conllu', `# sent_id = one\n# text = Sí.\n# text_en = Yes.\n${word(1, 'Sí')}\n`, ['Sí.']],
  [
    'CoNLL-U without text lines',
    'a.conllu',
    [word(1, 'Voy'), word('2-3', 'al'), word(2, 'a'), word(3, 'el'), word(4, 'mar')].join('\n'),
    ['Voy al mar'],
  ],
  [
    'a quoted cell of two lines',
    'a.csv',
    'id,Text\nx,"One, and\ntwo."\ny,Three.',
    ['One, and two.', 'Three.'],
  ],
  ['a table under a title', 'a.csv', 'My corpus\n\nid;TEXT\nx;One, two.\ny;Three.', ['One, two.', 'Three.']],
  ['lines', 'a.txt', 'One. Two.\n\nThree.', ['One. Two.', 'Three.']],
])('%s gives its sentences and nothing else', async (_, name, text, sentences) => {
  expect(await read(name, text)).toEqual(sentences);
});

test('wrapped text is joined and cut at its sentences', async () => {
  expect(
    await read('a.txt', 'It was a da-\nrk night. Rain\nfell.\n\nThe end', { layout: 'running' }),
  ).toEqual(['It was a dark night.', 'Rain fell.', 'The end']);
});
