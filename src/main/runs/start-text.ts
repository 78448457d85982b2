import type { CheckedRequest } from '../../shared/api/contract.ts';
import type { Estimate } from '../../shared/api/runs.ts';
import { InputError } from '../../shared/errors.ts';
import type { ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import type { Run, TextMethod } from '../../shared/runs/run.ts';
import { trainingSeconds } from '../../shared/sources/text/cost.ts';
import type { EngineName } from '../../shared/sources/text/engines.ts';
import {
  networkCount,
  PRESETS,
  resolveSettings,
  type NetworkSettings,
} from '../../shared/sources/text/settings.ts';
import { formatCount, listSome } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import { finishRun } from '../library/results.ts';
import { createRun, getRun } from '../library/runs.ts';
import { chooseEngine } from './engines.ts';
import { threadsOr } from './hardware.ts';
import type { RunQueue } from './queue.ts';
import { checkLanguages, withTextInputs } from './text-inputs.ts';

/** What main spends on storing each network, which is most of the time when networks are tiny. */
const STORING_SECONDS = 2e-5;

export const engineFor = (
  { hardware }: Context,
  request: { engine: EngineName | 'auto'; threads?: number },
  settings: NetworkSettings,
  networks: number,
): Promise<EngineName> =>
  chooseEngine(hardware, { wanted: request.engine, settings, networks, threads: threadsOr(request.threads) });

export async function estimateText(
  context: Context,
  request: CheckedRequest<'runs.estimate'>,
): Promise<Estimate> {
  const settings = resolveSettings(request.preset, request.changes);
  const networks = networkCount(request.languages, settings);
  const engine = await engineFor(context, request, settings, networks);
  const speed = await context.hardware.speed({ engine, threads: threadsOr(request.threads) });
  return {
    networks,
    engine,
    seconds: trainingSeconds(settings, networks, speed) + networks * STORING_SECONDS,
  };
}

/** The request that adds languages to a finished run: its corpora, settings, seed and engine, so that its networks serve again. */
function extending(parent: Run, request: CheckedRequest<'runs.startText'>): CheckedRequest<'runs.startText'> {
  if (parent.method.source !== 'text') throw new InputError(`Run ${parent.run} has no networks to build on.`);
  const { preset, network, engine, bootstrap } = parent.method;
  return {
    ...request,
    corpora: [...new Set([...parent.languages.map(({ corpus }) => corpus!), ...request.corpora])],
    preset,
    changes: network,
    engine,
    seed: parent.seed,
    bootstrap: request.bootstrap || bootstrap,
    distance: request.distance ?? (parent.view.distance as ErrorDistance),
    linkage: request.linkage ?? parent.view.linkage,
  };
}

/** `admit` calls `create` in the transaction that decides where the run will be trained. */
export function createTextRun(
  context: Context,
  given: CheckedRequest<'runs.startText'>,
  pickEngine: (
    wanted: EngineName | 'auto',
    settings: NetworkSettings,
    networks: number,
  ) => EngineName | Promise<EngineName>,
  admit: (create: () => string) => string,
): Promise<string> {
  const { db, compute } = context;
  const parent = given.parent === undefined ? undefined : getRun(db, given.parent);
  const request = parent ? extending(parent, given) : given;
  const { preset, seed, bootstrap } = request;
  const wanted = resolveSettings(preset, request.changes);
  return withTextInputs(context, request, async (inputs) => {
    checkLanguages(inputs);
    const { labels, notes, alphabet } = inputs;
    const { settings, independent } = await inputs.withLetters((texts) =>
      compute.run('planSamples', { texts, settings: wanted }),
    );
    if (
      parent &&
      (settings.samples !== wanted.samples || alphabet !== (parent.method as TextMethod).alphabet)
    ) {
      throw new InputError(
        `A new language must have the run's alphabet, and its ${formatCount(wanted.samples)} ${wanted.sampling}; ` +
          `there are ${formatCount(settings.samples)}. Start a new run, which trains every pair.`,
      );
    }
    const engine = await pickEngine(request.engine, settings, networkCount(labels.length, settings));
    const create = (): string =>
      createRun(db, {
        name: request.name ?? listSome(labels, 4),
        parent: parent?.run,
        seed,
        method: { source: 'text', preset, network: settings, alphabet, engine, bootstrap },
        view: {
          distance: request.distance ?? PRESETS[preset].distance,
          linkage: request.linkage ?? 'average',
        },
        notes,
        languages: inputs.commit().map((corpus, k) => ({ ...corpus, independent: independent[k] })),
      });
    return admit(create);
  });
}

export const startText = (
  context: Context,
  queue: RunQueue,
  request: CheckedRequest<'runs.startText'>,
): Promise<string> =>
  createTextRun(
    context,
    request,
    (engine, settings, networks) => engineFor(context, { ...request, engine }, settings, networks),
    (create) => queue.start(create, request.threads),
  );

/** Counting needs no queue: the run is finished as it is made. */
export function startNgrams(context: Context, request: CheckedRequest<'runs.startNgrams'>): Promise<string> {
  const { db, compute } = context;
  const { lengths, seed } = request;
  const view = { distance: null, linkage: request.linkage ?? 'nj' };
  return withTextInputs(context, request, async (inputs) => {
    checkLanguages(inputs);
    const { measurement, clustering } = await compute.run('countNgrams', {
      labels: inputs.labels,
      texts: inputs.sentences(),
      lengths,
      view,
    });
    return db.write(() => {
      const name = request.name ?? listSome(inputs.labels, 4);
      const run = createRun(db, {
        name,
        seed,
        method: { source: 'ngram', lengths },
        view,
        notes: inputs.notes,
        languages: inputs.commit(),
      });
      finishRun(db, run, measurement, view, clustering);
      return run;
    });
  });
}
