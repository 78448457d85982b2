// What the window's preview shows of texts, in lines.
import { InputError } from '../../shared/errors.ts';
import { isNamedBy, type ImportChoices } from '../../shared/sources/text/import-choices.ts';
import {
  columnTitle,
  describeDropped,
  describeLeftOut,
  describeReading,
  describeSize,
  describeUnread,
  leftOutOf,
  type Drops,
  type TextReading,
  type Understanding,
} from '../../shared/sources/text/text-reading.ts';
import { quote } from '../../shared/wording.ts';
import { textReadings } from '../datasets/corpora.ts';

const WIDEST = 100;

const excerpt = (text: string): string => (text.length > WIDEST ? `${text.slice(0, WIDEST)}…` : text);

export function omissionLines(reading: Understanding & Drops): string[] {
  const unread = describeUnread(reading);
  return [
    ...(unread ? [`Not read: ${unread}`] : []),
    ...describeDropped(reading).map((one) => `Dropped ${one}`),
  ];
}

/** What to choose from, where the user must choose. */
const columnLines = ({ origin, columns = [], leftOut }: TextReading): string[] =>
  leftOut?.flags?.startsWith('--column')
    ? columns.map((column) => `${origin}, ${columnTitle(column)}: ${excerpt(column.sample)}`)
    : [];

function readingLines(reading: TextReading): string[] {
  const { origin, texts, warnings, leftOut } = reading;
  if (leftOut?.unopened) return [];
  if (leftOut)
    return [
      `${origin} was left out. ${leftOut.reason}${leftOut.flags ? ` (${leftOut.flags})` : ''}`,
      ...columnLines(reading).map((line) => `  ${line}`),
    ];
  // The built-in texts hold no surprises.
  if (origin.startsWith('udhr:')) return warnings;
  const details = [
    ...texts.flatMap((text) => [
      `${text.label}: ${describeSize(text)}`,
      ...text.first.slice(0, 2).map((sentence) => `  ${excerpt(sentence)}`),
    ]),
    ...omissionLines(reading),
    ...warnings,
  ];
  return [`${origin}: read as ${describeReading(reading)}`, ...details.map((line) => `  ${line}`)];
}

/** Prints how the command's texts were understood, as soon as they have been read. */
export function reportReadings({ files = [] }: ImportChoices): void {
  textReadings.once('read', ({ readings: bySource, refusal }) => {
    const readings = bySource.flat();
    const stray = files.find(({ name }) => !readings.some(({ origin }) => isNamedBy(origin, name)));
    if (stray && !refusal) throw new InputError(`None of the files is called ${quote(stray.name)}.`);
    const unopened = leftOutOf(readings.filter(({ leftOut }) => leftOut?.unopened));
    const lines = refusal
      ? bySource.at(-1)!.flatMap(columnLines)
      : [...readings.flatMap(readingLines), ...describeLeftOut(unopened)];
    // A text must not be able to steer the terminal.
    for (const line of lines) console.error(line.replace(/\p{Cc}/gu, ' '));
  });
}
