import type { TextSource } from '../../shared/api/requests.ts';
import { isTextFile } from '../../shared/formats/text-files.ts';
import { plural } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

/** Returns the corpora's ids. */
export async function addCorpora(sources: TextSource[]): Promise<string[]> {
  const { corpora, notes } = await api('corpora.add', { sources });
  notify({ kind: 'done', text: `Added ${plural(corpora.length, 'text')}.` });
  if (notes.length) notify({ kind: 'warning', text: notes.join('\n') });
  await refresh();
  return corpora;
}

export async function addTextFiles(chosen: ChosenFile[]): Promise<string[]> {
  const sources: TextSource[] = [];
  for (const { file, inFolder } of chosen) {
    if (!inFolder || isTextFile(file.name))
      sources.push({ file: await upload(file), inCollection: inFolder });
  }
  if (sources.length === 0) throw new Error('The folder has no .txt or .txt.gz files.');
  return addCorpora(sources);
}
