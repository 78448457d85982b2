import { mkdirSync, statSync } from 'node:fs';

/** Makes a folder and those above it, unless it is there: Windows refuses even a recursive `mkdir` of a drive's root. */
export function makeFolder(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(path, { recursive: true });
}
