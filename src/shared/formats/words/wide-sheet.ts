import { group } from 'd3-array';
import { InputError } from '../../errors.ts';
import {
  ARRANGEMENTS,
  USUAL_SEPARATORS,
  type WordChoices,
  type WordLayout,
} from '../../sources/words/reading.ts';
import { checkListSize } from '../../sources/words/word-list.ts';
import { listSome, plural, quote } from '../../wording.ts';
import { readLabel, type Row } from '../cells.ts';
import { plainHeading, readLanguageFacts } from '../headings.ts';
import { namePart, ROLES, type Part, type Side } from '../layout.ts';
import { CellReader } from './cell-reader.ts';
import { tooManyCells, withLoans, withSets } from './cells.ts';
import { Collector, type RawWordList } from './collector.ts';
import { ownerNamedIn } from './strips.ts';

/** A language or a concept: its part with the forms, and those that have their sets and loan marks. */
interface Entry {
  values: Part;
  sets?: Part;
  loans?: Part;
}

/** Sets and loan marks belong to the forms that their heading names, or else to those before them, unless sets come first. */
function entriesOf(layout: WordLayout, side: Side): Entry[] {
  const parts = layout[side].filter(({ role }) => role === 'values' || role === 'sets' || role === 'loans');
  const entries = parts.flatMap((values): Entry | [] => (values.role === 'values' ? { values } : []));
  const named = group(entries, ({ values }) => plainHeading(values.title));
  const setsLead = parts[0]?.role === 'sets';
  let before = -1;
  for (const part of parts) {
    const { role } = part;
    if (role === 'values') before++;
    if (role !== 'sets' && role !== 'loans') continue;
    const name = ownerNamedIn(part.title);
    const namesakes = (name && named.get(name)) || [];
    const owner =
      namesakes.length === 1 ? namesakes[0] : entries[before + Number(setsLead && role === 'sets')];
    if (!owner || owner[role])
      throw new InputError(`The ${ROLES[role]} in ${namePart(side, part)} follow no forms of their own.`);
    owner[role] = part;
  }
  return entries;
}

/** A comma between synonyms that lacks its quotation marks moves the rest of its row to the wrong languages or concepts. */
function checkWidths(rows: Row[], layout: WordLayout): void {
  const roles = new Map(layout.rows.map(({ number, role }) => [number, role]));
  const width = Math.max(...rows.flatMap((row) => (roles.get(row.line) === 'labels' ? row.width : [])));
  const body = rows.filter(({ line }) => roles.get(line) === 'values');
  const long = body.find(({ cells }) => cells.length > width);
  if (long && !body.every((row) => row.width === width + 1)) throw tooManyCells(long);
}

const SAMPLED = 50;

export function readWideSheet(rows: Row[], layout: WordLayout, choices: WordChoices): RawWordList {
  checkWidths(rows, layout);
  const inRows = layout.arrangement === 'rows';
  const [languageSide, conceptSide]: Side[] = inRows ? ['rows', 'columns'] : ['columns', 'rows'];
  const byLine = new Map(rows.map(({ line, cells }) => [line, cells]));
  const addressOf = (language: Part, concept: Part): number[] =>
    (inRows ? [language, concept] : [concept, language]).map(({ number }) => number);
  function cellAt(language?: Part, concept?: Part): string {
    if (!language || !concept) return '';
    const [line, column] = addressOf(language, concept);
    return byLine.get(line)![column - 1] ?? '';
  }
  const [languages, concepts] = [languageSide, conceptSide].map((side) => entriesOf(layout, side));
  checkListSize(languages.length, 0, 0);
  const sample = languages
    .slice(0, SAMPLED)
    .flatMap((language) =>
      concepts.slice(0, SAMPLED).map((concept) => cellAt(language.values, concept.values)),
    );
  const reader = new CellReader(sample, choices.separators ?? USUAL_SEPARATORS);
  const words = new Collector();

  const uses = new Map<string, number>();
  const [repeated, continued]: string[][] = [[], []];
  let last = 0;
  const numbers = concepts.map(({ values }, k) => {
    const title = readLabel(values.title);
    if (!title && k > 0) return (continued.push(namePart(conceptSide, values)), last);
    const use = uses.set(title, (uses.get(title) ?? 0) + 1).get(title)!;
    if (use === 2) repeated.push(quote(title));
    return (last = words.concept(use > 1 || !title ? `${title} (${use})`.trim() : title));
  });

  const facts = new Map(
    layout[conceptSide]
      .filter(({ role }) => !['values', 'labels', 'sets', 'loans', 'omit'].includes(role))
      .map((part) => [part.role as string, part]),
  );
  const met = new Map<string, Part>();
  for (const language of languages) {
    const label = readLabel(language.values.title).replace(/\s+/g, ' ');
    const where = namePart(languageSide, language.values);
    const remedy = { flags: `--${languageSide.slice(0, -1)} ${language.values.number}=omit` };
    if (!label) throw new InputError(`The language in ${where} has no name.`, remedy);
    if (met.has(label))
      throw new InputError(
        `The language ${quote(label)} is in ${languageSide} ${met.get(label)!.number} and ${language.values.number}. Rename one, or leave it out.`,
        remedy,
      );
    met.set(label, language.values);
    const fact = (role: string): string | undefined =>
      readLabel(cellAt(language.values, facts.get(role))) || undefined;
    const variety = words.language(label, () =>
      facts.size ? readLanguageFacts(fact('names') ?? label, fact, `In ${where}`) : undefined,
    );
    concepts.forEach((concept, k) => {
      const beside = (role: 'sets' | 'loans'): string =>
        cellAt(language[role], concept.values) || cellAt(language.values, concept[role]);
      const forms = reader.read(cellAt(language.values, concept.values));
      const place = (): string => `Line ${addressOf(language.values, concept.values).join(', column ')}`;
      const judged = forms.length && beside('sets') ? withSets(forms, beside('sets')) : forms;
      for (const form of withLoans(judged, beside('loans'))) words.add(variety, numbers[k], form, place);
    });
  }
  return {
    format: `a sheet with ${ARRANGEMENTS[layout.arrangement]}`,
    remarks: [
      ...reader.remarks(),
      ...(repeated.length
        ? [
            `Kept apart, and numbered, ${plural(repeated.length, 'concept that occurs', 'concepts that occur')} more than once: ${listSome(repeated, 10)}.`,
          ]
        : []),
      ...(continued.length
        ? [
            `Took for more forms of the concept before, having no concept of their own: ${listSome(continued, 10)}.`,
          ]
        : []),
    ],
    ...words.collected(),
  };
}
