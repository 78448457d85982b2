import { z } from 'zod';
import { LAYOUTS } from './layouts.ts';

export const IMPORT_CANCELLED = 'The import was cancelled, and nothing was added.';

/** In place of a column: every part of a document, and no column of languages. */
export const [ALL_COLUMNS, NO_COLUMN] = ['all', 'none'];

/** A string is a heading or, where no heading reads so, a number. The first column is 1. */
const column = z.union([z.string(), z.int().min(1)]).optional();

const fileChoicesSchema = z.object({
  encoding: z.string().optional(),
  layout: z.enum(LAYOUTS).optional(),
  sheet: z.string().optional(),
  column,
  languageColumn: column,
  header: z.boolean().optional(),
  /** False brings in a file that would be passed over for its name. */
  leaveOut: z.boolean().optional(),
});
export type FileChoices = z.infer<typeof fileChoicesSchema>;

/** What the user says about how texts are to be read. A choice for all files holds for those that it fits. */
export const importChoicesSchema = fileChoicesSchema.omit({ leaveOut: true }).extend({
  /** One "from > to" a line. */
  rules: z.string().optional(),
  native: z.boolean().optional(),
  files: z.array(fileChoicesSchema.extend({ name: z.string() })).optional(),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

/** All that holds for one file, and what of it was said of that very file. */
export type ReadingChoices = FileChoices & { own: FileChoices };

const asPath = (name: string): string => `/${name}/`.normalize('NFC').replace(/[\\/]+(\.[\\/]+)*/g, '/');

/** A file is named by any whole parts of its path, so the name of a folder or an archive stands for all in it. */
export const isNamedBy = (origin: string, name: string): boolean => asPath(origin).includes(asPath(name));

/** Every path has this part. */
export const EVERY_FILE = '/';

export function choicesFor(origin: string, { files = [], ...shared }: ImportChoices = {}): ReadingChoices {
  const said = files.filter(({ name }) => isNamedBy(origin, name)).flatMap((one) => Object.entries(one));
  const own: FileChoices = Object.fromEntries(said.filter(([, value]) => value !== undefined));
  return { ...shared, ...own, own };
}
