import type { Form } from '../../sources/words/word-list.ts';
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import { isMissing, isSetCodes, readForms, withSets } from './cells.ts';

const NUMBERED = /^(\d{1,4}) (\S.*)/;

/** Reads a sheet's cells of forms, and keeps count of what it passes over. */
export class CellReader {
  readonly #separators: string;
  /** Whether the cells are cognate sets and no forms, or forms with their sets before them, or after them in brackets. */
  readonly #sets: 'alone' | 'before' | 'beside' | undefined;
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
    if (share(isSetCodes) > 0.9) this.#sets = 'alone';
    else if (share(hasSet) > 0.5) this.#sets = 'beside';
    else if (share((cell) => NUMBERED.test(cell)) > 0.5) this.#sets = 'before';
  }

  read(cell: string): Form[] {
    if (cell === '') return [];
    const forms =
      this.#sets === 'alone'
        ? withSets([], cell)
        : readForms(cell, this.#separators).flatMap(({ form, remarks }) => {
            const code = this.#sets === 'beside' ? remarks.find(isSetCodes) : undefined;
            this.#remarks.push(...remarks.filter((remark) => remark !== code));
            const numbered = this.#sets === 'before' && NUMBERED.exec(form.text);
            if (numbered) return withSets([{ ...form, text: numbered[2] }], numbered[1]);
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
      this.#sets === 'before' && 'Took the numbers before the forms for cognate sets.',
      this.#sets === 'beside' && 'Took the numbers or letters in brackets for cognate sets.',
      this.#split > 0 && `Found several forms in ${plural(this.#split, 'cell')}.`,
      missing.length > 0 && `Took for no form: ${listSome(missing, 10)}.`,
      this.#remarks.length > 0 &&
        `Left out ${plural(this.#remarks.length, 'remark')} beside the forms: ${listSome([...new Set(this.#remarks)].map(quote))}.`,
    ].filter((remark) => remark !== false);
  }
}
