import { unpack } from '../packed-content.ts';
import type { CorpusSource } from '../reading/corpora.ts';
import type { Stage } from '../reading/stage-text.ts';
import { sparingly } from './news.ts';

export const CORPUS_JOBS = {
  readCorpora: async (job: { sources: CorpusSource[] } & Stage, tell: (share: number) => void) =>
    (await import('../reading/corpora.ts')).readCorpora(job, sparingly(tell)),
  unpack,
};
