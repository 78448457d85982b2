import { z } from 'zod';
import { trainingSchema } from '../text/method.ts';
import { EXPERIMENT_NAMES } from './experiments.ts';

export const experimentMethodSchema = trainingSchema.extend({
  source: z.literal('experiment'),
  kind: z.enum(EXPERIMENT_NAMES),
  repetitions: z.int().min(1).max(100),
});
export type ExperimentMethod = z.infer<typeof experimentMethodSchema>;
