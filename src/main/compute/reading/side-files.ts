import { InputError } from '../../../shared/errors.ts';
import type { Row } from '../../../shared/formats/cells.ts';
import { EncodingError } from '../../../shared/formats/decode.ts';
import { describeUnlisted, factsIn, type LanguageList } from '../../../shared/formats/side-tables.ts';
import type { LanguageFacts } from '../../../shared/languages.ts';
import { listSome } from '../../../shared/wording.ts';
import { inFile } from '../../file-errors.ts';
import { readBytes, type InputFile } from './files.ts';
import { readRows } from './sheets.ts';

/** Hands a side table's rows to `use`. `side` is the flag that names the file. */
export const withSideTable = (
  side: string,
  file: InputFile,
  encoding: string | undefined,
  use: (rows: Row[], bytes: Uint8Array) => void,
): Promise<void> =>
  inFile(file.name, async () => {
    const bytes = await readBytes(file);
    const rows = await readRows(bytes, encoding).catch((error) => {
      throw error instanceof EncodingError
        ? new InputError(error.message, { flags: `--${side}-encoding NAME` })
        : error;
    });
    use(rows, bytes);
  });

/** Gives the languages of a table or the like, which `noun` names, the facts that a side table has for them. */
export function addFacts(
  raw: { languages: { label: string; facts?: LanguageFacts }[]; remarks: string[] },
  list: LanguageList,
  noun: string,
): void {
  const labels = raw.languages.map(({ label }) => label);
  if (!labels.some((label) => factsIn(list, label)))
    throw new InputError(`It lists none of the ${noun}'s languages (${listSome(labels, 3)}).`);
  raw.remarks.push(...describeUnlisted(list, labels));
  for (const language of raw.languages) language.facts = factsIn(list, language.label) ?? language.facts;
}
