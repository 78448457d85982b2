import { z } from 'zod';
import { applyList, diffList, listPatchSchema } from '../../editing/list-patch.ts';
import { checkList, conceptSchema, notationSchema, varietySchema, type WordList } from './word-list.ts';

/** A word list in terms of the one before it. */
export const wordPatchSchema = z.object({
  notation: notationSchema,
  concepts: listPatchSchema(conceptSchema),
  languages: listPatchSchema(varietySchema),
});
export type WordPatch = z.infer<typeof wordPatchSchema>;

export const diffWordLists = (before: WordList, after: WordList): WordPatch => ({
  notation: after.notation,
  concepts: diffList(before.concepts, after.concepts),
  languages: diffList(before.languages, after.languages),
});

export const applyWordPatch = (before: WordList, patch: WordPatch): WordList =>
  checkList({
    notation: patch.notation,
    concepts: applyList(before.concepts, patch.concepts),
    languages: applyList(before.languages, patch.languages),
  });
