import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Api } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { matrixLines } from '../../shared/formats/matrix-table.ts';
import { displayNames } from '../../shared/languages.ts';
import { EXPERIMENT_FILES, RUN_FILES, STANDARD_FILES } from '../../shared/runs/files.ts';
import { shownDistances } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { inFile } from '../file-errors.ts';
import { writeWhole, type FileContent } from '../whole-file.ts';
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
  files: [string, FileContent][],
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
async function writeResults(out: string, files: [string, FileContent][], force?: boolean): Promise<void> {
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

/** Above this many languages, distances.tsv is hundreds of megabytes, and every copy of it counts. */
const MOST_IN_ONE_PIECE = 1000;

async function distanceLines(api: Api, run: Run, options: OutputOptions & ViewOptions): Promise<FileContent> {
  const distances = shownDistances(
    await api('runs.result', { run: run.run, ...viewChange(options), tested: false }),
  );
  return matrixLines(options.names ? { ...distances, labels: displayNames(run.languages) } : distances);
}

/** Writes a finished run's files if they were asked for, and prints its result, under the view that the flags ask for. */
export async function deliver(api: Api, run: Run, options: OutputOptions & ViewOptions): Promise<void> {
  const { out, force, json, names, projection } = options;
  if (!run.view) return deliverExperiment(api, run, options);
  const wanted = out ? (options.files ?? STANDARD_FILES) : [];
  const inPieces = run.size > MOST_IN_ONE_PIECE && wanted.includes('distances.tsv');
  const whole = wanted.filter((name) => !inPieces || name !== 'distances.tsv');
  const files = await api('runs.export', {
    run: run.run,
    ...viewChange(options),
    names,
    projection,
    summary: !json,
    files: json ? [...new Set([...whole, 'result.json' as const])] : whole,
  });
  if (out) {
    const contents = {
      ...files,
      ...(inPieces && { 'distances.tsv': await distanceLines(api, run, options) }),
    };
    const absent = options.files?.filter((name) => contents[name] === undefined);
    if (absent?.length) console.error(`This run has nothing to write as ${absent.join(', ')}.`);
    const present = wanted.filter((name) => contents[name] !== undefined);
    await writeResults(
      out,
      present.map((name) => [name, contents[name]!]),
      force,
    );
  }
  process.stdout.write(json ? files['result.json']! : files.summary!);
}
