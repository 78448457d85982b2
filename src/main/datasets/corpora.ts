import { EventEmitter } from 'node:events';
import type { Handlers } from '../../shared/api/contract.ts';
import type { TextSource } from '../../shared/api/corpora.ts';
import { InputError } from '../../shared/errors.ts';
import { IMPORT_CANCELLED } from '../../shared/sources/text/import-choices.ts';
import type { Staging } from '../compute/reading/corpora.ts';
import type { Context } from '../context.ts';
import { packedContent } from '../library/contents.ts';
import { addCorpus, changeCorpora, findCorpus, getCorpus, listCorpora } from '../library/corpora.ts';
import { setDeleted } from '../library/deleted.ts';
import { withDrafts } from '../library/drafts.ts';
import { makeScratch, removeScratch } from '../scratch.ts';
import { builtInTexts } from './udhr.ts';

interface Following {
  signal: AbortSignal;
  onNews(share: number): void;
}

/** Tells how texts were understood, before any use is made of them. The command line prints it. */
export const textReadings = new EventEmitter<{ read: [staging: Staging] }>();

/** Reads the sources into temporary files, which last as long as `work`. */
export async function withStagedCorpora<T>(
  { compute, uploads }: Context,
  references: TextSource[],
  { preview, ...options }: Partial<Following> & { preview?: boolean },
  work: (staging: Staging) => T | Promise<T>,
): Promise<T> {
  const sources = references.map((source) =>
    'file' in source ? { ...source, file: uploads.locate(source.file) } : source,
  );
  const folder = makeScratch();
  try {
    const staging = await compute.run('readCorpora', { sources, folder, preview }, options);
    textReadings.emit('read', staging);
    if (staging.refusal) throw new InputError(staging.refusal.message, staging.refusal.remedy);
    return await work(staging);
  } finally {
    await removeScratch(folder);
  }
}

export function corpusHandlers(context: Context): Handlers<`${'files' | 'corpora'}.${string}`> {
  const { db, uploads } = context;
  /** The imports under way, by the tickets that their callers gave. */
  const imports = new Map<string | undefined, { share: number; controller: AbortController }>();
  function followed<T>(ticket: string | undefined, work: (options: Following) => Promise<T>): Promise<T> {
    const state = { share: 0, controller: new AbortController() };
    imports.set(ticket, state);
    const options = {
      signal: state.controller.signal,
      onNews: (share: number) => void (state.share = share),
    };
    return work(options).finally(() => imports.delete(ticket));
  }
  return {
    'files.upload': async ({ name, bytes, upload }) => ({
      upload: await uploads.append(name, bytes, upload),
    }),
    'corpora.list': () => listCorpora(db),
    'corpora.get': ({ corpus }) => getCorpus(db, corpus),
    'corpora.builtIn': builtInTexts,
    'corpora.preview': ({ sources, ticket }) =>
      followed(ticket, (options) =>
        withStagedCorpora(context, sources, { ...options, preview: true }, ({ readings }) => readings),
      ),
    'corpora.add': ({ sources, ticket }) =>
      followed(ticket, (options) =>
        withStagedCorpora(context, sources, options, async ({ corpora, notes }) => ({
          corpora: await withDrafts(
            db,
            corpora.flatMap(({ text, letters }) => [text, letters]),
            options.signal,
            (drafted) =>
              corpora.map(
                (staged) =>
                  addCorpus(db, { ...staged, text: drafted(staged.text), letters: drafted(staged.letters) })
                    .corpus,
              ),
          ),
          notes,
        })),
      ),
    'corpora.progress': ({ ticket }) => imports.get(ticket)?.share ?? 0,
    'corpora.cancel': ({ ticket }) =>
      void imports.get(ticket)?.controller.abort(new InputError(IMPORT_CANCELLED)),
    'corpora.change': (request) => void changeCorpora(db, request),
    'corpora.export': async ({ corpus }) =>
      new Uint8Array(await context.compute.run('unpack', packedContent(db, findCorpus(db, corpus).textHash))),
    'corpora.setDeleted': ({ corpora, deleted }) => setDeleted(db, corpora, deleted),
  };
}
