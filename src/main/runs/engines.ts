import type { Speed } from '../../shared/text/cost.ts';
import type { EngineName } from '../../shared/text/engines.ts';
import type { NetworkSettings } from '../../shared/text/settings.ts';
import type { Context } from '../context.ts';
import { recall, remember } from '../library/machine-facts.ts';

/** Measured once on each machine. */
export async function speedOf({ db, compute }: Context, engine: EngineName, threads: number): Promise<Speed> {
  const name = `speed ${engine} ${threads}`;
  if (!recall(db, name)) remember(db, name, await compute.run('measureSpeed', { engine, threads }));
  return recall<Speed>(db, name)!;
}

export async function chooseEngine(
  _context: Context,
  { wanted }: { wanted: EngineName | 'auto'; settings: NetworkSettings; networks: number; threads: number },
): Promise<EngineName> {
  return wanted === 'auto' ? 'simd' : wanted;
}
