import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { Run } from '../../../shared/runs/run.ts';
import type { NgramMethod } from '../../../shared/sources/ngram/method.ts';
import { SPELLINGS } from '../../../shared/sources/ngram/spellings.ts';
import { chooseSpelling } from '../../../shared/sources/text/choose-method.ts';
import { usualSupport } from '../../../shared/sources/text/method.ts';
import type { PackedText } from '../../compute/sources/ngram.ts';
import type { Context } from '../../context.ts';
import type { Database } from '../../library/database.ts';
import { addMeasuredRun } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import type { MainSource } from '../source.ts';
import { textContribution } from '../text/contribution.ts';
import { checkLanguages, packedText, withTextInputs, type TextInputs } from '../text/inputs.ts';

type NgramRequest = CheckedRequest<'runs.startNgrams'>;

export function ngramMethodFor(
  { lengths, spelling, support, bootstrap }: NgramRequest,
  { texts }: TextInputs,
): NgramMethod {
  return {
    source: 'ngram',
    lengths,
    spelling: spelling === 'auto' ? chooseSpelling(texts) : spelling,
    letters: support ?? usualSupport('ngram', texts.length),
    bootstrap,
  };
}

export async function addNgramRun(
  context: Context,
  queue: Starter,
  request: Omit<NgramRequest, 'lengths' | 'spelling' | 'bootstrap'>,
  inputs: TextInputs,
  method: NgramMethod,
): Promise<string> {
  const { db, compute } = context;
  const { seed } = request;
  const view = startingView(
    db,
    request,
    { distance: null, linkage: SPELLINGS[method.spelling ?? 'letters'].linkage },
    [],
  );
  checkLanguages(context, inputs, { ownAlphabets: method.spelling === 'letters' });
  // Other tests take long enough to need the queue, which shows their progress and can pause them.
  const atOnce = (method.letters ?? 0) <= usualSupport('ngram', inputs.labels.length);
  const measured = await compute.run('countNgrams', {
    texts: inputs.sentences(),
    settings: method,
    linkage: view.linkage,
    seed,
    wanted: atOnce ? { letters: method.letters } : {},
  });
  const draft = {
    seed,
    method,
    view,
    notes: inputs.notes,
    hasLongTests: !atOnce || Boolean(method.bootstrap),
  };
  return addMeasuredRun(context, queue, request, measured, draft, () => ({ languages: inputs.commit() }));
}

export const startNgrams = (context: Context, queue: Starter, request: NgramRequest): Promise<string> =>
  withTextInputs(context, request, (inputs) =>
    addNgramRun(context, queue, request, inputs, ngramMethodFor(request, inputs)),
  );

export const textsOfRun = (db: Database, { languages }: Run): PackedText[] =>
  languages.map(({ corpus, label }) => ({ ...packedText(db, corpus), label }));

export const ngramSource: MainSource<NgramMethod> = {
  measure: null,
  test: async ({ db, compute }, run, { view: { linkage }, tree, wanted }, work) =>
    compute.run(
      'testNgrams',
      { texts: textsOfRun(db, run), settings: run.method, linkage, seed: run.seed, wanted, tree },
      work,
    ),
  trainings: null,
  contribution: textContribution,
  document: null,
  repeat(context, queue, { manifest: { method }, corpora, start }) {
    const request = { ...start, corpora, sources: [] };
    return withTextInputs(context, request, (inputs) => addNgramRun(context, queue, request, inputs, method));
  },
};
