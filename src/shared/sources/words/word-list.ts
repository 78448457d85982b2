import { z } from 'zod';
import { firstRepeat } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { languageFactsSchema } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import { formatCount, quote } from '../../wording.ts';

/** How a list's forms are written, which decides how they are cut into segments (segments.ts). */
export const NOTATIONS = {
  segmented: 'segmented IPA',
  ipa: 'plain IPA',
  spelling: 'spelling',
  asjp: 'ASJPcode',
} as const;
export type Notation = keyof typeof NOTATIONS;
export const notationSchema = z.enum(Object.keys(NOTATIONS) as Notation[]);

const label = z.string().min(1);
const written = z.string().min(1).max(LIMITS.formCharacters);
/** Kept in the list, but left out of runs. */
const excluded = z.boolean().optional();

export const formSchema = z.object({
  /** As it is written. Empty where only its cognate set is known. */
  text: written.or(z.literal('')),
  /** With spaces between them, as a file gave them. A segmented list compares the sounds only of forms that have these. */
  segments: written.optional(),
  /** Its cognate sets, if it was judged. A set's name counts within its concept. */
  sets: z.array(label).min(1).optional(),
  loan: z.boolean().optional(),
});

export const conceptSchema = z.object({ label, excluded });

export const varietySchema = z.object({
  label,
  facts: languageFactsSchema.optional(),
  excluded,
  /** By concept: no form, one, or several synonyms. */
  cells: z.array(z.array(formSchema).max(LIMITS.synonyms)),
});

export const wordListSchema = z.object({
  notation: notationSchema,
  concepts: z.array(conceptSchema),
  languages: z.array(varietySchema),
});

export type Form = z.infer<typeof formSchema>;
export type Concept = z.infer<typeof conceptSchema>;
export type Variety = z.infer<typeof varietySchema>;
/** Plain JSON, and never changed in place: an edit makes a new list that shares what it left alone. */
export type WordList = z.infer<typeof wordListSchema>;

export const nameOf = ({ label, facts }: Variety): string => facts?.name ?? label;

export function countForms({ languages }: WordList): number {
  let count = 0;
  for (const { cells } of languages) for (const forms of cells) count += forms.length;
  return count;
}

export function checkListSize(languages: number, concepts: number, forms: number): void {
  const counts = { languages, concepts, cells: languages * concepts, forms };
  for (const what of ['languages', 'concepts', 'cells', 'forms'] as const) {
    if (counts[what] > LIMITS[what])
      throw new InputError(
        `The word list has more than ${formatCount(LIMITS[what])} ${what}, which is the limit.`,
      );
  }
}

/** What the schema can't say. */
export function checkList(list: WordList): WordList {
  const { languages, concepts } = list;
  checkListSize(languages.length, concepts.length, countForms(list));
  for (const [noun, items] of Object.entries({ language: languages, concept: concepts })) {
    if (items.length === 0) throw new InputError(`The word list has no ${noun}.`);
    const twice = firstRepeat(items.map(({ label }) => label));
    if (twice !== undefined) throw new InputError(`The ${noun} ${quote(twice)} occurs twice.`);
  }
  const ragged = languages.find(({ cells }) => cells.length !== concepts.length);
  if (ragged) throw new InputError(`${quote(ragged.label)} does not have one cell for each concept.`);
  return list;
}

/** What a run uses. */
export function chosenWords({ notation, languages, concepts }: WordList): WordList {
  const kept = concepts.flatMap(({ excluded }, concept) => (excluded ? [] : concept));
  return {
    notation,
    concepts: kept.map((concept) => concepts[concept]),
    languages: languages
      .filter(({ excluded }) => !excluded)
      .map((variety) =>
        kept.length === concepts.length
          ? variety
          : { ...variety, cells: kept.map((concept) => variety.cells[concept]) },
      ),
  };
}
