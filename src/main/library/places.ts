// The files that a window offers, and may name, when it manages the library.
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { LIBRARY_ACTIONS, type LibraryAction, type LibraryReplies } from '../../shared/api/library.ts';
import { InputError } from '../../shared/errors.ts';
import { VERSION } from '../installation.ts';
import { rememberedLibraries } from './choice.ts';
import { datedName } from './copies.ts';
import { isReadOnly } from './read-only.ts';
import { sizeOfLibrary } from './library-files.ts';

/** The system's file dialog. */
export type FileChooser = (action: LibraryAction, suggestion: string) => Promise<string | undefined>;

const wrongPath = (sentence: string): InputError => new InputError(sentence, { fields: { path: sentence } });

export function aboutLibrary(file: string): LibraryReplies['library.about'] {
  const folder = join(dirname(file), sep);
  return {
    file,
    bytes: sizeOfLibrary(file),
    isReadOnly: isReadOnly(file),
    version: VERSION,
    others: rememberedLibraries().filter((other) => other !== file),
    suggestions: {
      backup: datedName(file, 'backup'),
      restore: folder,
      move: file,
      use: folder,
      new: join(folder, 'new library.sqlite'),
    },
  };
}

/**
 * The desktop's page can name only a library that was open before, and main asks for any other file. A browser has no
 * dialog for the server's disk, so there the path is typed, and all that it can write is a new .sqlite file.
 */
export async function fileFor(
  library: string,
  action: LibraryAction,
  path: string | undefined,
  chooseFile?: FileChooser,
): Promise<string | undefined> {
  if (action === 'use' && path && rememberedLibraries().includes(path)) return path;
  if (chooseFile) return chooseFile(action, aboutLibrary(library).suggestions[action]);
  if (!path || !isAbsolute(path)) throw wrongPath(`Give the file's whole path, like ${library}`);
  if (LIBRARY_ACTIONS[action].writes && !path.endsWith('.sqlite'))
    throw wrongPath('The name must end in .sqlite.');
  return resolve(path);
}
