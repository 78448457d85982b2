// The compute process: one job at a time, for as long as main lives.
import { settle } from '../../shared/errors.ts';
import { endWithParent } from '../processes.ts';
import { JOBS, type JobName } from './jobs.ts';
import { hearOfTrees } from './jobs/trees.ts';
import { Link, type Packet } from './link.ts';

endWithParent();
process.on('disconnect', () => process.exit());

const link = new Link((packet, sent) =>
  process.send!(packet, (error: Error | null) => (error ? process.exit() : sent())),
);
hearOfTrees((building) => link.send({ building }));

process.on('message', async (packet: Packet | 'load the figures') => {
  if (packet === 'load the figures') return void settle(() => import('../export/figure-files.ts'));
  const task = link.receive<{ job: JobName; input: never }>(packet);
  if (!task) return;
  const outcome = await settle<unknown>(() => JOBS[task.job](task.input, (news) => void link.send({ news })));
  // What it took to make a matrix is given back before main needs room for it.
  await link.send({ outcome }, gc);
});
