// What the user may say about a word list's file, and what they are shown of how it is read.
import { z } from 'zod';
import { gridChoicesSchema, type Layout, type Role, type SheetChoice } from '../../formats/layout.ts';
import { notationSchema, type WordList } from './word-list.ts';

export const ARRANGEMENTS = {
  columns: 'a column for each language',
  rows: 'a row for each language',
  long: 'a row for each form',
} as const;
export type Arrangement = keyof typeof ARRANGEMENTS;

/** What a row or column of a word list's sheet may hold. Forms are its `values`. */
export const WORD_ROLES: Role[] = [
  'values',
  'labels',
  'languages',
  'concepts',
  'segments',
  'sets',
  'loans',
  'names',
  'glottocode',
  'iso',
  'family',
  'latitude',
  'longitude',
  'omit',
];

/** What may stand between the forms in one cell. */
export const USUAL_SEPARATORS = ',;/~';

/** What the user says about a file, over what would be guessed. */
export const wordChoicesSchema = gridChoicesSchema.extend({
  arrangement: z.enum(Object.keys(ARRANGEMENTS) as Arrangement[]).optional(),
  notation: notationSchema.optional(),
  separators: z.string().max(20).optional(),
  /** That of the side table. */
  languagesEncoding: z.string().optional(),
});
export type WordChoices = z.infer<typeof wordChoicesSchema>;

export interface WordLayout extends Layout {
  arrangement: Arrangement;
}

/** How a file would be read, as far as it can be. */
export interface WordListPreview extends SheetChoice {
  /** Only a sheet has one. */
  layout?: WordLayout;
  /** Sentences on what was read and what was left out. */
  reading: string[];
  /** What must be settled before it can be imported. */
  question: string | null;
  /** Its first languages and concepts. */
  corner?: WordList;
}
