import { z } from 'zod';
import type { DownloadName } from '../downloads.ts';
import { editableFactsSchema, type LanguageFacts, type LanguageRecord } from '../languages.ts';
import { file, id, lasting, nothing } from './fields.ts';

export const LANGUAGE_REQUESTS = {
  'languages.list': nothing,
  'languages.change': z.object({ language: id, changes: editableFactsSchema.partial() }),
  'datasets.included': nothing,
  'glottolog.size': nothing,
  'glottolog.search': z.object({ query: z.string().trim() }),
  'glottolog.add': lasting(z.object({ files: z.union([z.array(file), z.literal('download')]) })),
} as const;

export interface ListedLanguage extends LanguageRecord {
  corpora: number;
  runs: number;
}

export interface LanguageReplies {
  'languages.list': ListedLanguage[];
  'languages.change': undefined;
  /** Whether the installer brought each, so that it needs no download. */
  'datasets.included': Record<DownloadName, boolean>;
  /** How many families, languages and dialects the library has from it. */
  'glottolog.size': number;
  'glottolog.search': (LanguageFacts & { level: string })[];
  'glottolog.add': number;
}
