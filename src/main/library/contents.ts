import { zstdDecompressSync } from 'node:zlib';
import type { Content } from '../compute/content.ts';
import { bytesOf, type Database } from './database.ts';

/** Returns the content's id. The same content is stored once. */
export function storeContent(db: Database, { hash, compression, bytes }: Content): number {
  const find = (): number | undefined =>
    db.get<{ id: number }>('SELECT id FROM contents WHERE hash = ?', hash)?.id;
  if (find() === undefined) {
    db.run(
      'INSERT INTO contents (hash, compression, bytes) VALUES (?, ?, ?)',
      hash,
      compression,
      bytesOf(bytes),
    );
  }
  return find()!;
}

export function loadContent(db: Database, hash: string): Buffer {
  const { compression, bytes } = db.get<{ compression: string | null; bytes: Buffer }>(
    'SELECT compression, bytes FROM contents WHERE hash = ?',
    hash,
  )!;
  return compression ? zstdDecompressSync(bytes) : bytes;
}
