import { isRooted, type TreeMethod } from '../analysis/trees/tree-methods.ts';
import { uncited, type Cite } from './prose.ts';
import { REFERENCES } from './references.ts';

/** "Cophenetic" speaks of the heights of joins, which an unrooted tree lacks. */
export const fitName = (method: TreeMethod, cite: Cite = uncited): string =>
  isRooted(method) ? `cophenetic correlation${cite(REFERENCES.cophenetic)}` : 'path-length correlation';

export const briefFit = (fit: number, method: TreeMethod): string =>
  `${isRooted(method) ? 'c' : 'fit'} = ${fit.toFixed(4)}`;
