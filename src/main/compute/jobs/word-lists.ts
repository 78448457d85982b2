import type { WordListFormat } from '../../../shared/api/word-lists.ts';
import type { WordList } from '../../../shared/sources/words/word-list.ts';
import type { WordFiles } from '../reading/word-lists.ts';

export const WORD_LIST_JOBS = {
  previewWordList: async (source: WordFiles) =>
    (await import('../reading/word-lists.ts')).previewWordList(source),
  readWordList: async (source: WordFiles) => (await import('../reading/word-lists.ts')).readWordList(source),
  exportWordList: async (job: { list: WordList; format: WordListFormat }) =>
    (await import('../../export/word-list-files.ts')).wordListFile(job),
};
