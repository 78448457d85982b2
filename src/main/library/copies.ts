// The copies that Stammbaum has made of each library, so that erasing can say where a text may live on. The list is
// kept apart from the libraries, since one may be read-only, or be replaced by an earlier state of itself.
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { settle } from '../../shared/errors.ts';
import { makeFolder } from '../folders.ts';
import { truePath } from '../paths.ts';
import { ownFile } from './choice.ts';
import { COMPANIONS } from './library-files.ts';

const listFile = (): string => ownFile('copies.txt');

/** The first of `nameOf('')`, `nameOf(' (2)')`, … that is free. */
function freeName(nameOf: (suffix: string) => string): string {
  for (let k = 1; ; k++) {
    const file = nameOf(k > 1 ? ` (${k})` : '');
    if (!existsSync(file)) return file;
  }
}

/** A name beside the library, such as "library backup 2026-03-01 14.05.09.sqlite". */
export function datedName(library: string, remark: 'backup' | 'before restoring'): string {
  const { dir, name } = parse(library);
  const time = new Date().toLocaleString('sv').replaceAll(':', '.');
  return freeName((suffix) => join(dir, `${name} ${remark} ${time}${suffix}.sqlite`));
}

export const formatBackupName = (library: string, format: number): string =>
  freeName((suffix) => `${library}.format-${format}${suffix}.backup`);

/** A copy is worth having even if it can't be listed. */
export async function recordCopies(library: string, copies: string[]): Promise<void> {
  await settle(() => {
    makeFolder(dirname(listFile()));
    appendFileSync(listFile(), copies.map((copy) => `${truePath(library)}\t${copy}\n`).join(''));
  });
}

/** Those that were recorded, which may be on a drive that is unplugged now, and those named after it beside it. */
export function copiesOf(library: string): string[] {
  const start = `${truePath(library)}\t`;
  const lines = existsSync(listFile()) ? readFileSync(listFile(), 'utf8').split('\n') : [];
  const { dir, name } = parse(library);
  const starts = [`${name} backup `, `${name} before restoring `, `${basename(library)}.format-`];
  const beside = readdirSync(dir).filter(
    (file) =>
      starts.some((one) => file.startsWith(one)) && !COMPANIONS.some((ending) => file.endsWith(ending)),
  );
  return [
    ...new Set([
      ...lines.flatMap((line) => (line.startsWith(start) ? line.slice(start.length) : [])),
      ...beside.map((file) => join(dir, file)),
    ]),
  ];
}
