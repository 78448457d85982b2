import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { openWordList } from '../../shared/api/word-lists.ts';
import { diffWordLists } from '../../shared/sources/words/patch.ts';

test('the example is added once, corrected, renamed, deleted and restored', async () => {
  const { api } = workspace().serve();
  const { id } = await api('wordLists.add', { source: 'example' });
  expect((await api('wordLists.add', { source: 'example' })).id).toBe(id);
  const { list, ...summary } = openWordList(await api('wordLists.get', { id }));
  expect(summary).toMatchObject({ languages: 15, concepts: 40, forms: 600, credit: /model-labelled/ });
  expect(list.languages[1].facts).toMatchObject({ name: 'German', iso: 'deu' });

  const [english] = list.languages;
  const edited = {
    ...list,
    languages: list.languages.with(0, { ...english, cells: english.cells.with(0, []) }),
  };
  const edits = [{ patch: diffWordLists(list, edited), name: 'Mine' }];
  await api('wordLists.save', { id, editor: 'one', revision: 0, edits });
  expect(openWordList(await api('wordLists.get', { id }))).toMatchObject({
    name: 'Mine',
    forms: 599,
    list: edited,
  });

  await api('wordLists.setDeleted', { id, deleted: true });
  expect(await api('wordLists.list')).toEqual([]);
  expect(await api('deleted.list', {})).toMatchObject([{ kind: 'word list', name: 'Mine' }]);
  await api('deleted.restore', { ids: [id] });
  expect(await api('wordLists.list')).toMatchObject([{ id, revision: 1 }]);
});
