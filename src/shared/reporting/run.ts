// What is said of a run as a whole, finished or not.
import { TREE_METHODS } from '../analysis/trees/tree-methods.ts';
import type { RunSummary } from '../runs/run.ts';
import type { View } from '../runs/view.ts';
import { DISTANCES } from '../sources/distances.ts';
import { sourceName, sourceOf } from '../sources/index.ts';
import type { Method } from '../sources/methods.ts';
import { describeCredit } from './credit.ts';
import { applying } from './prose.ts';

type Described = { method: Method; view: View | null };

export const describeData = ({ method, view }: Described): string => sourceOf(method).describe(method, view);

export const distanceName = ({ distance }: Pick<View, 'distance'>): string | null =>
  distance && `${DISTANCES[distance].title} distance`;

export const distanceTitle = ({ distance }: View): string =>
  distance ? `Distance (${DISTANCES[distance].title})` : 'Distance';

export const describeDistances = (method: Method, view: View): string =>
  `${applying([describeData({ method, view }), distanceName(view)]).join(', ')}.`;

/** A run and its view, in a line without its full stop. */
export const describeRun = (run: Described): string =>
  applying([
    describeData(run),
    run.view && distanceName(run.view),
    run.view && TREE_METHODS[run.view.linkage].title,
  ]).join(', ');

/** How a view differs from the published method that its source follows. Null if it follows none. */
export const departures = (method: Method, view: View): string[] | null =>
  sourceOf(method).fidelity?.(method, view).departures ?? null;

export function describeFidelity(method: Method, view: View): string | undefined {
  const fidelity = sourceOf(method).fidelity?.(method, view);
  if (!fidelity) return undefined;
  const { authors, departures } = fidelity;
  return departures.length
    ? `A variant of the method of ${authors}: ${departures.join(', ')}.`
    : `As published by ${authors}.`;
}

export function creditLine(method: Method): string | undefined {
  const credit = sourceOf(method).credit?.(method);
  return credit && describeCredit(credit);
}

export const readingOf = (method: Method): string[] => sourceOf(method).reading?.(method) ?? [];

/** What the history's search looks through. */
export const searchText = (run: RunSummary): string =>
  `${run.name} ${run.annotation} ${describeRun(run)} ${sourceName(run.method)} ${run.status} ${run.run}`;

export function describeStatus({ status, progress }: RunSummary): string {
  const word = status[0].toUpperCase() + status.slice(1);
  return status === 'running' || status === 'paused' ? `${word}, ${Math.floor(100 * progress)}%` : word;
}
