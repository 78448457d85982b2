import { groupingSchema } from '../analysis/relatedness/groups.ts';
import type { Relatedness } from '../analysis/relatedness/relatedness.ts';
import { runView } from './fields.ts';

export const RELATEDNESS_REQUESTS = {
  /** Without `groups` it tests families, or a short word list's languages. */
  'relatedness.get': runView.extend({ groups: groupingSchema.optional() }),
} as const;

export interface RelatednessReplies {
  'relatedness.get': Relatedness;
}
