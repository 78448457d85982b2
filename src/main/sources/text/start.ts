import { ERROR_DISTANCES } from '../../../shared/analysis/matrices/error-distance.ts';
import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { Estimate } from '../../../shared/api/runs.ts';
import { applying } from '../../../shared/reporting/prose.ts';
import { scriptWarning } from '../../../shared/sources/text/choose-method.ts';
import { trainingSeconds } from '../../../shared/sources/text/cost.ts';
import type { EngineName } from '../../../shared/sources/text/engines.ts';
import { usualSupport, type Training } from '../../../shared/sources/text/method.ts';
import {
  networkCount,
  PRESETS,
  resolveSettings,
  type NetworkSettings,
} from '../../../shared/sources/text/settings.ts';
import type { Context } from '../../context.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import { addRun } from '../../runs/create.ts';
import { chooseEngine } from '../../runs/engines.ts';
import { threadsOr } from '../../runs/hardware.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';
import { checkExtension, extending } from './extension.ts';
import { checkLanguages, withTextInputs, type TextInputs } from './inputs.ts';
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

/** Where a run will be trained. */
interface Placing {
  pickEngine(
    wanted: EngineName | 'auto',
    settings: NetworkSettings,
    networks: number,
  ): EngineName | Promise<EngineName>;
  /** Calls `create` in the transaction that settles that. */
  admit(create: () => string): string;
}

export const onThisMachine = (
  context: Context,
  queue: Starter,
  { threads }: { threads?: number },
): Placing => ({
  pickEngine: (engine, settings, networks) => engineFor(context, { engine, threads }, settings, networks),
  admit: (create) => queue.start(create, threads),
});

type TextRequest = CheckedRequest<'runs.startText'>;

export async function addNetworkRun(
  context: Context,
  request: Pick<TextRequest, 'seed' | 'bootstrap'> & Partial<TextRequest>,
  inputs: TextInputs,
  { pickEngine, admit }: Placing,
  parent?: TextRun,
): Promise<string> {
  const { db, compute } = context;
  const { preset = 'quick', seed, bootstrap } = request;
  const wanted = resolveSettings(preset, request.changes);
  const view = startingView(
    db,
    request,
    { distance: PRESETS[preset].distance, linkage: 'average' },
    ERROR_DISTANCES,
  );
  checkLanguages(context, inputs);
  const { labels, notes, alphabet } = inputs;
  notes.push(...applying([scriptWarning(inputs.texts)]));
  const { settings, independent, openings } = await inputs.withLetters((texts) =>
    compute.run('planSamples', { texts, settings: wanted }),
  );
  if (parent) checkExtension(parent, inputs, settings, openings);
  const engine = await pickEngine(request.engine ?? 'auto', settings, networkCount(labels.length, settings));
  const letters = request.support ?? usualSupport('network', labels.length);
  return admit(() =>
    addRun(
      db,
      {
        parent: parent?.run,
        seed,
        method: { source: 'text', preset, network: settings, alphabet, engine, letters, bootstrap },
        view,
        notes,
        languages: inputs.commit().map((corpus, k) => ({ ...corpus, independent: independent[k] })),
      },
      request,
    ),
  );
}

export function createTextRun(context: Context, given: TextRequest, placing: Placing): Promise<string> {
  const parent = given.parent === undefined ? undefined : textRun(context.db, given.parent);
  const request = parent ? extending(parent, given) : given;
  return withTextInputs(context, request, (inputs) =>
    addNetworkRun(context, request, inputs, placing, parent),
  );
}

export const startText = (context: Context, queue: Starter, request: TextRequest): Promise<string> =>
  createTextRun(context, request, onThisMachine(context, queue, request));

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
