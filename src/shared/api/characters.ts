import type { Reconstruction } from '../analysis/characters/reconstruction.ts';
import { comparand } from './comparisons.ts';
import { runView } from './fields.ts';

export const CHARACTER_REQUESTS = {
  /** Without `on`, the tree is the run's own. */
  'characters.get': runView.extend({ on: comparand.optional() }),
} as const;

export interface CharacterReplies {
  'characters.get': Reconstruction & { notes: string[] };
}
