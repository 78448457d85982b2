import { SAVE_METHOD } from '../../shared/api/client.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import { unwrap } from '../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../shared/limits.ts';
import { api, bridge } from './api.ts';

const PIECE_BYTES = 2 ** 20;

/** Sends a file to the application in pieces, so that neither side stalls. */
export async function upload(file: File): Promise<FileReference> {
  if (file.size > LIMITS.fileBytes) throw new Error(`${file.name}: ${TOO_LARGE}`);
  let id: string | undefined;
  for (let from = 0; id === undefined || from < file.size; from += PIECE_BYTES) {
    const bytes = new Uint8Array(await file.slice(from, from + PIECE_BYTES).arrayBuffer());
    id = (await api('files.upload', { upload: id, name: file.name, bytes })).upload;
  }
  return { upload: id };
}

/** Hands a file to the browser, or to the desktop's save dialog. */
export async function save(name: string, content: string | Uint8Array): Promise<void> {
  if (bridge) return void unwrap(await bridge.call(SAVE_METHOD, { name, content }));
  const url = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export interface ChosenFile {
  file: File;
  inFolder: boolean;
}

/** What was dropped: files, and the files directly inside folders, with the names of the folders beside those. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<[ChosenFile[], string[]]> {
  const folders = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
  const chosen = [...files]
    .filter(({ name }) => !folders.some((folder) => folder!.name === name))
    .map((file) => ({ file, inFolder: false }));
  const subfolders: string[] = [];
  for (const folder of folders) {
    const reader = (folder as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
    for (let batch; (batch = await nextBatch()).length;) {
      subfolders.push(...batch.filter(({ isDirectory }) => isDirectory).map(({ name }) => name));
      for (const entry of batch.filter(({ isFile }) => isFile) as FileSystemFileEntry[]) {
        chosen.push({ file: await new Promise<File>(entry.file.bind(entry)), inFolder: true });
      }
    }
  }
  return [chosen, subfolders];
}
