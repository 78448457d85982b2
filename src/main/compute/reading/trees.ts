import { basename } from 'node:path';
import type { Side } from '../../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../../shared/errors.ts';
import { decodeText, EncodingError } from '../../../shared/formats/decode.ts';
import { readGlottolog, type Languoid } from '../../../shared/formats/glottolog.ts';
import { readMatchList } from '../../../shared/formats/match-list.ts';
import { describeUnlisted, factsIn, readLanguageList } from '../../../shared/formats/side-tables.ts';
import { readTrees } from '../../../shared/formats/tree-files.ts';
import { plural } from '../../../shared/wording.ts';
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

/** These files have no preview in which to choose an encoding. */
const inUtf8 = <T>(file: InputFile, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> =>
  inFile(file.name, async () => {
    try {
      return await read(await readBytes(file));
    } catch (error) {
      throw error instanceof EncodingError ? error.withoutChoice() : error;
    }
  });

const textOf = (file: InputFile): Promise<string> => inUtf8(file, decodeText);

export async function readTreeFile({
  file,
  languages,
  number,
}: TreeFile): Promise<Side & { notes: string[]; unlisted: string[] }> {
  const text = await textOf(file);
  const trees = await inFile(file.name, () => readTrees(text, number ?? 2));
  const tree = trees[(number ?? 1) - 1];
  if (!tree) throw new InputError(`${file.name}: It has only ${plural(trees.length, 'tree')}.`);
  const listed =
    languages &&
    (await inUtf8(languages, async (bytes) => {
      const list = readLanguageList(await readRows(bytes));
      return {
        facts: tree.labels.map((label) => factsIn(list, label)),
        unlisted: describeUnlisted(list, tree.labels),
      };
    }));
  const suggested = suggestLanguages(tree.labels);
  return {
    title: basename(file.name),
    tree,
    tips: tree.labels.map((label, row) => ({ label, ...(listed?.facts[row] ?? suggested[row]) })),
    unlisted: listed?.unlisted ?? [],
    notes:
      number === undefined && trees.length > 1
        ? [`${file.name} has several trees. The first was taken.`]
        : [],
  };
}

export const readCorrections = (file: InputFile): Promise<Correction[]> =>
  inUtf8(file, async (bytes) => readMatchList(await readRows(bytes)));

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
