import { z } from 'zod';
import type { Meaning } from './symbols.ts';
import type { LanguageRow, Parameter } from './table.ts';

export const ORIENTATIONS = ['rows', 'columns'] as const;
/** Where the languages are. */
export type Orientation = (typeof ORIENTATIONS)[number];
export const MULTISTATE_CHOICES = ['split', 'omit'] as const;

/** A table as its file has it, before its symbols have meanings. */
export interface RawTable {
  format: string;
  title?: string;
  credit?: string;
  /** Where the format leaves it open. */
  orientation?: Orientation;
  languages: Omit<LanguageRow, 'values'>[];
  parameters: Parameter[];
  /** By language, then parameter. */
  symbols: string[][];
  lineOf(language: number, parameter: number): string;
  /** The meanings that the file itself gives. */
  declared?: Map<string, Meaning>;
  /** What was passed over. */
  remarks: string[];
}

/** What the user says about a file, over what would be guessed. */
export const readingChoicesSchema = z.object({
  orientation: z.enum(ORIENTATIONS).optional(),
  symbols: z.array(z.tuple([z.string(), z.enum(['plus', 'minus', 'undefined', 'unknown'])])).optional(),
  multistate: z.enum(MULTISTATE_CHOICES).optional(),
  sheet: z.string().optional(),
});
export type ReadingChoices = z.infer<typeof readingChoicesSchema>;
