// What is never written over, whatever the user has allowed: a library, and the inputs of the command itself.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { InputError } from '../shared/errors.ts';
import { inFileSync } from './file-errors.ts';
import { isCompanion, kindOfFile } from './library/library-files.ts';
import { identityOf, statsOf, truePath } from './paths.ts';

const MOST_METADATA_BYTES = 2 ** 24;

// Only the command line names files by path, and it runs one command. Either list may be made first.
const inputs = new Set<string>();
const destinations = new Set<string>();

/** Whether reading `input` may read the file: as itself, as one of a folder's, or as a table that CLDF metadata names. */
function mayRead(input: string, file: string): boolean {
  const stats = statsOf(input);
  const identity = identityOf(file);
  if (!stats || !identity) return false;
  const isSame = (other: string): boolean => identityOf(other) === identity;
  if (isSame(input)) return true;
  if (stats.isDirectory())
    return [input, join(input, 'cldf')].some(
      (folder) =>
        statsOf(folder)?.isDirectory() && readdirSync(folder).some((name) => isSame(join(folder, name))),
    );
  if (extname(input) !== '.json' || stats.size > MOST_METADATA_BYTES) return false;
  const name = relative(truePath(dirname(input)), join(truePath(dirname(file)), basename(file))).replaceAll(
    sep,
    '/',
  );
  return [`"${name}"`, `"./${name}"`].some((url) => readFileSync(input, 'utf8').includes(url));
}

function checkNotRead(input: string, destination: string): void {
  if ([destination, truePath(destination)].some((file) => mayRead(input, file)))
    throw new InputError(
      'It is among the inputs of this command, and is never replaced. Write to another place.',
    );
}

export function protectInput(input: string): void {
  inputs.add(input);
  for (const destination of destinations) inFileSync(destination, () => checkNotRead(input, destination));
}

/** Refuses a file that must not be written, and otherwise says where it really is. Only a backup may replace a backup. */
export const guardDestination = (path: string, { isBackup = false } = {}): string =>
  inFileSync(path, () => {
    const target = truePath(path);
    const kind = kindOfFile(target);
    if (kind === 'library' || (kind && !isBackup))
      throw new InputError(`It is a Stammbaum ${kind}, and is never replaced. Choose another name.`);
    for (let place = target; place !== dirname(place); place = dirname(place))
      if (isCompanion(place))
        throw new InputError('That name belongs to the Stammbaum library beside it. Choose another.');
    if (existsSync(target) && !identityOf(target))
      throw new InputError(
        `It is ${statsOf(target)?.isDirectory() ? 'a folder' : 'a device or a pipe'}, not a file.`,
      );
    for (const input of inputs) checkNotRead(input, path);
    destinations.add(path);
    return target;
  });
