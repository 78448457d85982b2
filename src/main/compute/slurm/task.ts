import { hash } from 'node:crypto';
import { join } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';
import { InputError } from '../../../shared/errors.ts';
import type { StoredText } from '../training/assignment.ts';
import { packId, unpackId } from '../training/networks.ts';
import { train } from '../training/train.ts';
import { readIntact, RESULTS, textFile, type Job, type Recipe } from './job.ts';
import { namesIn, resultWriter, untrained } from './results.ts';

const loadText = ({ folder }: Job, text: Recipe['texts'][number]): Promise<StoredText> =>
  readIntact(join(folder, textFile(text)), (packed) => {
    const bytes = zstdDecompressSync(packed);
    return hash('sha256', bytes) === text.hash && { ...text, bytes };
  });

/** Trains what earlier attempts at a task have left, and says how many networks that was. */
export async function performTask(job: Job, task: number, threads: number): Promise<number> {
  if (!Number.isInteger(task) || task < 0 || task >= job.tasks)
    throw new InputError(`The job's tasks are numbered from 0 to ${job.tasks - 1}.`);
  const left = await untrained(job, task, await namesIn(join(job.folder, RESULTS)));
  if (left.length === 0) return 0;
  const ids = Array.from(left, (id) => unpackId(id, job.texts.length, job.settings));
  // A network depends on its two texts alone, so only this task's are loaded, and numbered afresh.
  const languages = [...new Set(ids.flatMap(({ first, second }) => [first, second]))];
  const places = new Map(languages.map((language, place) => [language, place]));
  const pending = Uint32Array.from(ids, ({ first, second, replicate }) =>
    packId({ first: places.get(first)!, second: places.get(second)!, replicate }, places.size, job.settings),
  );
  const texts = await Promise.all(languages.map((language) => loadText(job, job.texts[language])));
  const keep = await resultWriter(job, task);
  await train({ ...job, threads, texts, pending }, (news) =>
    keep({
      ...news,
      results: news.results.map((result) => ({
        ...result,
        first: languages[result.first],
        second: languages[result.second],
      })),
    }),
  );
  return left.length;
}
