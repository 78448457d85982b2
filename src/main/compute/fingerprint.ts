import { hash } from 'node:crypto';
import type { SyntaxTable } from '../../shared/sources/syntax/table.ts';

/** Of what those who are credited for a table gave: not its notes, its names or its subset. Libraries and exports store it. */
export const fingerprintOf = ({ languages, parameters }: SyntaxTable): string =>
  hash(
    'sha256',
    JSON.stringify([
      languages.map(({ label, values }) => [label, values]),
      parameters.map(({ label, condition, feature }) => [label, condition, feature]),
    ]),
  ).slice(0, 24);

/** Stands for the fingerprint of an original that we never had. */
export const EDITED = 'edited';
