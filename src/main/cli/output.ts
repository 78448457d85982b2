import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Api, Request } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { RUN_FILE_NAMES } from '../../shared/runs/files.ts';
import type { Report } from '../../shared/runs/report.ts';
import type { Run } from '../../shared/runs/run.ts';
import { inFile } from '../file-errors.ts';
import type { OutputOptions } from './options.ts';
import { summary } from './summary.ts';

/** Called before the work too, so that hours of training don't end in a refusal. */
export async function checkDestination({ out, force }: OutputOptions): Promise<void> {
  if (out === undefined) return;
  const present = await inFile(out, () =>
    readdir(out).catch((error) => (error.code === 'ENOENT' ? ([] as string[]) : Promise.reject(error))),
  );
  const taken = RUN_FILE_NAMES.find((name) => present.includes(name));
  if (taken && !force) throw new InputError(`${join(out, taken)} exists. Add --force to replace it.`);
}

/** Writes a finished run's files if they were asked for, and prints its result. */
export async function deliver(
  api: Api,
  run: Run,
  options: OutputOptions,
  view: Omit<Request<'runs.result'>, 'run'> = {},
): Promise<void> {
  const { out } = options;
  const files = await api('runs.export', {
    run: run.run,
    ...view,
    files: out ? RUN_FILE_NAMES : ['result.json'],
  });
  if (out) {
    await checkDestination(options);
    await inFile(out, () => mkdir(out, { recursive: true }));
    for (const [name, text] of Object.entries(files)) {
      if (text !== undefined) await inFile(join(out, name), () => writeFileAtomic(join(out, name), text));
    }
    console.error(`Wrote the matrices, tree and figures to ${out}`);
  }
  const json = files['result.json']!;
  process.stdout.write(options.json ? json : summary(run, JSON.parse(json) as Report));
}
