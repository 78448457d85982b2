import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, zstdCompress } from 'node:zlib';

/** An input, ready for the library. `hash` is of the uncompressed bytes. */
export interface Content {
  hash: string;
  compression: 'zstd' | null;
  bytes: Uint8Array;
}

export function plainContent(text: string): Content {
  const bytes = Buffer.from(text);
  return { hash: createHash('sha256').update(bytes).digest('hex'), compression: null, bytes };
}

/** For what is kept but seldom read. The work is done off this thread. */
export async function compressedContent(text: string): Promise<Content> {
  const plain = plainContent(text);
  const bytes = await promisify(zstdCompress)(plain.bytes, {
    chunkSize: 2 ** 20,
    params: { [constants.ZSTD_c_compressionLevel]: 1 },
  });
  return { hash: plain.hash, compression: 'zstd', bytes };
}
