// A library as someone with a hex editor sees it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Flips the last bit of `bytes` wherever they stand in the file. */
export function flipBit(file: string, bytes: string | Uint8Array): void {
  const [whole, wanted] = [readFileSync(file), Buffer.from(bytes)];
  if (!whole.includes(wanted)) throw new Error(`${file} does not hold ${wanted}.`);
  for (let at; (at = whole.indexOf(wanted)) >= 0;) whole[at + wanted.length - 1] ^= 1;
  writeFileSync(file, whole);
}

/** The files under `folder` that hold any of the `traces`. */
export const filesHolding = (folder: string, traces: (string | Uint8Array)[]): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => {
      const bytes = readFileSync(file);
      return traces.some((trace) => bytes.includes(Buffer.from(trace)));
    })
    .map((file) => relative(folder, file));
