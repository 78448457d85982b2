import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { STANDARD_FILES } from '../../shared/runs/files.ts';
import type { Run } from '../../shared/runs/run.ts';
import { inFile } from '../file-errors.ts';
import { writeWhole } from '../whole-file.ts';
import { viewChange, type OutputOptions, type ViewOptions } from './options.ts';

export function checkFile(path: string, force?: boolean): void {
  if (!force && existsSync(path)) throw new InputError(`${path} exists. Add --force to replace it.`);
}

export async function writeFile(path: string, content: string | Uint8Array, force?: boolean): Promise<void> {
  checkFile(path, force);
  await writeWhole(path, content);
}

/** Called before the work, so that hours of training don't end in a refusal. */
export async function checkDestination({ out, force, files }: OutputOptions): Promise<void> {
  if (files && !out) throw new InputError('--files needs --out, to say where they go.');
  if (out === undefined) return;
  await inFile(out, () => readdir(out).catch((error) => error.code === 'ENOENT' || Promise.reject(error)));
  for (const name of files ?? STANDARD_FILES) checkFile(join(out, name), force);
}

async function deliverExperiment(api: Api, { run }: Run, { out, force, json }: OutputOptions): Promise<void> {
  const files = await api('runs.exportExperiment', { run });
  if (out) {
    for (const name of Object.keys(files)) checkFile(join(out, name), force);
    for (const [name, content] of Object.entries(files)) await writeFile(join(out, name), content, force);
  }
  process.stdout.write(
    json
      ? files['result.json']
      : `${files['experiment.tsv']}\n${JSON.parse(files['result.json']).summary}\nRun ${run}\n`,
  );
}

/** Writes a finished run's files if they were asked for, and prints its result, under the view that the flags ask for. */
export async function deliver(api: Api, run: Run, options: OutputOptions & ViewOptions): Promise<void> {
  const { out, force, json, names, projection } = options;
  if (!run.view) return deliverExperiment(api, run, options);
  const wanted = out ? (options.files ?? STANDARD_FILES) : [];
  const files = await api('runs.export', {
    run: run.run,
    ...viewChange(options),
    names,
    projection,
    summary: !json,
    files: json ? [...new Set([...wanted, 'result.json' as const])] : wanted,
  });
  if (out) {
    for (const name of wanted) {
      const content = files[name];
      if (content !== undefined) await writeFile(join(out, name), content, force);
      // An earlier run's file would pass for this one's.
      else if (force) await rm(join(out, name), { force: true });
    }
    console.error(
      `Wrote ${wanted.filter((name) => files[name] !== undefined).join(', ') || 'nothing'} to ${out}`,
    );
  }
  process.stdout.write(json ? files['result.json']! : files.summary!);
}
