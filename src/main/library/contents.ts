import { closeSync, openSync, readSync } from 'node:fs';
import { zstdDecompressSync } from 'node:zlib';
import type { Content, StagedContent } from '../compute/content.ts';
import { bytesOf, type Database } from './database.ts';

/** Each part holds only until the next is read. */
function* stagedParts({ path, parts }: StagedContent): Generator<Buffer> {
  const file = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(Math.max(...parts));
  try {
    for (const size of parts) yield buffer.subarray(0, readSync(file, buffer, 0, size, null));
  } finally {
    closeSync(file);
  }
}

const joined = (parts: Iterable<Buffer>, compression: string | null): Buffer =>
  Buffer.concat(Array.from(parts, (part) => (compression ? zstdDecompressSync(part) : Buffer.from(part))));

export const readStaged = (content: StagedContent): Buffer =>
  joined(stagedParts(content), content.compression);

/** Returns the content's id. The same content is stored once. */
export function storeContent(db: Database, content: Content | StagedContent): number {
  return db.write(() => {
    const known = db.get<{ id: number }>('SELECT id FROM contents WHERE hash = ?', content.hash);
    if (known) return known.id;
    const { id } = db.get<{ id: number }>(
      'INSERT INTO contents (hash, compression) VALUES (?, ?) RETURNING id',
      content.hash,
      content.compression,
    )!;
    for (const part of 'bytes' in content ? [bytesOf(content.bytes)] : stagedParts(content))
      db.run('INSERT INTO content_parts (content_id, bytes) VALUES (?, ?)', id, part);
    return id;
  });
}

export function loadContent(db: Database, hash: string): Buffer {
  const rows = db.all<{ compression: string | null; bytes: Buffer }>(
    'SELECT compression, bytes FROM contents c JOIN content_parts p ON content_id = c.id WHERE hash = ? ORDER BY p.id',
    hash,
  );
  return joined(
    rows.map(({ bytes }) => bytes),
    rows[0].compression,
  );
}
