import type { Step } from './step.ts';

export const TEXT_STEPS: Step[] = [
  "UPDATE runs SET method = json_set(method, '$.network.order', 'own') WHERE method -> 'network' IS NOT NULL",
];
