import { hash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { download } from '../../src/main/compute/reading/download.ts';
import { DOWNLOAD_NAMES, DOWNLOADS, type DownloadName } from '../../src/shared/downloads.ts';
import { messageOf } from '../../src/shared/errors.ts';

type Files = Awaited<ReturnType<typeof download>>;

const unpacked = (path: string): Buffer =>
  path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);

function find(dataset: DownloadName, source: string): Files {
  const { title, files } = DOWNLOADS[dataset];
  return files.map(({ name, sha256 }) => {
    const bytes = globSync(`**/${name}{,.gz}`, { cwd: source })
      .map((path) => unpacked(join(source, path)))
      .find((candidate) => hash('sha256', candidate) === sha256);
    if (!bytes) throw new Error(`${source} has no ${name} with the hash of ${title}'s.`);
    return { name, bytes };
  });
}

/** A dataset goes in whole or not at all. */
export async function addDatasets(stage: string, source?: string): Promise<string[]> {
  const gaps: string[] = [];
  for (const dataset of DOWNLOAD_NAMES) {
    const files = source
      ? find(dataset, source)
      : await download(dataset).catch((error) => {
          gaps.push(`Built without ${DOWNLOADS[dataset].title}; see --datasets. ${messageOf(error)}`);
        });
    if (!files) continue;
    const folder = join(stage, 'resources/datasets', dataset);
    mkdirSync(folder, { recursive: true });
    for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  }
  return gaps;
}
