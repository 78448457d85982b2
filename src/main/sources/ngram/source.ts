import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { NgramMethod } from '../../../shared/sources/ngram/method.ts';
import type { Context } from '../../context.ts';
import { addMeasuredRun } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import type { MainSource } from '../source.ts';
import { checkLanguages, withTextInputs } from '../text/inputs.ts';

export function startNgrams(
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startNgrams'>,
): Promise<string> {
  const { db, compute } = context;
  const { lengths, seed } = request;
  const view = startingView(db, request, { distance: null, linkage: 'nj' }, []);
  return withTextInputs(context, request, async (inputs) => {
    checkLanguages(inputs);
    const measured = await compute.run('countNgrams', {
      labels: inputs.labels,
      texts: inputs.sentences(),
      lengths,
      view,
    });
    const draft = { seed, method: { source: 'ngram', lengths }, view, notes: inputs.notes } as const;
    return addMeasuredRun(context, queue, request, measured, draft, () => ({ languages: inputs.commit() }));
  });
}

export const ngramSource: MainSource<NgramMethod> = {
  measure: null,
  test: null,
  trainings: null,
  document: null,
  repeat: (context, queue, { manifest: { method }, corpora, start }) =>
    startNgrams(context, queue, { ...start, corpora, sources: [], lengths: method.lengths }),
};
