import type { Dendrogram } from '../../../shared/analysis/trees/dendrogram.ts';
import type { WordListFormat } from '../../../shared/api/word-lists.ts';
import { resampleConcepts, type WordResampling } from '../../../shared/sources/words/resampling.ts';
import type { WordList } from '../../../shared/sources/words/word-list.ts';
import type { WordFiles } from '../reading/word-lists.ts';
import { measureWords, prepareWordsRun } from '../sources/words/runs.ts';
import { fitWordList } from '../sources/words/version.ts';
import { sparingly } from './news.ts';

export const WORD_LIST_JOBS = {
  prepareWordsRun,
  measureWords: (job: Parameters<typeof measureWords>[0], tell: (share: number) => void) =>
    measureWords(job, sparingly(tell)),
  resampleConcepts: (
    job: { json: string; plan: Omit<WordResampling, 'list'>; tree: Dendrogram },
    tell: (share: number) => void,
  ) => resampleConcepts({ ...job.plan, list: JSON.parse(job.json) }, job.tree, sparingly(tell)),
  fitWordList,
  previewWordList: async (source: WordFiles) =>
    (await import('../reading/word-lists.ts')).previewWordList(source),
  readWordList: async (source: WordFiles) => (await import('../reading/word-lists.ts')).readWordList(source),
  exportWordList: async (job: { list: WordList; format: WordListFormat }) =>
    (await import('../../export/word-list-files.ts')).wordListFile(job),
};
