// Adding languages to a finished run.
import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { formatCount, listSome, quote } from '../../../shared/wording.ts';
import type { TextInputs } from './inputs.ts';

/** The request that adds languages to a finished run: its corpora, settings, seed and engine, so that its networks serve again. */
export function extending(
  parent: TextRun,
  request: CheckedRequest<'runs.startText'>,
): CheckedRequest<'runs.startText'> {
  const { preset, network, engine, bootstrap } = parent.method;
  const kept = parent.languages.map(({ corpus }) => corpus!).filter((id) => !request.without?.includes(id));
  return {
    ...request,
    corpora: [...new Set([...kept, ...request.corpora])],
    preset,
    changes: network,
    engine,
    seed: parent.seed,
    bootstrap: request.bootstrap || bootstrap,
    like: parent.run,
  };
}

const AFRESH = 'start a new run, which trains every pair';

/** The parent's networks serve again only with its count of samples and its alphabet. `openings` are each text's. */
export function checkExtension(
  { method }: TextRun,
  { texts, alphabet }: TextInputs,
  planned: NetworkSettings,
  openings: number[],
): void {
  const { samples, length } = method.network;
  if (planned.samples !== samples) {
    const small = texts.flatMap(({ label }, k) =>
      openings[k] < samples ? `${quote(label)} has only ${formatCount(openings[k])}` : [],
    );
    throw new InputError(
      `The run takes ${formatCount(samples)} distinct sentences of ${length} letters or more from each text, and ${listSome(small)}. Leave out what is too small, or ${AFRESH}.`,
    );
  }
  if (alphabet === method.alphabet) return;
  const foreign = texts.filter((text) =>
    [...text.alphabet].some((letter) => !method.alphabet.includes(letter)),
  );
  throw new InputError(
    foreign.length
      ? `The run's alphabet lacks letters of ${listSome(foreign.map(({ label }) => quote(label)))}. To have them, ${AFRESH}.`
      : `The run's alphabet has letters that only the texts left out have. Keep those texts, or ${AFRESH}.`,
  );
}
