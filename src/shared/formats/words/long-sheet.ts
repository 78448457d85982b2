import { readLabel, type Row } from '../cells.ts';
import { Collector, type RawWordList } from './collector.ts';

/** A row for each form, under LingPy's headings. */
export function readLongSheet(rows: Row[]): RawWordList {
  const [header, ...body] = rows.filter(({ cells }) => !cells[0].startsWith('#'));
  const words = new Collector();
  for (const { cells, line } of body) {
    const field = (heading: string): string => readLabel(cells[header.cells.indexOf(heading)] ?? '');
    const form = {
      text: field('IPA'),
      sets: field('COGID') ? [field('COGID')] : undefined,
      loan: field('LOAN') === 'yes' || undefined,
    };
    words.add(words.language(field('DOCULECT')), words.concept(field('CONCEPT')), form, () => `Line ${line}`);
  }
  return { format: 'a table with a row for each form', remarks: [], ...words.collected() };
}
