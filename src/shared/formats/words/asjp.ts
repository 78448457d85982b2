// The text layout of the Automated Similarity Judgment Program. A head names the concepts that are compared. Each list
// has NAME{classification}, a line of facts in fixed columns, and lines of "number gloss<TAB>word, word // comment".
import { InputError } from '../../errors.ts';
import type { LanguageFacts } from '../../languages.ts';
import type { Variety } from '../../sources/words/word-list.ts';
import { plural, quote } from '../../wording.ts';
import { splitLines } from '../cells.ts';
import { readLanguageFacts } from '../headings.ts';
import { Collector, type RawWordList } from './collector.ts';

const NAME = /^([^\s{][^{\t]*)\{([^}]*)/;
const WORD = /^(\d+)\.? *([^\t]*)\t(.*)/;
const CONCEPT = /^ *(\d+) +(\D.*)$/;

/** By its first few thousand characters. */
export const isAsjp = (start: string): boolean =>
  /^\(I\d,\d+X,\d+A1\)|^[^\s{]+\{.*\r?\n(.*\r?\n)?\d+ .*\t/m.test(start.slice(0, 10_000));

function factsOf(label: string, classification: string, line: string, place: string): LanguageFacts {
  const name = label
    .replaceAll('_', ' ')
    .toLowerCase()
    .replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  const [wals, ethnologue = ''] = classification.split(/[|@]/);
  const fields: Record<string, string> = {
    latitude: line.slice(2, 10),
    longitude: line.slice(10, 18),
    iso: /^[a-z]{3}$/.exec(line.slice(39, 42))?.[0] ?? '',
    family: ethnologue.split(',')[0] || wals.split('.')[0],
  };
  return readLanguageFacts(name, (fact) => fields[fact]?.trim() || undefined, place);
}

export function readAsjp(text: string): RawWordList {
  const lines = splitLines(text);
  const words = new Collector();
  const concepts = new Map<number, { label: string; at: number }>();
  const labels = new Set<string>();
  function addConcept(number: number, gloss: string, excluded?: true): void {
    const label = !gloss || labels.has(gloss) ? `${gloss} (${number})`.trim() : gloss;
    labels.add(label);
    concepts.set(number, { label, at: words.concept(label, excluded) });
  }
  const first = lines.findIndex((line) => NAME.test(line));
  if (first < 0) throw new InputError('It has the head of an ASJP file, and no list.');
  for (const line of lines.slice(0, first)) {
    const [, number, gloss] = CONCEPT.exec(line.trimEnd()) ?? [];
    if (gloss?.trim() && /\p{L}/u.test(gloss)) addConcept(Number(number), gloss.trim());
  }
  const compared = concepts.size;

  const met = new Map<string, number>();
  let variety!: Variety;
  for (let k = first; k < lines.length; k++) {
    const place = (): string => `Line ${k + 1}`;
    const [, number, gloss, rest] = WORD.exec(lines[k]) ?? [];
    if (number && !/^[^\t]*\{/.test(lines[k])) {
      if (!concepts.has(Number(number))) addConcept(Number(number), gloss.trim(), compared > 0 || undefined);
      for (const piece of rest.split('/')[0].split(',')) {
        const text = piece.replaceAll('%', '').trim();
        if (text && text !== 'XXX')
          words.add(
            variety,
            concepts.get(Number(number))!.at,
            { text, loan: piece.includes('%') || undefined },
            place,
          );
      }
      continue;
    }
    if (!lines[k].trim()) continue;
    const [, name, classification] = NAME.exec(lines[k]) ?? [];
    if (!name)
      throw new InputError(
        `${place()}, ${quote(lines[k].trim())}, is neither a list's name nor a numbered concept with a tab before its words.`,
      );
    const label = name.trim();
    if (met.has(label))
      throw new InputError(`Lines ${met.get(label)} and ${k + 1} both begin a list called ${quote(label)}.`);
    met.set(label, k + 1);
    const facts = /^( |\d+ +-?\d*\.\d)/.test(lines[k + 1] ?? '') ? lines[++k] : '';
    variety = words.language(label, () => factsOf(label, classification, facts, place()));
  }
  const others = compared && concepts.size - compared;
  return {
    format: 'an ASJP file',
    notation: 'asjp',
    remarks: others
      ? [
          `Runs use the ${plural(compared, 'concept')} that its head names. The other ${others} are in the list, and left out.`,
        ]
      : [],
    ...words.collected(),
  };
}
