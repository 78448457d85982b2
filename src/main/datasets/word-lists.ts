import type { Handlers } from '../../shared/api/contract.ts';
import { openWordList, type WordFilesReference, type WordListSource } from '../../shared/api/word-lists.ts';
import { DOWNLOADS } from '../../shared/downloads.ts';
import type { StagedWordList, WordFiles } from '../compute/reading/word-lists.ts';
import type { Context } from '../context.ts';
import { resourceFile } from '../installation.ts';
import { setDeleted } from '../library/deleted.ts';
import { listVersions, loadVersionJson } from '../library/documents.ts';
import { withRecords } from '../library/row-languages.ts';
import {
  addWordList,
  getWordList,
  getWordListJson,
  isEdited,
  listWordLists,
  saveWordList,
  WORD_LISTS,
} from '../library/word-lists.ts';
import { wordListOfRun } from '../sources/words/versions.ts';
import { fetchDataset } from './downloads.ts';

const EXAMPLE = {
  name: 'Basic words (illustrative)',
  credit:
    'An illustration written from common knowledge. It is model-labelled and simplified, and is not for research.',
};

const locate = ({ uploads }: Context, { files, languages, choices }: WordFilesReference): WordFiles => ({
  files: files.map((file) => uploads.locate(file)),
  languages: languages && uploads.locate(languages),
  choices,
});

/** The word list that a source stands for. */
export async function stageWordList(context: Context, source: WordListSource): Promise<StagedWordList> {
  const { db, compute } = context;
  if (source === 'example') {
    const files = [{ path: resourceFile('examples/basic-words.tsv'), name: EXAMPLE.name }];
    return { ...(await compute.run('readWordList', { files, choices: {} })), ...EXAMPLE };
  }
  if (source === 'iecor') {
    const staged = await stageWordList(context, { files: await fetchDataset(context, source), choices: {} });
    return { ...staged, name: DOWNLOADS.iecor.title, credit: DOWNLOADS.iecor.credit };
  }
  if ('run' in source) return openWordList(wordListOfRun(db, source.run));
  if ('files' in source) return compute.run('readWordList', locate(context, source));
  const stored = getWordList(db, source.id);
  return { ...stored, edited: isEdited(db, stored) };
}

export function wordListHandlers(context: Context): Handlers<`wordLists.${string}`> {
  const { db, compute } = context;
  return {
    'wordLists.list': () => listWordLists(db),
    'wordLists.get': ({ id }) => getWordListJson(db, id),
    'wordLists.ofRun': ({ run }) => wordListOfRun(db, run).json,
    'wordLists.preview': (source) => compute.run('previewWordList', locate(context, source)),
    async 'wordLists.add'({ source }) {
      const staged = await stageWordList(context, source);
      return { id: staged.id ?? addWordList(db, staged), notes: staged.reading };
    },
    'wordLists.save': (save) => void saveWordList(db, save),
    'wordLists.versions': ({ id }) => listVersions(db, WORD_LISTS, id),
    'wordLists.version': (version) => loadVersionJson(db, WORD_LISTS, version),
    'wordLists.setDeleted': ({ id, deleted }) => setDeleted(db, [id], deleted),
    'wordLists.export'({ id, format }) {
      const { list } = getWordList(db, id);
      return compute.run('exportWordList', {
        list: { ...list, languages: withRecords(db, id, list.languages) },
        format,
      });
    },
  };
}
