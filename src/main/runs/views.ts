import { isBuilt, isRooted } from '../../shared/analysis/trees/tree-methods.ts';
import { InputError } from '../../shared/errors.ts';
import { findLanguage } from '../../shared/languages.ts';
import { distanceName } from '../../shared/reporting/run.ts';
import type { Run } from '../../shared/runs/run.ts';
import { changedView, type View, type ViewChange } from '../../shared/runs/view.ts';
import { DISTANCES, type Distance } from '../../shared/sources/distances.ts';
import { distancesFor } from '../../shared/sources/index.ts';
import { Database } from '../library/database.ts';
import { getRun, setView } from '../library/runs.ts';

/** `model` is the view that was changed. */
function checked(view: View, model: View, offered: readonly Distance[]): View {
  if (isBuilt(view.linkage) !== isBuilt(model.linkage))
    throw new InputError(
      isBuilt(model.linkage)
        ? 'Only an imported tree can be shown as imported.'
        : 'An imported tree is shown as it is, by no other tree method.',
    );
  if (view.distance && !offered.includes(view.distance)) {
    const others = offered.map((distance) => DISTANCES[distance].title).join(', ');
    throw new InputError(`This run has no ${distanceName(view)}${others ? `, only ${others}` : ''}.`);
  }
  if (view.outgroup && isRooted(view.linkage))
    throw new InputError('Only a neighbour-joining tree can be rooted at an outgroup.', {
      flags: '--tree nj',
    });
  return view;
}

const outgroupLabels = ({ languages }: Run, names: string[]): string[] =>
  names.map((wanted) => findLanguage(languages, wanted, 'outgroup').label);

/** A run's view with these changes, if the run can be seen so. */
export function viewOf(run: Run, change: ViewChange): View {
  if (!run.view) throw new InputError(`Run ${run.run} is an experiment, and has no tree.`);
  const outgroup = change.outgroup && outgroupLabels(run, change.outgroup);
  return checked(changedView(run.view, { ...change, outgroup }), run.view, distancesFor(run.method));
}

/** The view that a new run begins with: the source's `usual`, or that of the run that it is `like`, with the request's changes. */
export function startingView(
  db: Database,
  request: ViewChange & { like?: string },
  usual: View,
  offered: readonly Distance[],
): View {
  const model = (request.like && getRun(db, request.like).view) || usual;
  const distance = model.distance && offered.includes(model.distance) ? model.distance : usual.distance;
  // A form names the tree method even where the user left it alone, and the root goes with that.
  const linkage = request.linkage === model.linkage ? undefined : request.linkage;
  return checked(changedView({ ...model, distance }, { ...request, linkage }), usual, offered);
}

/** Once a new run has its languages: its outgroup by their labels. One that it inherited loses those that it lacks. */
export function settleOutgroup(db: Database, run: Run, asked: boolean): void {
  const { view, languages } = run;
  if (!view?.outgroup) return;
  const labels = asked
    ? outgroupLabels(run, view.outgroup)
    : view.outgroup.filter((wanted) => languages.some(({ label }) => label === wanted));
  setView(db, run.run, { ...view, outgroup: labels.length ? labels : undefined });
}
