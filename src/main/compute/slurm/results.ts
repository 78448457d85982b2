// Each attempt at a task appends to a file of its own: a heading, then a line for each network. Every line is
// sealed with the run's hash, so whatever is whole counts, however the attempt ended.
import { hash, randomUUID } from 'node:crypto';
import { appendFileSync, createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isResultFile } from '../../../shared/slurm/state.ts';
import { makeFolder } from '../../folders.ts';
import { packId, unpackId } from '../training/networks.ts';
import { BLOCKS_PER_FOLD, type NetworkResult } from '../training/protocol.ts';
import type { TrainingNews } from '../training/train.ts';
import { networksOf, RESULTS, type Job, type Recipe } from './job.ts';

const HEADING = /^Stammbaum networks 1 ([0-9a-f]{64}) (.*)$/;
const SEAL_LENGTH = 16;

const sealOf = (runHash: string, record: string): string =>
  hash('sha256', runHash + record).slice(0, SEAL_LENGTH);
const prefixOf = ({ name }: Job, task: number): string => `${name}-task-${task}-`;

/** Gives the function that keeps an attempt's finished networks. */
export async function resultWriter(job: Job, task: number): Promise<(news: TrainingNews) => void> {
  makeFolder(join(job.folder, RESULTS));
  const path = join(job.folder, RESULTS, `${prefixOf(job, task)}${randomUUID().slice(0, 8)}.networks`);
  let begun = false;
  return ({ trainer, results }) => {
    if (results.length === 0) return;
    const lines = results.map((result) => {
      const counts = Buffer.from(Uint16Array.from([...result.blocks, ...result.curve]).buffer);
      const id = packId(result, job.texts.length, job.settings);
      const record = `${id} ${result.epoch} ${counts.toString('base64')}`;
      return `${sealOf(job.hash, record)} ${record}\n`;
    });
    const heading = begun ? '' : `Stammbaum networks 1 ${job.hash} ${trainer.device}\n`;
    appendFileSync(path, heading + lines.join(''));
    begun = true;
  };
}

export function resultOf(record: string, { texts, settings }: Recipe): NetworkResult {
  const [id, epoch, base64] = record.split(' ');
  const counts = new Uint16Array(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);
  const curve = counts.slice(2 * BLOCKS_PER_FOLD);
  const at = 2 * (Number(epoch) - 1);
  return {
    ...unpackId(Number(id), texts.length, settings),
    epoch: Number(epoch),
    mistakes: [curve[at], curve[at + 1]],
    curve,
    blocks: counts.slice(0, 2 * BLOCKS_PER_FOLD),
  };
}

/** Visits the networks in a file that are whole, and of the run with this hash. */
export async function readResults(
  path: string,
  runHash: string,
  visit: (id: number, record: string, device: string) => void,
): Promise<'whole' | 'damaged' | 'foreign'> {
  const input = createReadStream(path);
  let device: string | undefined;
  let damaged = false;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const record = line.slice(SEAL_LENGTH + 1);
      if (device === undefined) {
        const heading = HEADING.exec(line);
        if (heading?.[1] !== runHash) return heading ? 'foreign' : 'damaged';
        device = heading[2];
      } else if (line.startsWith(sealOf(runHash, record))) visit(parseInt(record), record, device);
      else damaged = true;
    }
  } finally {
    input.destroy();
  }
  return damaged || device === undefined ? 'damaged' : 'whole';
}

/** An empty folder is easily lost in copying. */
export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error) => (error.code === 'ENOENT' ? [] : Promise.reject(error)));

/** The networks of a task that no attempt has finished. `names` are those in the results folder. */
export async function untrained(job: Job, task: number, names: string[]): Promise<Uint32Array> {
  const trained = new Set<number>();
  const prefix = prefixOf(job, task);
  for (const name of names.filter((name) => name.startsWith(prefix) && isResultFile(name)))
    await readResults(join(job.folder, RESULTS, name), job.hash, (id) => trained.add(id));
  return networksOf(job, task).filter((id) => !trained.has(id));
}
