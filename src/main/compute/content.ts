import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** An input, ready for the library. `hash` is of the uncompressed bytes. */
export interface Content {
  hash: string;
  compression: 'gzip' | null;
  bytes: Uint8Array;
}

export function plainContent(text: string): Content {
  const bytes = Buffer.from(text);
  return { hash: createHash('sha256').update(bytes).digest('hex'), compression: null, bytes };
}

/** For what is kept but seldom read. The work is done off this thread. */
export async function compressedContent(text: string): Promise<Content> {
  const plain = plainContent(text);
  const bytes = await promisify(gzip)(plain.bytes, { level: 1, chunkSize: Math.max(64, plain.bytes.length) });
  return { hash: plain.hash, compression: 'gzip', bytes };
}
