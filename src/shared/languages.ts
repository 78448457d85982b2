import { z } from 'zod';
import { InputError } from './errors.ts';
import { nameKey, quote } from './wording.ts';

/** What is known of a language, dialect or stage. One record links its corpora and its table rows. */
export const languageFactsSchema = z.object({
  name: z.string().min(1),
  iso: z.string().nullable(),
  glottocode: z.string().nullable(),
  latitude: z.number().min(-90).max(90).nullable(),
  longitude: z.number().min(-180).max(180).nullable(),
  family: z.string().nullable(),
});
export type LanguageFacts = z.infer<typeof languageFactsSchema>;

export const editableFactsSchema = languageFactsSchema.extend({
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'Write a colour as #rrggbb.')
    .nullable(),
});

export interface LanguageRecord extends z.infer<typeof editableFactsSchema> {
  /** The record's id. */
  language: string;
}

export const justNamed = (name: string): LanguageFacts => ({
  name,
  iso: null,
  glottocode: null,
  latitude: null,
  longitude: null,
  family: null,
});

export const hasCode = ({ iso, glottocode }: Pick<LanguageFacts, 'iso' | 'glottocode'>): boolean =>
  Boolean(iso ?? glottocode);

/** Whether nothing but a name is known, and that may be anyone's: text1, A, L1. */
export const isBare = (facts: LanguageFacts): boolean =>
  !hasCode(facts) && facts.latitude === null && facts.family === null;

/** Too short, or too like a serial number, to say which language it stands for: E, Hu, Roma, text1. */
export const isMereLabel = (name: string): boolean => name.length <= 4 || /\d/.test(name);

/** The facts in a line, apart from the name. */
export const describeFacts = ({ iso, glottocode, family, latitude, longitude }: LanguageFacts): string =>
  [
    iso,
    glottocode,
    family,
    latitude === null || longitude === null ? null : describePlace(latitude, longitude),
  ]
    .filter(Boolean)
    .join(', ');

export const describePlace = (latitude: number, longitude: number): string =>
  `${Math.abs(latitude).toFixed(2)}°${latitude < 0 ? 'S' : 'N'} ${Math.abs(longitude).toFixed(2)}°${longitude < 0 ? 'W' : 'E'}`;

/** `into` with what it lacks from `from`, and the facts of `from` that there is then no room for. */
export function mergeRecords(
  from: LanguageRecord,
  into: LanguageRecord,
): { merged: LanguageRecord; lost: string[] } {
  const differs = (fact: keyof LanguageRecord): boolean =>
    from[fact] !== null && into[fact] !== null && from[fact] !== into[fact];
  // One language's ISO code must not end up beside another's glottocode.
  const codes = differs('iso') || differs('glottocode') ? into : from;
  const { latitude, longitude } = into.latitude === null && from.latitude !== null ? from : into;
  const merged = {
    ...into,
    iso: into.iso ?? codes.iso,
    glottocode: into.glottocode ?? codes.glottocode,
    family: into.family ?? from.family,
    colour: into.colour ?? from.colour,
    latitude,
    longitude,
  };
  const titles = { iso: 'ISO code', glottocode: 'glottocode', family: 'family', colour: 'colour' };
  const lost = (Object.keys(titles) as (keyof typeof titles)[])
    .filter((fact) => from[fact] !== null && from[fact] !== merged[fact])
    .map((fact) => `the ${titles[fact]} ${from[fact]}`);
  if (from.latitude !== null && from.longitude !== null && (differs('latitude') || differs('longitude')))
    lost.push(`the place ${describePlace(from.latitude, from.longitude)}`);
  return { merged, lost };
}

/** By its label, or else by its label or name in any case. */
export function findLanguage<Language extends { label: string; name: string }>(
  languages: Language[],
  wanted: string,
  role = 'language',
): Language {
  const found =
    languages.find(({ label }) => label === wanted) ??
    languages.find(({ label, name }) => [label, name].map(nameKey).includes(nameKey(wanted)));
  if (!found) throw new InputError(`The ${role} ${quote(wanted)} is not among the languages.`);
  return found;
}

/** What figures call each language: its name, and its label too where two share a name. */
export function displayNames(languages: readonly { label: string; name: string }[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of languages) uses.set(name, (uses.get(name) ?? 0) + 1);
  return languages.map(({ label, name }) =>
    uses.get(name) === 1 || name === label ? name : `${name} (${label})`,
  );
}
