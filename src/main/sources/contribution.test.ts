import { expect, test } from 'vitest';
import { user } from '../../../test/user.ts';

test('each source says what a language gave to its run', async () => {
  const { api, finish, file } = user();
  const given = async (run, label) => api('languages.contribution', { run, label });

  const table = 'Language,P1,P2,P3,P4\nAa,+,-,0,?\nBb,-,-,+,+\nCc,+,+,-,+\n';
  const syntax = await finish('runs.startSyntax', {
    source: { files: [file(table, 'table.csv')], choices: {} },
    distance: 'hamming',
    bootstrap: 0,
  });
  expect(await given(syntax, 'Aa')).toEqual({ amount: '2 of 4 parameters set, 1 undefined, 1 unknown' });
  expect(await given(syntax, 'Bb')).toEqual({ amount: '4 of 4 parameters set' });

  const list = ['DOCULECT,CONCEPT,FORM,LOAN']
    .concat(['Aa,hand,рука,no', 'Aa,eye,око,no', 'Aa,dog,собака,yes'])
    .concat(['Bb', 'Cc'].flatMap((who) => [`${who},hand,ruka,no`, `${who},eye,oko,no`, `${who},dog,pes,no`]));
  const words = await finish('runs.startWords', {
    source: { files: [file(list.join('\n'), 'words.csv')], choices: { notation: 'spelling' } },
    loans: 'out',
    bootstrap: 0,
  });
  expect(await given(words, 'Aa')).toEqual({ amount: '2 of 3 concepts', script: 'Cyrillic' });

  const texts = await finish('runs.startNgrams', { sources: [{ udhr: ['rus', 'pol', 'ces'] }], support: 0 });
  const { letters, sentences } = (await api('corpora.list')).find(({ label }) => label === 'rus');
  expect(await given(texts, 'rus')).toEqual({
    amount: `${letters.toLocaleString('en')} letters in ${sentences} sentences`,
    script: 'Cyrillic',
  });

  const matrix = await finish('runs.startMatrix', { file: file(',a,b\na,0,1\nb,1,0', 'matrix.csv') });
  expect(await given(matrix, 'a')).toBeNull();
});
