import { basename } from 'node:path';
import type { Side } from '../../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../../shared/errors.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { readGlottolog, type Languoid } from '../../../shared/formats/glottolog.ts';
import { readMatchList } from '../../../shared/formats/match-list.ts';
import { readLanguageList } from '../../../shared/formats/side-tables.ts';
import { readTrees } from '../../../shared/formats/tree-files.ts';
import { nameKey, plural } from '../../../shared/wording.ts';
import { suggestLanguages } from '../../datasets/suggest-language.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { readRows } from './sheets.ts';

export interface TreeFile {
  file: InputFile;
  /** A side table of names and glottocodes. */
  languages?: InputFile;
  /** Which of the file's trees, from 1. */
  number?: number;
}

const textOf = (file: InputFile): Promise<string> =>
  inFile(file.name, async () => decodeText(await readBytes(file)));

export async function readTreeFile({
  file,
  languages,
  number,
}: TreeFile): Promise<Side & { notes: string[] }> {
  const text = await textOf(file);
  const trees = await inFile(file.name, () => readTrees(text, number ?? 2));
  const tree = trees[(number ?? 1) - 1];
  if (!tree) throw new InputError(`${file.name}: It has only ${plural(trees.length, 'tree')}.`);
  const listed =
    languages &&
    (await inFile(languages.name, async () => readLanguageList(await readRows(await readBytes(languages)))));
  const suggested = suggestLanguages(tree.labels);
  return {
    title: basename(file.name),
    tree,
    tips: tree.labels.map((label, row) => ({ label, ...(listed?.get(nameKey(label)) ?? suggested[row]) })),
    notes:
      number === undefined && trees.length > 1
        ? [`${file.name} has several trees. The first was taken.`]
        : [],
  };
}

export const readCorrections = (file: InputFile): Promise<Correction[]> =>
  inFile(file.name, async () => readMatchList(await readRows(await readBytes(file))));

export async function readGlottologFiles(files: InputFile[]): Promise<Languoid[]> {
  const [languages, classification] = ['.csv', '.nex'].map((ending) =>
    files.find(({ name }) => name.endsWith(ending)),
  );
  if (!languages || !classification)
    throw new InputError(
      'Glottolog comes as two files: choose languages.csv and classification.nex together.',
    );
  const texts = [await textOf(languages), await textOf(classification)];
  return inFile('Glottolog', () => readGlottolog(texts[0], texts[1]));
}
