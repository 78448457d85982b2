import { z } from 'zod';
import type { DownloadName } from '../downloads.ts';
import { editableFactsSchema, type LanguageFacts, type LanguageRecord } from '../languages.ts';
import { file, id, lasting, name, nothing } from './fields.ts';

/** An empty one is none. */
const code = (pattern: RegExp, sentence: string): z.ZodType<string | null, string | null> =>
  z
    .string()
    .trim()
    .toLowerCase()
    .refine((text) => text === '' || pattern.test(text), sentence)
    .transform((text) => text || null)
    .nullable();

const changes = editableFactsSchema
  .extend({
    name,
    iso: code(/^[a-z]{3}$/, 'An ISO 639-3 code has three letters, such as swe.'),
    glottocode: code(/^[a-z\d]{4}\d{4}$/, 'A glottocode has four letters and four digits, such as swed1254.'),
  })
  .partial();

/** What links to a record: a corpus, a row of an input such as a table, or a language of a run. */
const use = z.union([
  z.object({ corpus: id }),
  z.object({ input: id, label: z.string() }),
  z.object({ run: id, label: z.string() }),
]);
export type LanguageUse = z.infer<typeof use>;

const merge = z.object({ from: id, into: id });

export const LANGUAGE_REQUESTS = {
  'languages.list': nothing,
  'languages.get': z.union([z.object({ language: id }), use]),
  'languages.contribution': z.object({ run: id, label: z.string() }),
  'languages.change': z.object({ language: id, changes }),
  /** Gives a record the codes, family and place of the language with this ISO code or glottocode. */
  'languages.identify': z.object({ language: id, code: id }),
  'languages.move': z.object({ use, to: z.union([z.object({ language: id }), z.object({ name })]) }),
  'languages.previewMerge': merge,
  'languages.merge': merge,
  'datasets.included': nothing,
  'glottolog.size': nothing,
  'glottolog.search': z.object({ query: z.string().trim() }),
  'glottolog.add': lasting(z.object({ files: z.union([z.array(file), z.literal('download')]) })),
} as const;

export interface ListedLanguage extends LanguageRecord {
  corpora: number;
  rows: number;
  runs: number;
  /** A sentence if its codes seem to be another language's. */
  doubt: string | null;
}

export interface DescribedUse {
  use: LanguageUse;
  /** "corpus", "run", or the kind of input. */
  kind: string;
  label: string;
  /** The corpus's file, or the name of the input or run. */
  within: string;
}

export interface LanguageDetails extends LanguageRecord, Pick<ListedLanguage, 'doubt'> {
  /** Whose its codes are, if that is another name than its own. */
  codesOf: string | null;
  suggestions: LanguageFacts[];
  uses: DescribedUse[];
}

/** What one language gave to a run. */
export interface Contribution {
  /** "8,400 letters in 60 sentences" */
  amount: string;
  script?: string;
}

export interface LanguageReplies {
  'languages.list': ListedLanguage[];
  'languages.get': LanguageDetails;
  'languages.contribution': Contribution | null;
  'languages.change': undefined;
  'languages.identify': undefined;
  /** The ids of its records before and after. */
  'languages.move': { from: string; to: string };
  /** A sentence for each thing that the merge would lose or confuse. */
  'languages.previewMerge': string[];
  'languages.merge': undefined;
  /** Whether the installer brought each, so that it needs no download. */
  'datasets.included': Record<DownloadName, boolean>;
  /** How many families, languages and dialects the library has from it. */
  'glottolog.size': number;
  'glottolog.search': (LanguageFacts & { level: string })[];
  'glottolog.add': number;
}
