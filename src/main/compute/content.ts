import { createHash } from 'node:crypto';

/** An input, ready for the library. `hash` is of the uncompressed bytes. */
export interface Content {
  hash: string;
  compression: null;
  bytes: Uint8Array;
}

/** The same in a temporary file, as parts of these sizes, each compressed alone. */
export interface StagedContent {
  hash: string;
  compression: 'zstd' | null;
  path: string;
  parts: number[];
}

export function plainContent(text: string): Content {
  const bytes = Buffer.from(text);
  return { hash: createHash('sha256').update(bytes).digest('hex'), compression: null, bytes };
}
