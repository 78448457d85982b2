import type { TreeFileReference } from '../../../shared/api/comparisons.ts';
import { InputError } from '../../../shared/errors.ts';
import { upload, type ChosenFile } from '../../state/files.ts';

/** Of files chosen together, a spreadsheet is the list of languages and the other is the tree. */
export async function uploadTree(chosen: ChosenFile[]): Promise<TreeFileReference> {
  const list = chosen.find(({ file }) => /\.(csv|tsv|xlsx)$/i.test(file.name));
  const tree = chosen.find((one) => one !== list);
  if (!tree)
    throw new InputError('Choose a Newick or NEXUS file, and its list of languages with it if it has one.');
  return { file: await upload(tree.file), languages: list && (await upload(list.file)) };
}
