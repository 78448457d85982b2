import type { Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import { paragraph, type Sentences } from './prose.ts';
import { creditLine, describeDistances, describeFidelity } from './run.ts';
import {
  describeCut,
  describeNoSupport,
  describeTree,
  describeUnresolved,
  describeValues,
  sourceCaveats,
} from './tree.ts';

/** What stands under any figure of a result: the data and distance, what this figure shows, then the caveats and the credit. */
export function caption(run: Run, result: Result, shown: Sentences): string {
  const [{ method }, { view }] = [run, result];
  const credit = creditLine(method);
  return paragraph([
    describeDistances(method, view),
    ...shown,
    describeFidelity(method, view),
    ...sourceCaveats(run, result),
    credit && `Data: ${credit}`,
  ]);
}

/** For a drawn tree. It may leave out the values on its branches, and the colours of the cut. */
export const treeSentences = (run: Run, result: Result, { values = true, cut = true } = {}): Sentences => [
  describeTree(run, result),
  cut && describeCut(result),
  values && describeValues(run.method, result),
  describeNoSupport(run, result),
  describeUnresolved(result),
  !result.joined &&
    result.tree.merges.some(({ tied }) => tied) &&
    'A ring marks a join that was tied with another.',
];
