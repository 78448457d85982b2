import { once } from 'node:events';
import { cpus } from 'node:os';
import { Worker } from 'node:worker_threads';
import { range } from '../../../../../shared/arrays.ts';
import { builtFile } from '../../../../installation.ts';
import type { Device, DeviceRequest } from '../../device.ts';

export const processorName = (): string => cpus()[0]?.model.trim() ?? 'the processor';

export const open = ({ threads }: DeviceRequest): Device => ({
  name: processorName(),
  kind: 'cpu',
  async train(assignment, roster, finished) {
    const workers = range(Math.min(threads, roster.pending.length)).map(() =>
      new Worker(builtFile('main/simd-worker.cjs'), { workerData: { assignment, roster } }).on(
        'message',
        finished,
      ),
    );
    await Promise.all(workers.map((worker) => once(worker, 'exit')));
  },
});
