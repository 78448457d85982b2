// Which library the window and the command line open when none is named.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { writeWhole } from '../whole-file.ts';

const MOST_REMEMBERED = 8;

/** A file in Stammbaum's own folder. */
export const ownFile = (name: string): string => join(envPaths('Stammbaum', { suffix: '' }).data, name);
const listFile = (): string => ownFile('libraries.txt');

/** The chosen library, then the earlier ones. It is empty until the user chooses. */
export const rememberedLibraries = (): string[] =>
  existsSync(listFile()) ? readFileSync(listFile(), 'utf8').split(/\r?\n/).filter(Boolean) : [];

export const firstLibrary = (): string => ownFile('library.sqlite');
const chosenLibrary = (): string => rememberedLibraries()[0] ?? firstLibrary();

export const usualLibrary = (): string => process.env.STAMMBAUM_LIBRARY || chosenLibrary();

/** An empty library in the place of one that the user chose would pass for lost work. */
export const mustExist = (file: string): boolean => resolve(file) === rememberedLibraries()[0];

function remember(files: string[]): Promise<void> {
  const lines = [...new Set(files)].slice(0, MOST_REMEMBERED).map((file) => `${file}\n`);
  return writeWhole(listFile(), lines.join(''));
}

/** `left` is the one that was open, so that there is a way back. */
export const chooseLibrary = (file: string, left: string): Promise<void> =>
  remember([file, ...[left, chosenLibrary()].filter(existsSync), ...rememberedLibraries()]);

/** What a library leaves behind when it moves: a text file with its new path. */
const signpost = (file: string): string => `${file}.moved`;

/** Where the library that was at `path` is now, however often it has moved since. */
export function whereNow(path: string): string {
  const passed = new Set<string>();
  let file = resolve(path);
  while (!existsSync(file) && existsSync(signpost(file)) && !passed.has(file)) {
    passed.add(file);
    file = resolve(readFileSync(signpost(file), 'utf8').replace(/\r?\n$/, ''));
  }
  return file;
}

export async function followMove(from: string, to: string): Promise<void> {
  await writeWhole(signpost(from), `${to}\n`);
  const files = [chosenLibrary(), ...rememberedLibraries()];
  if (files.includes(from)) await remember(files.map((file) => (file === from ? to : file)));
}
