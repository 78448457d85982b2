import { z } from 'zod';
import { gridChoicesSchema } from '../../formats/layout.ts';
import type { Extras } from '../../formats/syntax-extras.ts';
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
  /** All the values of each cell that has more than one, under its number by language and then parameter. */
  several?: Map<number, string[]>;
  lineOf(language: number, parameter: number): string;
  /** The meanings that the file itself gives. */
  declared?: Map<string, Meaning>;
  /** Those that its legend gives. */
  explained?: [string, Meaning][];
  /** The format provides for features with several states, so a third symbol is no slip. */
  hasStates?: boolean;
  stateName?(parameter: string, symbol: string): string | undefined;
  /** What one of our own exports has besides its values. */
  extras?: Extras;
  /** What was passed over. */
  remarks: string[];
}

const percent = z.number().min(0).max(100).optional();

/** What the user says about a file, over what would be guessed. */
export const readingChoicesSchema = gridChoicesSchema.extend({
  orientation: z.enum(ORIENTATIONS).optional(),
  symbols: z.array(z.tuple([z.string(), z.enum(['plus', 'minus', 'undefined', 'unknown'])])).optional(),
  multistate: z.enum(MULTISTATE_CHOICES).optional(),
  families: z.array(z.string()).optional(),
  languageCoverage: percent,
  parameterCoverage: percent,
  /** Those of the side tables. */
  languagesEncoding: z.string().optional(),
  parametersEncoding: z.string().optional(),
});
export type ReadingChoices = z.infer<typeof readingChoicesSchema>;
