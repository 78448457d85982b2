// What people write in one cell of a word list.
import { InputError } from '../../errors.ts';
import type { Form } from '../../sources/words/word-list.ts';
import { readLabel, type Row } from '../cells.ts';

/** Not "na" or "x", which are words in many languages. A spreadsheet turns -ma into the error #NAME?. */
const MISSING =
  /^([^\p{L}\p{N}]*|NA|NULL|NaN|X{3}|x{3}|Ø|0|#?[nN]\/[aA]|#[A-Z/0]+[!?]|[nN]\.[ad]\.|\(?([Nn]o (data|entry|form|word)|[Mm]issing|[Uu]nknown)\)?)$/u;
export const isMissing = (cell: string): boolean => MISSING.test(cell);

export const tooManyCells = ({ line }: Row): InputError =>
  new InputError(
    `Line ${line} has more cells than there are headings. A cell with a comma in it needs quotation marks.`,
  );

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '“': '”' };
/** In brackets or quotation marks, and set off from the form by a space. In kat(u) the brackets are part of it. */
const REMARK =
  /(?<=\s)(?:\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|“[^“”]*”|"[^"]*"|‘[^‘’]*’)|^\([^()]*\)(?=\s)|\s<.*/g;
const LOAN = /^\W*(loan|lw\b|borrow|bor\b|from [A-Z])|^[\s([{]*</i;
const BETWEEN_SLASHES = /(?<=^|[\s,;])\/([^/\s][^/]*)\/(?=$|[\s,;])/g;
const SET_CODE = /^(-?\d{1,9}|[A-Z])$/;

function piecesOf(cell: string, separators: string): string[] {
  const pieces = [''];
  const open: string[] = [];
  for (const character of cell) {
    if (character === open.at(-1)) open.pop();
    else if (Object.hasOwn(CLOSERS, character)) open.push(CLOSERS[character]);
    if (character === '\n' || (open.length === 0 && separators.includes(character))) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces;
}

export interface WrittenForm {
  form: Form;
  /** What stood beside it in brackets, and is not a loan mark. */
  remarks: string[];
}

export function readForms(cell: string, separators: string): WrittenForm[] {
  if (isMissing(cell)) return [];
  return piecesOf(readLabel(cell).replace(BETWEEN_SLASHES, '$1'), separators).flatMap((piece) => {
    const beside = piece.trim().match(REMARK) ?? [];
    const text = piece
      .trim()
      .replace(REMARK, '')
      .trim()
      .replace(/^\[([^[\]]*)\]$/, '$1')
      .replace(/\s+/g, ' ');
    const remarks = beside.filter((remark) => !LOAN.test(remark)).map((remark) => remark.slice(1, -1).trim());
    return isMissing(text)
      ? []
      : { form: { text, loan: remarks.length < beside.length || undefined }, remarks };
  });
}

const codesIn = (cell: string): string[] => cell.split(/[\s,;/]+/).filter(Boolean);

/** Whether it has only numbers or single capitals, as cognate sets are coded. */
export const isSetCodes = (cell: string): boolean => codesIn(cell).every((code) => SET_CODE.test(code));

/** Such as 12, b or 3a. Only between these does a space or a slash part two sets, since a set may be named by its root. */
const SHORT_NAME = /^(-?\d+[a-z]?|[a-z]\d*)\??$/i;

/** Undoes what a spreadsheet makes of numbers. Where it has decimal commas, it takes the sets 1,2 for 1.2. */
function asTyped(cell: string, forms: number): string {
  const text = readLabel(cell)
    .replace(/[０-９，；]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('−', '-')
    .replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2');
  if (forms === 1 && /^-?\d{1,3}(,\d{3})+$/.test(text)) return text.replaceAll(',', '');
  if (/^-?\d+(\.0+|(\.\d+)?e\+\d+)$/i.test(text)) return String(Number(text));
  return forms === 2 ? text.replace(/^(\d+)\.(\d+)$/, '$1,$2') : text;
}

/** As in LingPy, 0 is no judgement, and a minus marks a loan. A doubtful "3?" is in set 3. */
function readSets(cell: string, forms: number): Pick<Form, 'sets' | 'loan'>[] {
  const written = asTyped(cell, forms);
  const areShort =
    !/;|^#?n\/a$/i.test(written) &&
    codesIn(written).every((code) => SHORT_NAME.test(code) || isMissing(code));
  return (areShort || isSetCodes(written) ? codesIn(written) : written.split(/\s*;\s*/)).map((code) => {
    if (isMissing(code)) return {};
    const name = areShort ? code.replace(/\?$/, '') : code;
    return /^-\d+$/.test(name) ? { sets: [name.slice(1)], loan: true } : { sets: [name] };
  });
}

/** A set for each form if they are as many, and otherwise all of them for each. Sets alone stand for forms that aren't given. */
export function withSets(forms: Form[], cell: string): Form[] {
  const judged = readSets(cell, forms.length);
  if (forms.length === 0) return judged.filter(({ sets }) => sets).map((set) => ({ text: '', ...set }));
  return forms.map((form, k) => {
    const own = judged.length === forms.length ? [judged[k]] : judged;
    const sets = [...new Set(own.flatMap(({ sets }) => sets ?? []))];
    return {
      ...form,
      sets: sets.length ? sets : undefined,
      loan: form.loan || own.some(({ loan }) => loan) || undefined,
    };
  });
}

const NO_LOAN =
  /^(no?|f|false|0(\.0)?|none|na|n\/a|null|inherited|native|falsch|faux|falso|nein|non|[-–—?]*)$/i;

/** Anything else, such as the lender's name, marks a loan. */
export const isLoanMark = (cell: string): boolean => !NO_LOAN.test(cell);

/** A mark for each form if they are as many, and otherwise one for all. */
export function withLoans(forms: Form[], cell: string): Form[] {
  const marks = cell.split(/\s*[,;]\s*/).map(isLoanMark);
  return forms.map((form, k) =>
    (marks.length === forms.length ? marks[k] : marks.includes(true)) ? { ...form, loan: true } : form,
  );
}
