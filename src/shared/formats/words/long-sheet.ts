// A row for each form, as LingPy and EDICTOR write it and as many keep it.
import { firstRepeat, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import {
  USUAL_SEPARATORS,
  WORD_ROLES,
  type WordChoices,
  type WordLayout,
} from '../../sources/words/reading.ts';
import { checkListSize, type Form, type Notation } from '../../sources/words/word-list.ts';
import { plural } from '../../wording.ts';
import { readLabel, type Row } from '../cells.ts';
import { headingOf, plainHeading, readLanguageFacts } from '../headings.ts';
import { chosenRoles, omit, ROLES, sampleOf, type Part, type Role, type Verdict } from '../layout.ts';
import { fewestNames, unifySpellings } from '../spellings.ts';
import { CellReader } from './cell-reader.ts';
import { isMissing, tooManyCells, withLoans, withSets } from './cells.ts';
import { Collector, type RawWordList } from './collector.ts';
import { factOf, FACTS, findHeading, HEADED, isComment, isHeading } from './headings.ts';

const NAMING = ['languages', 'concepts'] as const;
const LISTED_ROWS = 300;
const SAMPLED_CELLS = 2000;

const SAMPLED_ROWS = 6000;

/** In a sheet with a row for each language, "word" and "meaning" may be two more concepts. But then no language comes twice. */
export function isLongHeader({ line, cells }: Row, rows: Row[]): boolean {
  const [languages, concepts, ...data] = ([...NAMING, 'values', 'segments', 'sets'] as const).map((role) =>
    findHeading(cells, role),
  );
  if (isComment(cells) || languages < 0 || concepts < 0 || data.every((at) => at < 0)) return false;
  const known = cells.filter((cell) => headingOf(cell) ?? HEADED.some((role) => isHeading(cell, role)));
  const below = rows.filter((row) => row.line > line).slice(0, SAMPLED_ROWS);
  const repeats = (at: number): boolean =>
    firstRepeat(below.flatMap((row) => row.cells[at] || [])) !== undefined;
  return (
    repeats(languages) || (3 * known.length > 2 * cells.length && (below.length < 2 || repeats(concepts)))
  );
}

/** `chosen` has the user's roles for rows, by line. */
export function layOutLong(
  rows: Row[],
  header: Row,
  chosen: Map<number, Verdict>,
  choices: WordChoices,
): WordLayout {
  const headings = header.cells.join('\t');
  function verdictOn({ line, cells }: Row): Verdict | undefined {
    if (chosen.has(line)) return chosen.get(line);
    if (line === header.line) return { role: 'labels' };
    if (isComment(cells) || cells.join('') === '#') return undefined;
    if (line < header.line) return omit('above the headings');
    if (cells[0] === header.cells[0] && cells.join('\t') === headings)
      return omit('for repeating the headings');
    return cells.filter(Boolean).length < 2 ? omit('for having only one cell') : { role: 'values' };
  }
  const parts: Part[] = [];
  for (const row of rows) {
    const verdict = verdictOn(row);
    const isListed = verdict?.role !== 'values' || parts.length < LISTED_ROWS;
    if (verdict)
      parts.push({ ...verdict, number: row.line, title: '', sample: isListed ? sampleOf(row.cells) : '' });
  }

  const first = rows.filter(({ line }) => line > header.line).slice(0, 12);
  const titles = range(header.width).map((k) => header.cells[k] ?? '');
  const given = chosenRoles(choices, 'columns', () => titles.map((title, k) => [k + 1, [title]]));
  const taken = new Set(Array.from(given.values(), ({ role }) => role));
  const free = titles.map((title, k) => (given.has(k + 1) ? '' : title));
  const roles = new Map<number, Role>();
  for (const role of [...HEADED, ...FACTS].filter((role) => !taken.has(role))) {
    const at = FACTS.some((fact) => fact === role)
      ? free.findIndex((title) => factOf(title) === role)
      : findHeading(free, role as never);
    if (at < 0) continue;
    roles.set(at, role);
    free[at] = '';
  }
  const columns = titles.map((title, k) => ({
    ...(given.get(k + 1) ?? (roles.has(k) ? { role: roles.get(k)! } : omit('as not needed'))),
    number: k + 1,
    title,
    sample: sampleOf(first.map(({ cells }) => cells[k] ?? '')),
  }));
  return {
    arrangement: 'long',
    columns,
    rows: parts,
    roles: { columns: WORD_ROLES.filter((role) => role !== 'labels'), rows: ['values', 'labels', 'omit'] },
  };
}

/** A preview lists only the first of a long sheet's rows of forms. */
export function abridged(layout: WordLayout): WordLayout {
  if (layout.arrangement !== 'long') return layout;
  const rows = layout.rows.filter(({ role }, k) => role !== 'values' || k < LISTED_ROWS);
  return { ...layout, rows, unlisted: layout.rows.length - rows.length };
}

const NOTATION_OF: Record<string, Notation> = {
  asjp: 'asjp',
  asjpcode: 'asjp',
  ipa: 'ipa',
  orthography: 'spelling',
  spelling: 'spelling',
};

export function readLongSheet(rows: Row[], layout: WordLayout, choices: WordChoices): RawWordList {
  const at = new Map<Role, number>();
  for (const { role, number } of layout.columns.filter(({ role }) => role !== 'omit')) {
    if (at.has(role))
      throw new InputError(`Columns ${at.get(role)! + 1} and ${number} can't both hold ${ROLES[role]}.`);
    at.set(role, number - 1);
  }
  for (const needed of [['languages'], ['concepts'], ['values', 'segments', 'sets']] as const) {
    if (!needed.some((role) => at.has(role)))
      throw new InputError(`No column has the ${needed.length > 1 ? 'forms' : needed[0]}. Say which does.`, {
        flags: `--column NAME=${needed[0]}`,
      });
  }
  const field = ({ cells }: Row, role: Role): string => cells[at.get(role) ?? -1] ?? '';
  const lines = new Set(layout.rows.flatMap(({ role, number }) => (role === 'values' ? number : [])));
  const body = rows.filter(({ line }) => lines.has(line));
  checkListSize(
    fewestNames(body, (row) => field(row, 'languages')),
    0,
    0,
  );
  const sample = body.slice(0, SAMPLED_CELLS).map((row) => field(row, 'values'));
  const reader = new CellReader(sample, choices.separators ?? USUAL_SEPARATORS);
  const words = new Collector();
  const spellings = NAMING.map((role, k) =>
    unifySpellings(
      body.map((row) => readLabel(field(row, role))),
      (at) => field(body[at], NAMING[1 - k]),
    ),
  );

  function formsIn(row: Row): Form[] {
    const written = field(row, 'values');
    if (!at.has('segments')) return reader.read(written);
    // Such a file has one form a row, whatever marks are in it.
    const segments = isMissing(field(row, 'segments'))
      ? ''
      : readLabel(field(row, 'segments')).replace(/\s+/g, ' ');
    const text = isMissing(written) ? segments.replaceAll(' ', '') : readLabel(written);
    return text ? [{ text, segments: segments || undefined }] : [];
  }

  for (const row of body) {
    const place = (): string => `Line ${row.line}`;
    if (row.cells.length > layout.columns.length) throw tooManyCells(row);
    const [label, concept] = NAMING.map((role, k) => {
      if (!field(row, role))
        throw new InputError(`${place()} has no ${role.slice(0, -1)}.`, { flags: `--row ${row.line}=omit` });
      return spellings[k].spelled(readLabel(field(row, role)));
    });
    const variety = words.language(label, () =>
      ['names', ...FACTS].some((role) => at.has(role as Role))
        ? readLanguageFacts(
            readLabel(field(row, 'names')) || label,
            (fact) => readLabel(field(row, fact as Role)) || undefined,
            place(),
          )
        : undefined,
    );
    const forms = formsIn(row);
    // A set beside a gap is a slot that was never filled.
    const judged = forms.length || !field(row, 'values') ? withSets(forms, field(row, 'sets')) : [];
    const number = words.concept(concept);
    for (const form of withLoans(field(row, 'sets') ? judged : forms, field(row, 'loans')))
      words.add(variety, number, form, place);
  }
  const comments = rows.length - layout.rows.length;
  const heading = plainHeading(layout.columns[at.get('values') ?? -1]?.title ?? '');
  return {
    format: 'a sheet with a row for each form',
    notation: Object.hasOwn(NOTATION_OF, heading) ? NOTATION_OF[heading] : undefined,
    remarks: [
      ...spellings.flatMap(({ remarks }) => remarks),
      ...reader.remarks(),
      ...(comments ? [`Left out ${plural(comments, 'comment line')}.`] : []),
    ],
    ...words.collected(),
  };
}
