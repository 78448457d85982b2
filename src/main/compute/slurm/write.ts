import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import type { SettledResources } from '../../../shared/slurm/resources.ts';
import { InputError } from '../../../shared/errors.ts';
import { networksPerPair } from '../../../shared/sources/text/settings.ts';
import { blame, inFile } from '../../file-errors.ts';
import { makeFolder } from '../../folders.ts';
import { makeScratch, removeScratch } from '../../scratch.ts';
import { guardDestination } from '../../write-guard.ts';
import type { InputFile } from '../reading/files.ts';
import { lettersOf, type StoredText } from '../training/assignment.ts';
import { unpackId } from '../training/networks.ts';
import {
  LOGS,
  MANIFEST,
  NETWORKS,
  readManifest,
  runHash,
  textFile,
  type JobManifest,
  type Recipe,
} from './job.ts';
import { copyProgram } from './program.ts';
import { namesIn } from './results.ts';
import { jobScripts } from './scripts.ts';
import { askQueue } from './scheduler.ts';

export interface JobOrder {
  run: string;
  title: string;
  recipe: Recipe;
  /** Of each of the recipe's texts. */
  letters: StoredText[];
  /** Packed ids. */
  pending: Uint32Array;
  resources: SettledResources;
  folder: string;
  /** An archive of Node for Linux. */
  node?: InputFile;
}

/** Orders networks by squares of the matrix, each about a task's worth, so that a task needs few of the texts. */
function bySquares({ pending, recipe: { texts, settings }, resources }: JobOrder): Uint32Array {
  const side = Math.ceil(Math.sqrt(pending.length / networksPerPair(settings) / resources.tasks));
  const keys = Float64Array.from(pending, (id) => {
    const { first, second } = unpackId(id, texts.length, settings);
    const [row, column] = [Math.min(first, second), Math.max(first, second)].map((k) => Math.floor(k / side));
    return (row * texts.length + column) * 2 ** 32 + id;
  });
  return Uint32Array.from(keys.sort(), (key) => key % 2 ** 32);
}

async function fill(folder: string, order: JobOrder): Promise<void> {
  const { run, title, recipe, letters, resources } = order;
  const processor = await copyProgram(join(folder, 'program'), recipe.engine, order.node);
  const networks = bySquares(order);
  const manifest: JobManifest = {
    run,
    hash: runHash(recipe),
    name: `stammbaum-${randomUUID().slice(0, 8)}`,
    tasks: resources.tasks,
    networksHash: hash('sha256', networks),
    ...recipe,
  };
  const files = {
    ...Object.fromEntries(
      recipe.texts.map((text, k) => [textFile(text), zstdCompressSync(lettersOf(letters[k]))]),
    ),
    ...jobScripts(manifest, resources, { title, processor }),
    [NETWORKS]: networks,
    [MANIFEST]: JSON.stringify(manifest, null, 2),
  };
  for (const [name, content] of Object.entries(files)) {
    makeFolder(dirname(join(folder, name)));
    await writeFile(join(folder, name), content);
  }
  makeFolder(join(folder, LOGS));
}

/** What is in a folder where a run's job is or would be. A job that Slurm is working on is refused. */
export async function inspectFolder({
  folder,
  run,
}: Pick<JobOrder, 'folder' | 'run'>): Promise<'nothing' | 'job' | 'other'> {
  if ((await inFile(folder, () => namesIn(folder))).length === 0) return 'nothing';
  const manifest = await readManifest(folder).catch(() => undefined);
  if (manifest?.run !== run) return 'other';
  if ((await askQueue({ ...manifest, folder })).queued.size > 0)
    throw new InputError(
      "The run's job still has tasks in Slurm's queue. Wait for them, or cancel them first.",
    );
  return 'job';
}

/** File by file, so that whatever else is in the job's folders stays. The manifest comes last, and vouches for the rest. */
async function replaceJob(draft: string, folder: string): Promise<void> {
  const names = (await readdir(draft, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(draft, join(entry.parentPath, entry.name)))
    .sort((a, b) => Number(a === MANIFEST) - Number(b === MANIFEST));
  // An earlier task's log would pass for that of the new task with its number.
  const logs = (await namesIn(join(folder, LOGS))).filter((name) => /^(\d+|check)\.log$/.test(name));
  const stale = logs.map((name) => join(LOGS, name));
  for (const name of [...names, ...stale]) guardDestination(join(folder, name));
  makeFolder(join(folder, LOGS));
  for (const name of stale) await rm(join(folder, name));
  for (const name of names) {
    makeFolder(dirname(join(folder, name)));
    await rename(join(draft, name), join(folder, name));
  }
}

/** The job is made beside its place and then moved in. An earlier job's results stay, as does anything of the user's. */
export async function writeJob(order: JobOrder): Promise<void> {
  const { folder } = order;
  guardDestination(join(folder, MANIFEST));
  await inFile(folder, () => makeFolder(dirname(folder)));
  const scratch = makeScratch(dirname(folder));
  const draft = join(scratch, 'job');
  try {
    await fill(draft, order);
    await (existsSync(folder) ? replaceJob(draft, folder) : rename(draft, folder));
  } catch (error) {
    throw error instanceof InputError ? error : blame(folder, error);
  } finally {
    await removeScratch(scratch);
  }
}
