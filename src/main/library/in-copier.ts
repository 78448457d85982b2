import { unwrap, type Outcome } from '../../shared/errors.ts';
import { builtFile } from '../installation.ts';
import { startChild } from '../processes.ts';
import type { CopierJobs } from './copier.ts';

export async function inCopier<Job extends keyof CopierJobs>(
  job: Job,
  ...request: Parameters<CopierJobs[Job]>
): Promise<Awaited<ReturnType<CopierJobs[Job]>>> {
  type Answer = Outcome<Awaited<ReturnType<CopierJobs[Job]>>>;
  const child = startChild(builtFile('main/copier.cjs'));
  child.stderr!.resume();
  const outcome = await new Promise<Answer>((resolve, reject) => {
    let answer: Answer = { failure: { message: 'The work on the library was interrupted.' } };
    child.on('error', reject).on('close', () => resolve(answer));
    child.on('message', (message: Answer) => {
      answer = message;
      child.kill('SIGKILL');
    });
    child.send([job, ...request], () => {});
  });
  return unwrap(outcome);
}
