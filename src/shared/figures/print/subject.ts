// What the panels that are drawn from one run's result have in common.
import type { DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import type { Scaling } from '../../analysis/matrices/mds.ts';
import { InputError } from '../../errors.ts';
import { legendGroups, type ShownGroups } from '../../groups/shown.ts';
import type { Sentences } from '../../reporting/prose.ts';
import { describeCut, describeTree } from '../../reporting/tree.ts';
import { shownDistances, type Result } from '../../runs/result.ts';
import type { TestName, Tests } from '../../runs/tests.ts';
import type { Cast } from '../language-points.ts';
import type { LegendEntry } from '../legend.ts';
import type { Scene } from '../run-figures.ts';
import type { Panel, PrintStyle } from './design.ts';
import type { Drawable } from './drawable.ts';
import { showsLegend } from './panel-groups.ts';

export interface Subject extends Scene {
  groups: ShownGroups;
  panel: Panel;
  cast: Cast;
  look: PrintStyle;
}

/** With what its caption says between the data and the caveats. */
export type Drawing = Omit<Drawable, 'caption'> & { words: Sentences };

export type Panels<Kind extends string = string> = Record<
  Kind,
  (subject: Subject) => Drawing | Promise<Drawing>
>;

const MOST_KEPT = 8;
const kept = new Map<string, unknown>();

/** A finished run never changes, so what is slow to derive is kept while its figure is being edited. */
export function derived<T>({ run, result, panel }: Subject, derive: (distances: DistanceMatrix) => T): T {
  const key = JSON.stringify([run.run, run.method, panel.kind, result.view.distance]);
  if (!kept.has(key)) kept.set(key, derive(shownDistances(result)));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return kept.get(key) as T;
}

/** What one of the result's tests found, or why the figure can't be drawn. */
export function tested<Test extends TestName>(
  { support, shortfalls }: Result,
  test: Test,
): NonNullable<Tests[Test]> {
  const found = support?.[test];
  if (!found) throw new InputError(shortfalls.join(' '));
  return found;
}

/** Whether the colours are those of the cut, and not the user's own. */
export const showsCut = ({ cut, groups }: Subject): boolean => cut !== null && groups.by === 'cut';

export const cutWords = (subject: Subject): string | false =>
  showsCut(subject) &&
  `Colours are clusters. ${subject.result.joined ? '' : `${describeTree(subject.run, subject.result)} `}${describeCut(subject.result)}`;

export function legendOf({ panel, cast, groups }: Subject): LegendEntry[] {
  const names = cast.names.map((name, row) => name || cast.labels[row]);
  const entries = showsLegend(panel, groups.by) ? legendGroups(groups.coloured, names) : [];
  return entries.map(({ look, name }) => ({ group: look, name }));
}

export const scalingOf = async (subject: Subject): Promise<Scaling> =>
  derived(subject, (await import('../../analysis/matrices/mds.ts')).classicalScaling);
