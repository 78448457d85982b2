import { hash as hashOf } from 'node:crypto';
import { sum } from '../../shared/arrays.ts';
import { InputError } from '../../shared/errors.ts';
import type { Content, StagedContent } from '../compute/content.ts';
import { stagedParts, unpack, type PackedContent } from '../compute/packed-content.ts';
import { blame, damaged } from '../file-errors.ts';
import { bytesOf, type Database } from './database.ts';

/** Its parts are in the library already, under the row `draft` (drafts.ts). */
export type DraftedContent = Pick<StagedContent, 'hash' | 'compression'> & { draft: number };

export type AnyContent = Content | StagedContent | PackedContent | DraftedContent;

/** Whether the library has the content itself, and not only its hash. */
export const hasContent = (db: Database, hash: string): boolean =>
  db.get('SELECT 1 FROM contents c JOIN content_parts ON content_id = c.id WHERE hash = ?', hash) !==
  undefined;

/** Returns the id of a content that may so far be known only by its hash. */
export function reserveContent(db: Database, hash: string): number {
  db.run('INSERT OR IGNORE INTO contents (hash) VALUES (?)', hash);
  return db.get<{ id: number }>('SELECT id FROM contents WHERE hash = ?', hash)!.id;
}

export function addPart(db: Database, content: number, bytes: Uint8Array): void {
  db.run('INSERT INTO content_parts (content_id, bytes) VALUES (?, ?)', content, bytesOf(bytes));
}

/** Returns the content's id. The same content is stored once. */
export function storeContent(db: Database, content: AnyContent): number {
  return db.write(() => {
    // A draft becomes the content by taking its name, unless some row has that already.
    if ('draft' in content)
      db.run('UPDATE OR IGNORE contents SET hash = ? WHERE id = ?', content.hash, content.draft);
    const id = reserveContent(db, content.hash);
    if (hasContent(db, content.hash)) return id;
    db.run('UPDATE contents SET compression = ? WHERE id = ?', content.compression, id);
    if ('draft' in content)
      db.run('UPDATE content_parts SET content_id = ? WHERE content_id = ?', id, content.draft);
    else
      for (const part of 'bytes' in content
        ? [content.bytes]
        : 'path' in content
          ? stagedParts(content)
          : content.parts)
        addPart(db, id, part);
    return id;
  });
}

export const missingContent = (): InputError =>
  new InputError('The run came from a supplement without its inputs, and this needs them.');

/** A content as it is stored, for the compute process to unpack. */
export function packedContent(db: Database, hash: string): PackedContent {
  const rows = db.all<Pick<PackedContent, 'compression'> & { bytes: Buffer }>(
    'SELECT compression, bytes FROM contents c JOIN content_parts p ON content_id = c.id WHERE hash = ? ORDER BY p.id',
    hash,
  );
  if (rows.length === 0) throw missingContent();
  return { hash, compression: rows[0].compression, parts: rows.map(({ bytes }) => bytes) };
}

/** A part at a time, so that a large content is in memory only once. */
function joinedParts(db: Database, hash: string): Buffer {
  const parts = db.all<{ id: number; size: number; compression: string | null }>(
    'SELECT p.id, length(bytes) AS size, compression FROM contents c JOIN content_parts p ON content_id = c.id WHERE hash = ? ORDER BY p.id',
    hash,
  );
  if (parts.length < 2 || parts[0].compression) return unpack(packedContent(db, hash));
  const whole = Buffer.alloc(sum(parts.map(({ size }) => size)));
  let at = 0;
  for (const { id, size } of parts) {
    const part = db.get<{ bytes: Buffer }>(
      'SELECT CAST(bytes AS BLOB) AS bytes FROM content_parts WHERE id = ?',
      id,
    );
    part?.bytes.copy(whole, at);
    at += size;
  }
  return whole;
}

/** No result is derived from a damaged content. */
export function loadContent(db: Database, hash: string): Buffer {
  const bytes = joinedParts(db, hash);
  if (hashOf('sha256', bytes) !== hash) throw blame(db.file, damaged());
  return bytes;
}
