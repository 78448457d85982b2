import { InputError } from '../errors.ts';
import { plural, quote } from '../wording.ts';
import { readNumber } from './cells.ts';
import { Scanner } from './scanner.ts';
import { emptyCells, isBlank, type WrittenMatrix } from './written-matrix.ts';

export const isMega = (text: string): boolean => /^\s*#mega\b/i.test(text);

/** MEGA's distances: commands that begin with !, names that begin with #, and one triangle without its diagonal. */
export function readMega(text: string): WrittenMatrix {
  const scanner = new Scanner(text);
  scanner.match(/\S+/y);
  let format = '';
  while (scanner.peek() && scanner.peek() !== '#') {
    const command = scanner.match(/![^;]*;|.+/y);
    if (/^!\s*format/i.test(command)) format = command;
  }
  if (/DataType\s*=\s*(?!dist)\w/i.test(format))
    throw new InputError('The MEGA file has sequences, not distances.');
  const labels: string[] = [];
  while (scanner.accept('#'))
    labels.push(
      scanner
        .match(/[^\n[#]*/y)
        .replace(/_?\{.*/, '')
        .trim()
        .normalize('NFC'),
    );

  const size = labels.length;
  const [values, lines] = [emptyCells(size), labels.map(() => 0)];
  const isUpper = /DataFormat\s*=\s*upper/i.test(format);
  for (let i = 0; i < size; i++) {
    lines[i] = scanner.line;
    for (let j = isUpper ? i + 1 : 0; j < (isUpper ? size : i); j++) {
      const word = scanner.match(/[^\s[]+/y) || scanner.unexpected(`another distance of ${quote(labels[i])}`);
      values[i * size + j] = readNumber(word);
      if (Number.isNaN(values[i * size + j]) && !isBlank(word))
        scanner.fail(`${quote(word)} is not a number.`);
    }
  }
  if (isNumberNext(scanner))
    scanner.fail(`there are more distances than one triangle of ${plural(size, 'language')} has.`);
  return { labels, values, lines };
}

/** MEGA may end a file with a caption. */
const isNumberNext = (scanner: Scanner): boolean => /[\d.]/.test(scanner.peek());
