import { InputError } from '../../errors.ts';
import type { WordChoices, WordLayout } from '../../sources/words/reading.ts';
import type { Row } from '../cells.ts';
import { checkRoles, chosenRoles } from '../layout.ts';
import type { RawWordList } from './collector.ts';
import { isComment } from './headings.ts';
import { isLongHeader, layOutLong, readLongSheet } from './long-sheet.ts';
import { findWideHeader, layOutWide } from './wide-layout.ts';
import { readWideSheet } from './wide-sheet.ts';

/** LingPy's files may begin with many lines of comment. */
const MOST_ABOVE_HEADER = 1000;

/** `isLanguage` knows some languages' names. */
export function layOutWordSheet(
  rows: Row[],
  choices: WordChoices,
  isLanguage: (name: string) => boolean,
): WordLayout {
  if (rows.length === 0) throw new InputError('The file is empty.');
  const chosen = chosenRoles(choices, 'rows', () => rows.map(({ line, cells }) => [line, cells.slice(0, 3)]));
  const given = rows.findLast(({ line }) => chosen.get(line)?.role === 'labels');
  const top = given ? [given] : rows.slice(0, MOST_ABOVE_HEADER).filter(({ line }) => !chosen.has(line));
  // Below a wide sheet's header, a row of English forms may look like headings.
  const widest = Math.max(...top.map(({ cells }) => (isComment(cells) ? 0 : cells.filter(Boolean).length)));
  const last = top.findIndex(({ cells }) => !isComment(cells) && cells.filter(Boolean).length === widest);
  const long =
    (choices.arrangement ?? 'long') === 'long'
      ? top.slice(0, last + 1).find((row) => isLongHeader(row, rows))
      : undefined;
  const header = long ?? given ?? findWideHeader(top);
  if (!header)
    throw new InputError(
      'It is not a word list. That has concepts by languages, or a row for each form under headings such as Language, Concept and Form.',
    );
  const isLong =
    long ??
    (choices.arrangement === 'long' ||
      (!choices.arrangement &&
        choices.columns?.some(([, role]) => role === 'languages' || role === 'concepts')));
  return isLong
    ? layOutLong(rows, header, chosen, choices)
    : layOutWide(rows, header, chosen, choices, isLanguage);
}

export function readWordSheet(rows: Row[], layout: WordLayout, choices: WordChoices): RawWordList {
  checkRoles(layout);
  return (layout.arrangement === 'long' ? readLongSheet : readWideSheet)(rows, layout, choices);
}
