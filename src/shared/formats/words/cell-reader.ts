import type { Form } from '../../sources/words/word-list.ts';
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import { isMissing, isSetCodes, readForms, withSets } from './cells.ts';

/** Reads a sheet's cells of forms, and keeps count of what it passes over. */
export class CellReader {
  readonly #separators: string;
  /** Whether the cells are cognate sets and no forms, or forms with their sets after them in brackets. */
  readonly #sets: 'alone' | 'beside' | undefined;
  readonly #missing = new Map<string, number>();
  readonly #remarks: string[] = [];
  #split = 0;

  /** `sample` is some of the cells. */
  constructor(sample: string[], separators: string) {
    this.#separators = separators;
    const filled = sample.filter((cell) => !isMissing(cell));
    const share = (test: (cell: string) => boolean): number => filled.filter(test).length / filled.length;
    const hasSet = (cell: string): boolean =>
      readForms(cell, separators).some(({ remarks }) => remarks.some(isSetCodes));
    this.#sets = share(isSetCodes) > 0.9 ? 'alone' : share(hasSet) > 0.5 ? 'beside' : undefined;
  }

  read(cell: string): Form[] {
    if (cell === '') return [];
    const forms =
      this.#sets === 'alone'
        ? withSets([], cell)
        : readForms(cell, this.#separators).flatMap(({ form, remarks }) => {
            const code = this.#sets ? remarks.find(isSetCodes) : undefined;
            this.#remarks.push(...remarks.filter((remark) => remark !== code));
            return code ? withSets([form], code) : form;
          });
    if (forms.length === 0) this.#missing.set(cell, (this.#missing.get(cell) ?? 0) + 1);
    if (forms.length > 1) this.#split++;
    return forms;
  }

  remarks(): string[] {
    const missing = Array.from(this.#missing, ([cell, count]) => `${quote(cell)} (${formatCount(count)})`);
    return [
      this.#sets === 'alone' && 'Took the cells for cognate sets, with no forms.',
      this.#sets === 'beside' && 'Took the numbers or letters in brackets for cognate sets.',
      this.#split > 0 && `Found several forms in ${plural(this.#split, 'cell')}.`,
      missing.length > 0 && `Took for no form: ${listSome(missing, 10)}.`,
      this.#remarks.length > 0 &&
        `Left out ${plural(this.#remarks.length, 'remark')} beside the forms: ${listSome([...new Set(this.#remarks)].map(quote))}.`,
    ].filter((remark) => remark !== false);
  }
}
