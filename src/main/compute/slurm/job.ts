import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { keyedSettings } from '../../../shared/sources/text/settings.ts';
import { inFile } from '../../file-errors.ts';
import type { TrainingJob } from '../training/train.ts';

/** Everything that decides what a run's networks learn, and what their ids mean. */
export interface Recipe extends Pick<TrainingJob, 'engine' | 'alphabet' | 'settings' | 'seed'> {
  texts: { label: string; hash: string }[];
}

export interface JobManifest extends Recipe {
  run: string;
  hash: string;
  /** The job's name in Slurm's queue. No two jobs share one. */
  name: string;
  tasks: number;
  /** Of the file of networks. */
  networksHash: string;
}

export interface Job extends JobManifest {
  folder: string;
  /** Packed ids. Each task has an equal stretch of them. */
  networks: Uint32Array;
}

export const MANIFEST = 'job.json';
export const NETWORKS = 'networks.bin';
export const RESULTS = 'results';
export const LOGS = 'logs';
export const textFile = (text: { hash: string }): string => join('texts', `${text.hash}.zst`);

export const runHash = ({ engine, alphabet, settings, seed, texts }: Recipe): string =>
  hash(
    'sha256',
    JSON.stringify([
      engine,
      alphabet,
      keyedSettings(settings).map(([, value]) => value),
      seed,
      texts.map((text) => text.hash),
    ]),
  );

export const networksOf = ({ networks, tasks }: Job, task: number): Uint32Array =>
  networks.subarray(...[task, task + 1].map((k) => Math.floor((k * networks.length) / tasks)));

/** One of a job's files. `read` gives nothing, or throws, if the bytes are not what was written. */
export function readIntact<T>(path: string, read: (bytes: Buffer) => T | false): Promise<T> {
  return inFile(path, async () => {
    const bytes = await readFile(path);
    try {
      const content = read(bytes);
      if (content) return content;
    } catch {
      // The message below covers both.
    }
    throw new InputError('It was changed or cut short. Copy it again, or write the job to a new folder.');
  });
}

export const readManifest = (folder: string): Promise<JobManifest> =>
  readIntact(join(folder, MANIFEST), (bytes) => {
    const manifest: JobManifest = JSON.parse(bytes.toString());
    return runHash(manifest) === manifest.hash && manifest;
  });

/** With `recipe`, a job of any other run is refused. */
export async function openJob(folder: string, recipe?: Recipe): Promise<Job> {
  if (!existsSync(join(folder, MANIFEST)))
    throw new InputError(`There is no job in ${folder}. If it has moved, collect from where it is now.`, {
      flags: '--from',
    });
  const manifest = await readManifest(folder);
  if (recipe && runHash(recipe) !== manifest.hash)
    throw new InputError(`${folder}: It is the job of another run, ${manifest.run.slice(0, 8)}.`);
  const networks = await readIntact(
    join(folder, NETWORKS),
    (bytes) =>
      hash('sha256', bytes) === manifest.networksHash && new Uint32Array(Uint8Array.from(bytes).buffer),
  );
  return { ...manifest, folder, networks };
}
