// Numbers as people type them into a field, where a comma may be a decimal mark, a thousands mark or a separator.
import { InputError } from '../errors.ts';
import { readNumber } from '../formats/cells.ts';

/** NaN for what is no number. */
export function readTypedNumber(text: string, whole = false): number {
  // In a whole number, 1,000 and 1.000 can only be a thousand.
  if (whole && /^[1-9]\d{0,2}([,.\s]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''));
  if (/^[1-9]\d{0,2},\d{3}$/.test(text))
    throw new InputError(
      `Enter one number, with a point if it has decimals: ${text} can be read in several ways.`,
    );
  return readNumber(text);
}

/** Lengths of at least 10, so that a comma before a single digit is a decimal comma. `path` is the field's. */
export function readTypedLengths(text: string, unit: string, path: string): number[] {
  const items = text
    .replaceAll(unit, ';')
    .split(/[;/\s]+|,(?!\d)|(?<!\d),|\b(?:or|and)\b/)
    .filter(Boolean);
  return items.flatMap((item) => {
    if (/^\d+,\d\d$/.test(item)) {
      const sentence = `Write ${item.replace(',', '.')} for one, or ${item.replace(',', '; ')} for two.`;
      throw new InputError(sentence, { fields: { [path]: sentence } });
    }
    return item.split(/,(?=\d\d)/).map(readNumber);
  });
}
