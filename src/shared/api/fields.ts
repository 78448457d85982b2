// What requests of several kinds have in common.
import { z } from 'zod';
import { viewChangeSchema } from '../runs/view.ts';

export const id = z.string().min(1).max(100);
export const name = z.string().trim().min(1).max(200);
export const nothing = z.undefined();

const LASTING = new WeakSet<z.ZodType>();

/** Marks a call that may take long, and whose work is lost if it is cut short. */
export function lasting<Schema extends z.ZodType>(request: Schema): Schema {
  const marked = request.clone();
  LASTING.add(marked);
  return marked;
}
export const isLasting = (request: z.ZodType): boolean => LASTING.has(request);

/** A window sends a file's bytes and gets an upload's id. Only the command line may give a path. */
export const file = z.union([z.object({ path: z.string().min(1) }), z.object({ upload: id })]);
export type FileReference = z.infer<typeof file>;

export const threads = z.int().min(1).max(1024).optional();
export const run = z.object({ run: id });
/** A run under its own view, or with these changes to it. */
export const runView = run.extend(viewChangeSchema.shape);
