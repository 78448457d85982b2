import type { Handlers } from '../../shared/api/contract.ts';
import type { EngineStatus } from '../../shared/api/engines.ts';
import { InputError, messageOf } from '../../shared/errors.ts';
import { NOMINAL_SPEED, trainingSeconds } from '../../shared/sources/text/cost.ts';
import { checkSupport, ENGINE_NAMES, supports, type EngineName } from '../../shared/sources/text/engines.ts';
import { PRESETS, type NetworkSettings } from '../../shared/sources/text/settings.ts';
import type { DeviceRequest } from '../compute/training/device.ts';
import type { Context } from '../context.ts';
import { threadsOr, type Hardware } from './hardware.ts';

/** A job shorter than this is done sooner than the engine can be loaded and timed. */
const WORTH_TRYING_SECONDS = { webgpu: 5, tensorflow: 60 };

export interface EngineChoice {
  wanted: EngineName | 'auto';
  settings: NetworkSettings;
  networks: number;
  threads: number;
}

/** `auto` is the fastest engine that works and supports the settings, and never a software adapter. */
export async function chooseEngine(hardware: Hardware, choice: EngineChoice): Promise<EngineName> {
  const { wanted, settings, networks, threads } = choice;
  if (wanted !== 'auto' || !supports('simd', settings)) {
    const engine = wanted === 'auto' ? 'tensorflow' : wanted;
    checkSupport(engine, settings);
    if (engine === 'simd') return engine;
    await hardware.device({ engine, threads }).catch((error) => {
      throw new InputError(`This run needs the ${engine} engine. ${messageOf(error)}`);
    });
    return engine;
  }
  const secondsOn = async (engine: EngineName): Promise<number> =>
    trainingSeconds(settings, networks, await hardware.speed({ engine, threads }));
  let best: EngineName = 'simd';
  let seconds = trainingSeconds(settings, networks, NOMINAL_SPEED) / threads;
  for (const engine of ['webgpu', 'tensorflow'] as const) {
    if (seconds < WORTH_TRYING_SECONDS[engine]) break;
    try {
      if ((await hardware.device({ engine, threads })).kind !== 'gpu') continue;
      const rival = await secondsOn(engine);
      seconds = await secondsOn(best);
      if (rival < seconds) [best, seconds] = [engine, rival];
    } catch {
      // An engine that fails is no candidate; `doctor` says why.
    }
  }
  return best;
}

async function statusOf(hardware: Hardware, request: DeviceRequest, again: boolean): Promise<EngineStatus> {
  const { engine } = request;
  try {
    const { name, kind } = await hardware.device(request);
    const speed = await hardware.speed(request, again);
    const [quick, paper] = [PRESETS.quick, PRESETS.paper].map(({ network }) =>
      trainingSeconds(network, 1, speed),
    );
    return {
      engine,
      available: true,
      device: name,
      software: kind === 'software',
      secondsPerNetwork: { quick, paper },
    };
  } catch (error) {
    return { engine, available: false, problem: messageOf(error) };
  }
}

export const engineHandlers = ({ hardware }: Context): Handlers<`engines.${string}`> => ({
  async 'engines.list'({ again, threads }) {
    const statuses = [];
    for (const engine of ENGINE_NAMES)
      statuses.push(await statusOf(hardware, { engine, threads: threadsOr(threads) }, again));
    return statuses;
  },
});
