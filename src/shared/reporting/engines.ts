import type { EngineStatus } from '../api/engines.ts';
import { formatDuration } from '../wording.ts';

/** The example that speeds are given for: the text paper's 21 languages. */
const PAPER_NETWORKS = 2100;

export function describeEngine(status: EngineStatus): string[] {
  if (!status.available) return ['Unavailable', status.problem];
  const [quick, paper] = Object.values(status.secondsPerNetwork).map((seconds) =>
    formatDuration(PAPER_NETWORKS * seconds),
  );
  return [
    status.device,
    `21 languages take about ${quick} with the quick preset, and ${paper} as published.`,
    ...(status.software
      ? ['This is the processor imitating a graphics card, so it is never chosen automatically.']
      : []),
  ];
}
