import { z } from 'zod';
import { experimentMethodSchema } from './experiment/method.ts';
import { matrixMethodSchema } from './matrix/method.ts';
import { ngramMethodSchema } from './ngram/method.ts';
import { syntaxMethodSchema } from './syntax/method.ts';
import { textMethodSchema } from './text/method.ts';
import { treeMethodSchema } from './tree/method.ts';
import { wordsMethodSchema } from './words/method.ts';

/** How a run measures. A source that is added here is a type error in each process's table until it has its entry. */
export const methodSchema = z.discriminatedUnion('source', [
  textMethodSchema,
  ngramMethodSchema,
  experimentMethodSchema,
  syntaxMethodSchema,
  wordsMethodSchema,
  matrixMethodSchema,
  treeMethodSchema,
]);

export type Method = z.infer<typeof methodSchema>;
export type SourceName = Method['source'];
export type MethodOf<Name extends SourceName> = Extract<Method, { source: Name }>;
