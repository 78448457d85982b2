// Reads back what syntax-export.ts writes beside the values.
import { InputError } from '../errors.ts';
import { languageFactsSchema } from '../languages.ts';
import { readValues } from '../sources/syntax/edits.ts';
import type { CellNote, SyntaxTable } from '../sources/syntax/table.ts';
import { listSome } from '../wording.ts';
import { readLabel, readNumber, type Row, type Sheet } from './cells.ts';
import { ABOUT, EXTRA_SHEETS, type ExtraSheet, type Provenance } from './syntax-export.ts';

/** What an export adds to its values. */
export interface Extras extends Partial<Provenance> {
  /** `remarks` name what it could not place, as after a label was changed in a spreadsheet. */
  addTo(table: SyntaxTable): { table: SyntaxTable; remarks: string[] };
}

/** Whether a sheet has our name and headings. Those of 0.2.0 lack the last of the languages'. */
export function isExtraSheet({ name, rows }: Sheet): boolean {
  if (!Object.hasOwn(EXTRA_SHEETS, name)) return false;
  const headings = EXTRA_SHEETS[name as ExtraSheet];
  return [headings, headings.slice(0, 7)].some((known) => known.join() === rows[0].cells.join());
}

/** Parts a CSV file's values from the sheets that follow them as comment lines. */
export function splitCommentLines(rows: Row[]): { values: Row[]; sheets: Sheet[] } {
  const sheets: Sheet[] = [];
  const values = rows.filter((row) => {
    if (!row.cells[0].startsWith('# ')) return true;
    const [name, rest] = [row.cells[0].slice(2), { ...row, cells: row.cells.slice(1) }];
    const sheet = sheets.find((one) => one.name === name);
    if (sheet) sheet.rows.push(rest);
    else if (isExtraSheet({ name, rows: [rest] })) sheets.push({ name, rows: [rest] });
    else return true;
    return false;
  });
  return { values, sheets };
}

export function readExtraSheets(sheets: Sheet[]): Extras {
  const entries = (name: ExtraSheet): string[][] =>
    (sheets.find((sheet) => sheet.name === name)?.rows.slice(1) ?? []).map(({ cells }) =>
      EXTRA_SHEETS[name].map((_, k) => readLabel(cells[k] ?? '')),
    );
  const about = new Map(entries('About') as [string, string][]);
  const isYes = (cell: string): boolean => cell !== '' && !/^(no?|false|0)$/i.test(cell);

  function addTo(read: SyntaxTable): ReturnType<Extras['addTo']> {
    const languages = read.languages.map((row) => ({ ...row }));
    const parameters = read.parameters.map((parameter) => ({ ...parameter }));
    const strays = new Set<string>();
    const [rowOf, columnOf] = [languages, parameters].map((list) => {
      const places = new Map(list.map(({ label }, place) => [label, place]));
      return (label: string): number => places.get(label) ?? (strays.add(label), -1);
    });
    function noteAt(label: string, parameter: string): CellNote | undefined {
      const [language, column] = [languages[rowOf(label)], columnOf(parameter)];
      if (!language || column < 0) return undefined;
      return ((language.notes ??= parameters.map(() => null))[column] ??= { source: '', comment: '' });
    }

    for (const [label, name, iso, glottocode, family, north, east, out] of entries('Languages')) {
      const language = languages[rowOf(label)] ?? {};
      if (isYes(out)) language.excluded = true;
      if (!name) continue;
      const [latitude, longitude] = [north, east].map((cell) => (cell ? readNumber(cell) : null));
      const facts = {
        name,
        iso: iso || null,
        glottocode: glottocode || null,
        latitude,
        longitude,
        family: family || null,
      };
      if (!languageFactsSchema.safeParse(facts).success)
        throw new InputError(
          `In its list of languages, ${name} has a latitude or longitude that is not one.`,
        );
      language.facts ??= facts;
    }
    for (const [label, feature, out, faulty, former] of entries('Parameters')) {
      const parameter = parameters[columnOf(label)] ?? {};
      if (feature) parameter.feature = feature;
      if (isYes(out)) parameter.excluded = true;
      parameter.condition ||= faulty;
      if (former && !parameter.condition) parameter.formerCondition = former;
    }
    for (const [label, parameter, source, comment] of entries('Notes'))
      Object.assign(noteAt(label, parameter) ?? {}, { source, comment });
    for (const [label, parameter, table, symbol] of entries('Conflicts')) {
      const [note, [[value]]] = [noteAt(label, parameter), readValues([[symbol]])];
      if (note && value !== null) (note.conflict ??= []).push({ table, value });
    }
    const remarks = strays.size
      ? [`Passed over what is noted of labels that the values lack: ${listSome([...strays], 50)}.`]
      : [];
    return { table: { languages, parameters }, remarks };
  }
  return { credit: about.get(ABOUT.credit), original: about.get(ABOUT.original), addTo };
}
