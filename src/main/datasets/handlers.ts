import type { Handlers } from '../../shared/api/contract.ts';
import type { TextSource } from '../../shared/api/requests.ts';
import type { StagedCorpus } from '../compute/reading/corpora.ts';
import type { Context } from '../context.ts';
import { addCorpus, listCorpora, setCorporaDeleted } from '../library/corpora.ts';
import { builtInTexts } from './udhr.ts';

export const stageCorpora = (
  { compute, uploads }: Context,
  sources: TextSource[],
): Promise<{ corpora: StagedCorpus[]; notes: string[] }> =>
  compute.run(
    'readCorpora',
    sources.map((source) => ('file' in source ? { ...source, file: uploads.locate(source.file) } : source)),
  );

export function datasetHandlers(context: Context): Handlers<`${'files' | 'corpora'}.${string}`> {
  const { db, uploads } = context;
  return {
    'files.upload': async ({ name, bytes, upload }) => ({
      upload: await uploads.append(name, bytes, upload),
    }),
    'corpora.list': () => listCorpora(db),
    'corpora.builtIn': builtInTexts,
    async 'corpora.add'({ sources }) {
      const { corpora, notes } = await stageCorpora(context, sources);
      return { corpora: db.write(() => corpora.map((staged) => addCorpus(db, staged).corpus)), notes };
    },
    'corpora.setDeleted': ({ corpora, deleted }) => void setCorporaDeleted(db, corpora, deleted),
  };
}
