// A document may hold several texts side by side, as a table does: tiers, translations, or the columns of a table in it.
import { sum } from '../../arrays.ts';
import { ALL_COLUMNS, type ReadingChoices } from '../../sources/text/import-choices.ts';
import type { TextColumn } from '../../sources/text/text-reading.ts';
import { askForColumn, findColumn, holdsText } from './columns.ts';
import { cutSentences } from './plain.ts';
import type { SentenceSink } from './reader.ts';

/** One part is taken unasked if it has this share of the text. */
const NEARLY_ALL = 0.9;
/** The part is settled by this many characters, and checked again at the end. */
const HELD = 2 ** 20;
const SAMPLES = 50;
const MOST_PARTS = 200;

interface Part {
  column: TextColumn;
  size: number;
  samples: string[];
}

export interface PartReader {
  /** A paragraph is cut into sentences, unless the document says that it is one. */
  paragraph(part: string, text: string, isSentence: boolean): void;
  end(): void;
}

/** Several parts, such as the tiers of two speakers, are named by their numbers: "1,3". */
const namesIn = (wanted: string | number): string[] =>
  /^\d+(,\d+)*$/.test(String(wanted)) ? String(wanted).split(',') : [String(wanted).trim().toLowerCase()];

export function partReader({ column: shared, own }: ReadingChoices, sink: SentenceSink): PartReader {
  const parts = new Map<string, Part>();
  const columns: TextColumn[] = [];
  let [held, size]: [[Part, string, boolean][], number] = [[], 0];
  let isChosen: ((column: TextColumn) => boolean) | undefined;
  let wanted = own.column;

  /** The largest part, and those that rival it. */
  function rivals(): TextColumn[] {
    const all = [...parts.values()].sort((a, b) => b.size - a.size);
    const texts = all.filter((part, k) => k === 0 || holdsText(part.samples));
    const total = sum(texts.map((part) => part.size));
    const found = texts[0]?.size >= NEARLY_ALL * total ? texts.slice(0, 1) : texts;
    return found.map(({ column }) => column).sort((a, b) => a.number - b.number);
  }
  function take({ column }: Part, text: string, isSentence: boolean): void {
    // It is not quoted: another part may be confidential, or a corpus that is later erased.
    if (!isChosen!(column)) return sink.drop(`passages in ${column.name}`);
    column.role = 'text';
    if (isSentence) sink.keep(text);
    else cutSentences(text, sink.keep);
  }
  function settle(): void {
    const found = rivals();
    if (found.length > 1) wanted ??= shared;
    // A part that is named may be still to come.
    const named = namesIn(wanted ?? '');
    isChosen =
      wanted === undefined
        ? (column) => found.length === 1 && column === found[0]
        : ({ number, name }) =>
            [ALL_COLUMNS, String(number), name!.toLowerCase()].some((one) => named.includes(one));
    for (const paragraph of held) take(...paragraph);
    held = [];
  }
  return {
    paragraph(given, text, isSentence) {
      const name = parts.has(given) || parts.size < MOST_PARTS ? given : 'other elements';
      if (!parts.has(name)) {
        columns.push({ number: parts.size + 1, name, sample: text.slice(0, 100) });
        parts.set(name, { column: columns.at(-1)!, size: 0, samples: [] });
      }
      const part = parts.get(name)!;
      part.size += text.length;
      if (part.samples.length < SAMPLES) part.samples.push(text);
      if (isChosen) return take(part, text, isSentence);
      held.push([part, text, isSentence]);
      if ((size += text.length) > HELD) settle();
    },
    end() {
      if (!isChosen) settle();
      if (columns.length > 1) sink.understand({ columns });
      if (wanted !== undefined)
        return namesIn(wanted).forEach((name) => name === ALL_COLUMNS || findColumn(columns, name));
      const [found, read] = [rivals(), columns.filter(({ role }) => role)];
      if (found.length < 2 && found[0] === read[0]) return;
      for (const column of read) delete column.role;
      throw askForColumn(found.length > 1 ? found : columns);
    },
  };
}
