import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { isCldfMetadata, type CldfFiles } from '../../../shared/formats/cldf.ts';
import { decodeText } from '../../../shared/formats/decode.ts';
import { inFile } from '../../file-errors.ts';
import { gunzipped, readBytes, type InputFile } from './files.ts';
import { openZip, type Zip } from './zip.ts';

type Find = (name: string) => Promise<Uint8Array> | undefined;

/** A large table may lie zipped or gzipped beside the name that the metadata gives it. */
async function unpacked(name: string, find: Find): Promise<Uint8Array | undefined> {
  const plain = await (find(name) ?? find(`${name}.gz`));
  const packed = plain ? undefined : await find(`${name}.zip`);
  if (!packed) return plain;
  const { names, read } = await openZip(packed);
  if (names.length !== 1) throw new InputError('Its zip should hold just that file.');
  return read(names[0]);
}

const filesOf = (names: string[], find: Find, chosen?: string): CldfFiles => ({
  names: names.map((name) => name.replace(/(?<=\.csv)\.(gz|zip)$/, '')),
  read: (name, encoding) =>
    inFile(name, async () => {
      const bytes = await unpacked(name, find);
      return bytes && decodeText(bytes, chosen ?? encoding);
    }),
});

export const zippedDataset = ({ names, read }: Zip, encoding?: string): CldfFiles =>
  filesOf(
    names,
    (name) =>
      names.includes(name)
        ? read(name).then((bytes) => (name.endsWith('.gz') ? gunzipped(bytes) : bytes))
        : undefined,
    encoding,
  );

/** Nothing outside the folder is read, whatever the metadata names. */
const inFolder =
  (folder: string): Find =>
  (name) =>
    !name.split(/[\\/]/).includes('..') && existsSync(join(folder, name))
      ? readBytes({ name, path: join(folder, name) })
      : undefined;

/** The files of a dataset, if these are several, a folder, or the path of its metadata. */
export async function datasetIn(files: InputFile[], encoding?: string): Promise<CldfFiles | undefined> {
  const [{ path, name }] = files;
  if (files.length > 1) {
    // A window sends the files without their folders.
    const find: Find = (wanted) => {
      const file = files.find(({ name }) => basename(name) === basename(wanted));
      return file && readBytes(file);
    };
    return filesOf(
      files.map(({ name }) => basename(name)),
      find,
      encoding,
    );
  }
  if ((await stat(path)).isDirectory()) {
    const names = await readdir(path);
    if (names.includes('cldf'))
      names.unshift(...(await readdir(join(path, 'cldf'))).map((name) => `cldf/${name}`));
    return filesOf(
      names.filter((name) => !basename(name).startsWith('.')),
      inFolder(path),
      encoding,
    );
  }
  if (!isCldfMetadata(name)) return undefined;
  if (path !== name) throw new InputError("Choose the dataset's whole folder.");
  return filesOf([basename(name)], inFolder(dirname(path)), encoding);
}
