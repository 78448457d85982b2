import { ERROR_DISTANCES } from '../../../shared/analysis/matrices/error-distance.ts';
import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { Estimate } from '../../../shared/api/runs.ts';
import { InputError } from '../../../shared/errors.ts';
import { trainingSeconds } from '../../../shared/sources/text/cost.ts';
import type { EngineName } from '../../../shared/sources/text/engines.ts';
import type { Training } from '../../../shared/sources/text/method.ts';
import {
  networkCount,
  PRESETS,
  resolveSettings,
  type NetworkSettings,
} from '../../../shared/sources/text/settings.ts';
import { formatCount } from '../../../shared/wording.ts';
import type { Context } from '../../context.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import { addRun } from '../../runs/create.ts';
import { chooseEngine } from '../../runs/engines.ts';
import { threadsOr } from '../../runs/hardware.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import { checkLanguages, withTextInputs } from './inputs.ts';
import { textRun } from './runs.ts';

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
function extending(
  parent: TextRun,
  request: CheckedRequest<'runs.startText'>,
): CheckedRequest<'runs.startText'> {
  const { preset, network, engine, bootstrap } = parent.method;
  return {
    ...request,
    corpora: [...new Set([...parent.languages.map(({ corpus }) => corpus!), ...request.corpora])],
    preset,
    changes: network,
    engine,
    seed: parent.seed,
    bootstrap: request.bootstrap || bootstrap,
    like: parent.run,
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
  const parent = given.parent === undefined ? undefined : textRun(db, given.parent);
  const request = parent ? extending(parent, given) : given;
  const { preset, seed, bootstrap } = request;
  const wanted = resolveSettings(preset, request.changes);
  const view = startingView(
    db,
    request,
    { distance: PRESETS[preset].distance, linkage: 'average' },
    ERROR_DISTANCES,
  );
  return withTextInputs(context, request, async (inputs) => {
    checkLanguages(inputs);
    const { labels, notes, alphabet } = inputs;
    const { settings, independent } = await inputs.withLetters((texts) =>
      compute.run('planSamples', { texts, settings: wanted }),
    );
    if (parent && (settings.samples !== wanted.samples || alphabet !== parent.method.alphabet)) {
      throw new InputError(
        `A new language must have the run's alphabet, and its ${formatCount(wanted.samples)} ${wanted.sampling}; ` +
          `there are ${formatCount(settings.samples)}. Start a new run, which trains every pair.`,
      );
    }
    const engine = await pickEngine(request.engine, settings, networkCount(labels.length, settings));
    const create = (): string =>
      addRun(
        db,
        {
          parent: parent?.run,
          seed,
          method: { source: 'text', preset, network: settings, alphabet, engine, bootstrap },
          view,
          notes,
          languages: inputs.commit().map((corpus, k) => ({ ...corpus, independent: independent[k] })),
        },
        request,
      );
    return admit(create);
  });
}

export const startText = (
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startText'>,
): Promise<string> =>
  createTextRun(
    context,
    request,
    (engine, settings, networks) => engineFor(context, { ...request, engine }, settings, networks),
    (create) => queue.start(create, request.threads),
  );

/** The training of a supplement's run, as a request to start one takes it: on its engine if this machine has that, and else the fastest. */
export async function repeatedTraining(
  { hardware }: Context,
  { preset, network, engine }: Training,
  choices: { engine?: EngineName | 'auto'; threads?: number },
): Promise<Pick<CheckedRequest<'runs.startText'>, 'preset' | 'changes' | 'engine' | 'threads' | 'sources'>> {
  const alike = (): Promise<EngineName | 'auto'> =>
    hardware.device({ engine, threads: threadsOr() }).then(
      ({ kind }) => (kind === 'software' ? 'auto' : engine),
      () => 'auto',
    );
  return {
    preset,
    changes: network,
    engine: choices.engine ?? (await alike()),
    threads: choices.threads,
    sources: [],
  };
}
