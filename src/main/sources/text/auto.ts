import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { chooseMethod } from '../../../shared/sources/text/choose-method.ts';
import type { Context } from '../../context.ts';
import type { Starter } from '../../runs/starter.ts';
import { addNgramRun, ngramMethodFor } from '../ngram/source.ts';
import { checkLanguages, withTextInputs } from './inputs.ts';
import { addNetworkRun, onThisMachine } from './start.ts';

/** Starts the method that suits the texts' scripts, with its usual settings, and notes why. */
export const startAuto = (
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startAuto'>,
): Promise<string> =>
  withTextInputs(context, request, (inputs) => {
    // First, so that a refusal, which repeats the notes, speaks of no method.
    checkLanguages(context, inputs, { ownAlphabets: false });
    const { method, reason } = chooseMethod(inputs.texts);
    inputs.notes.unshift(reason);
    return method === 'ngram'
      ? addNgramRun(context, queue, request, inputs, ngramMethodFor(request, inputs))
      : addNetworkRun(context, request, inputs, onThisMachine(context, queue, request));
  });
