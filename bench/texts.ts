import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { compare, data, limit, peer, scratchFolder, stammbaum } from './harness.ts';

/** A file of 132 MB in Leipzig's format. */
export function millionSentences(): string {
  const folder = data('corpora/europe21');
  const sentences = readdirSync(folder)
    .filter((name) => name.endsWith('.gz'))
    .flatMap((name) =>
      gunzipSync(readFileSync(join(folder, name)))
        .toString()
        .trimEnd()
        .split('\n'),
    );
  const file = join(scratchFolder(), 'million-sentences.txt');
  const line = (_: unknown, k: number): string =>
    `${k + 1}\t${sentences[k % sentences.length]} ${Math.floor(k / sentences.length)}\n`;
  writeFileSync(file, Array.from({ length: 1e6 }, line).join(''));
  return file;
}

export function benchTexts(): void {
  const file = millionSentences();
  const { seconds, megabytes } = stammbaum('import', file);
  compare('importing a million sentences', seconds, peer('corpus.py', file)?.seconds, 2);
  limit('its memory', megabytes, 'MB', { under: 500 });
}
