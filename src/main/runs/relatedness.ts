import { usualGrouping } from '../../shared/analysis/relatedness/groups.ts';
import type { Relatedness } from '../../shared/analysis/relatedness/relatedness.ts';
import type { CheckedRequest, Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { RelatednessSource } from '../../shared/figures/print/relatedness-panels.ts';
import { whyNot } from '../../shared/figures/print/kinds.ts';
import { sourceOf } from '../../shared/sources/index.ts';
import type { Context } from '../context.ts';
import { getRun } from '../library/runs.ts';
import { RELATEDNESS_TESTS } from '../sources/relatedness.ts';
import { resultOf } from './results.ts';

/** The figure editor asks for the same test after every change of style. */
const latest = new WeakMap<Context, { key: string; relatedness: Relatedness }>();

export async function relatednessOf(
  context: Context,
  request: CheckedRequest<'relatedness.get'>,
): Promise<RelatednessSource> {
  const asked = getRun(context.db, request.run);
  const problem = whyNot('relatedness', asked);
  if (problem) throw new InputError(problem);
  const { run, result } = await resultOf(context, request, { tested: false });
  const { measurement, view } = result;
  const test = sourceOf(run.method).relatedness!;
  const grouping = request.groups ?? usualGrouping(test, run.size);
  const languages = run.languages.map(({ label, name, family }) => ({ label, name, family }));
  const key = JSON.stringify([run.run, run.method, view.distance, grouping, languages]);
  const kept = latest.get(context);
  const job = { measurement, view, languages, grouping, seed: run.seed };
  const relatedness =
    kept?.key === key ? kept.relatedness : await RELATEDNESS_TESTS[test](context, run.method, job);
  latest.set(context, { key, relatedness });
  return { run, view, relatedness };
}

export const relatednessHandlers = (context: Context): Handlers<`relatedness.${string}`> => ({
  'relatedness.get': async (request) => (await relatednessOf(context, request)).relatedness,
});
