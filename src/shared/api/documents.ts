// What the calls on documents, such as tables, have in common.
import { z } from 'zod';
import { id, name } from './fields.ts';

/** One revision: a new name, a change of content, or both. */
export interface Edit<Patch> {
  name?: string;
  patch?: Patch;
}

/** `edits` follow on `revision`. Those that this `editor` has sent already are passed over, so a save can be sent twice. */
export interface Save<Patch> {
  id: string;
  editor: string;
  revision: number;
  edits: Edit<Patch>[];
}

export const saveSchema = <Patch>(patch: z.ZodType<Patch, Patch>): z.ZodType<Save<Patch>, Save<Patch>> =>
  z.object({
    id,
    editor: id,
    revision: z.int(),
    edits: z.array(z.object({ name: name.optional(), patch: patch.optional() })).min(1),
  });

/** A document as some runs used it. The latest run comes first. */
export interface Version {
  hash: string;
  runs: { run: string; name: string; created: string }[];
}
