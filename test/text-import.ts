import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { packStaged, unpack } from '../src/main/compute/packed-content.ts';
import { readCorpora } from '../src/main/compute/reading/corpora.ts';
import { workspace } from './cli.ts';

export const CASES = join(import.meta.dirname, 'cases/texts');

const column = (k) =>
  readFileSync(join(CASES, 'bilingual.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t')[k]);
/** Sixty sentences each, of which the Finnish-like have 2,770 letters. */
export const [ENGLISH, FINNISH] = [column(0), column(1)];

/** Reads a file or folder as an import does. `sentences` are those of each corpus, by its label. */
export async function importPath(path, name, choices = {}) {
  const staging = await readCorpora(
    { sources: [{ file: { path, name }, choices }], folder: workspace().path('.') },
    () => {},
  );
  const sentences = Object.fromEntries(
    staging.corpora.map(({ label, text }) => [
      label,
      Buffer.from(unpack(packStaged(text)))
        .toString()
        .trimEnd()
        .split('\n'),
    ]),
  );
  return { ...staging, sentences, readings: staging.readings.flat(), refusal: staging.refusal?.message };
}

/** Writes the files, and imports the first or the folder that it is in. */
export function importFiles(files, choices = {}) {
  const { path, write } = workspace();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    write(name, content);
  }
  const [name] = Object.keys(files)[0].split('/');
  return importPath(path(name), name, choices);
}

export const paragraph = (text) => `<w:p><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;

export function docx(body, footnote = '') {
  const part = (root, inner) =>
    Buffer.from(
      `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${inner}</w:${root}>`,
    );
  return zipSync({
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/footnotes.xml': part('footnotes', `<w:footnote w:id="2">${paragraph(footnote)}</w:footnote>`),
  });
}
