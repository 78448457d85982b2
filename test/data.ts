import { appendFileSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = process.env.STAMMBAUM_DATA ?? resolve(import.meta.dirname, '../../shared/data');

/** Whether tests that need `what` must be skipped. `npm test` sums them up at its end, and under STAMMBAUM_NO_SKIPS they fail. */
export function lacks(what: string, present: boolean): boolean {
  if (present) return false;
  if (process.env.STAMMBAUM_NO_SKIPS) throw new Error(`These tests need ${what}.`);
  const log = process.env.STAMMBAUM_SKIP_LOG;
  if (log) appendFileSync(log, `${what}\n`);
  else console.warn(`Skipped the tests that need ${what}.`);
  return true;
}

export const noData = (): boolean => lacks('the reference data (set STAMMBAUM_DATA)', existsSync(folder));
export const data = (path: string): string => join(folder, path);
