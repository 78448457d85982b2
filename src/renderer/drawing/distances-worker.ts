import { distancesOf } from '../../shared/runs/measurement.ts';
import type { Result } from '../../shared/runs/result.ts';

onmessage = ({ data: { measurement, view } }: MessageEvent<Result>) => {
  const distances = distancesOf(measurement, view);
  postMessage(distances, { transfer: [distances.values.buffer] });
};
