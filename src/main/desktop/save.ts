import { extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { validated } from '../../shared/validation/validate.ts';
import { writeWhole } from '../whole-file.ts';

const request = z.object({
  name: z.string().min(1),
  content: z.union([z.string(), z.instanceof(Uint8Array)]),
});

/** Asks where a file goes, and writes it. A browser's download would fail on a full disk without a word. */
export async function saveFile(window: BrowserWindow, given: unknown): Promise<void> {
  const { name, content } = validated(request, given);
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (!canceled && filePath) await writeWhole(filePath, content);
}
