import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileReference } from '../../shared/api/fields.ts';
import { InputError } from '../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../shared/limits.ts';
import type { InputFile } from '../compute/reading/files.ts';
import { inFile } from '../file-errors.ts';
import { makeScratch } from '../scratch.ts';
import { protectInput } from '../write-guard.ts';

/** The files that a window has sent, piece by piece. They last until the application closes, or the library is erased. */
export class Uploads {
  readonly #files = new Map<string, InputFile & { size: number }>();
  readonly #readsPaths: boolean;
  #folder?: string;

  constructor(readsPaths: boolean) {
    this.#readsPaths = readsPaths;
  }

  append(name: string, bytes: Uint8Array, upload?: string): Promise<string> {
    return inFile(name, async () => {
      const id = upload ?? randomUUID();
      this.#folder ??= makeScratch();
      if (!upload) this.#files.set(id, { path: join(this.#folder, id), name, size: 0 });
      const file = this.#find(id);
      if ((file.size += bytes.length) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
      await appendFile(file.path, bytes);
      return id;
    });
  }

  #find(upload: string): InputFile & { size: number } {
    const file = this.#files.get(upload);
    if (!file) throw new InputError('The file is no longer at hand. Choose it again.');
    return file;
  }

  locate(reference: FileReference): InputFile {
    if ('upload' in reference) return this.#find(reference.upload);
    if (!this.#readsPaths) throw new InputError('A window cannot open a file by its path.');
    protectInput(reference.path);
    return { path: reference.path, name: reference.path };
  }

  /** Discards every upload so far. */
  close(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
    this.#folder = undefined;
    this.#files.clear();
  }
}
