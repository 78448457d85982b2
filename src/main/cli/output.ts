import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { EXPERIMENT_FILES, RUN_FILES, STANDARD_FILES } from '../../shared/runs/files.ts';
import type { Run } from '../../shared/runs/run.ts';
import { inFile } from '../file-errors.ts';
import { writeWhole } from '../whole-file.ts';
import { guardDestination } from '../write-guard.ts';
import { viewChange, type OutputOptions, type ViewOptions } from './options.ts';

export function checkFile(path: string, force?: boolean): void {
  guardDestination(path);
  checkAllowed(path, force);
}

function checkAllowed(path: string, force?: boolean): void {
  if (!force && existsSync(path)) throw new InputError(`${path} exists. Add --force to replace it.`);
}

export async function writeFile(path: string, content: string | Uint8Array, force?: boolean): Promise<void> {
  checkFile(path, force);
  await writeWhole(path, content);
}

/** Writes all the files or, if one is refused, none. */
export async function writeFiles(
  folder: string,
  files: [string, string | Uint8Array][],
  force?: boolean,
): Promise<void> {
  for (const [name] of files) checkFile(join(folder, name), force);
  for (const [name, content] of files) await writeWhole(join(folder, name), content);
}

/** Called before the work, so that hours of training don't end in a refusal. */
export async function checkDestination({ out, force, files }: OutputOptions): Promise<void> {
  if (files && !out) throw new InputError('--files needs --out, to say where they go.');
  if (out === undefined) return;
  await inFile(out, () => readdir(out).catch((error) => error.code === 'ENOENT' || Promise.reject(error)));
  // A file that not every run writes may share its name with an input, and is guarded once it is known to be written.
  for (const name of files ?? STANDARD_FILES)
    (RUN_FILES[name].has ? checkAllowed : checkFile)(join(out, name), force);
}

/** Whatever else in the folder is named like a run's file may be the user's own, so it is named and left. */
async function writeResults(
  out: string,
  files: [string, string | Uint8Array][],
  force?: boolean,
): Promise<void> {
  await writeFiles(out, files, force);
  const written = files.map(([name]) => name);
  console.error(`Wrote ${written.join(', ') || 'nothing'} to ${out}`);
  const others = Object.keys({ ...RUN_FILES, ...EXPERIMENT_FILES }).filter(
    (name) => !written.includes(name) && existsSync(join(out, name)),
  );
  if (others.length)
    console.error(`Left there from before, and not written by this command: ${others.join(', ')}`);
}

async function deliverExperiment(api: Api, { run }: Run, { out, force, json }: OutputOptions): Promise<void> {
  const files = await api('runs.exportExperiment', { run });
  if (out) await writeResults(out, Object.entries(files), force);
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
    const present = wanted.filter((name) => files[name] !== undefined);
    await writeResults(
      out,
      present.map((name) => [name, files[name]!]),
      force,
    );
  }
  process.stdout.write(json ? files['result.json']! : files.summary!);
}
