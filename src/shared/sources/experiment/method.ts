import { z } from 'zod';
import { recordedTrainingSchema } from '../text/method.ts';
import { EXPERIMENT_NAMES } from './experiments.ts';

export const experimentMethodSchema = recordedTrainingSchema.extend({
  source: z.literal('experiment'),
  kind: z.enum(EXPERIMENT_NAMES),
  repetitions: z.int().min(1).max(100),
});
export type ExperimentMethod = z.infer<typeof experimentMethodSchema>;
