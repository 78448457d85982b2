import { z } from 'zod';
import { range } from '../arrays.ts';
import type { NetworkErrors } from '../sources/experiment/experiments.ts';
import { networksPerPair, type NetworkSettings } from '../sources/text/settings.ts';

/** Beyond this, every network's learning curve would be most of a supplement. */
export const MOST_LANGUAGES_WITH_NETWORKS = 40;

/** The order in which a supplement lists a text run's pairs. */
export const pairsOf = (size: number): [number, number][] =>
  range(size).flatMap((a) => range(size - a - 1).map((k): [number, number] => [a, a + 1 + k]));

/** The networks of one pair, or of one condition of an experiment. */
export function networksSchema(settings: NetworkSettings): z.ZodType<NetworkErrors[]> {
  const shares = z.array(z.number().min(0).max(1));
  const network = z.object({
    errors: shares.length(2),
    curves: z.array(shares.length(settings.epochs)).length(2),
  });
  return z.array(network).length(networksPerPair(settings));
}
