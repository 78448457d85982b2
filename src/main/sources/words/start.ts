import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { WordsMethod } from '../../../shared/sources/words/method.ts';
import { checkResampling, usualBootstrap } from '../../../shared/sources/words/settings.ts';
import type { Context } from '../../context.ts';
import { stageWordList } from '../../datasets/word-lists.ts';
import { inFile } from '../../file-errors.ts';
import { storeContent } from '../../library/contents.ts';
import { recordsByLabel, recordsIn, recordsOfRows } from '../../library/row-languages.ts';
import { getRun } from '../../library/runs.ts';
import { addWordList } from '../../library/word-lists.ts';
import { addMeasuredRun, addRun, type Draft } from '../../runs/create.ts';
import { threadsOr } from '../../runs/hardware.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';

/** The run keeps its own copy of what it used, and its distances, which can take a minute to work out. */
export async function startWords(
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startWords'>,
): Promise<string> {
  const { db, compute } = context;
  const { source, seed, distance, sounds, loans, without, withoutSparse, threads } = request;
  const view = startingView(db, { ...request, distance: undefined }, { distance: null, linkage: 'nj' }, []);
  const staged = await stageWordList(context, source);
  const { content, forms, concepts, languages, settings, notes, disclosures, measured } = await inFile(
    staged.name,
    () =>
      compute.run('prepareWordsRun', {
        list: staged.list,
        choice: { distance, sounds, loans, without, withoutSparse },
        linkage: view.linkage,
        threads: threadsOr(threads),
      }),
  );
  const bootstrap = request.bootstrap ?? usualBootstrap(languages.length, concepts.length);
  if (bootstrap) checkResampling(languages.length, concepts.length);
  const { name, edited, credit, reading } = staged;
  const method: WordsMethod = {
    source: 'words',
    list: {
      name,
      hash: content.hash,
      edited: edited || undefined,
      concepts,
      notation: staged.list.notation,
      forms,
    },
    credit: credit ?? undefined,
    // A method goes into supplements, which may be without the list.
    reading: reading.map((line) => line.replace(/(?<=beside the forms):.*/s, '.')),
    disclosures,
    ...settings,
    bootstrap,
  };

  function admit(): Pick<Draft, 'languages' | 'method'> {
    storeContent(db, content);
    const inherited =
      typeof source === 'object' && 'run' in source
        ? recordsByLabel(getRun(db, source.run).languages)
        : undefined;
    const id = staged.id ?? addWordList(db, staged, inherited);
    const records = recordsOfRows(db, languages, inherited ?? recordsIn(db, id));
    return {
      method: { ...method, list: { id, ...method.list } },
      languages: languages.map(({ label }, row) => ({ label, language: records[row] })),
    };
  }
  const draft = { title: name, seed, method, view, notes };
  return measured
    ? addMeasuredRun(context, queue, request, measured, draft, admit)
    : queue.start(() => addRun(db, { ...draft, ...admit() }, request), threads);
}
