// How a figure, or its style, passes to another run.
import type { Carried } from '../../shared/api/figures.ts';
import { isBuilt } from '../../shared/analysis/trees/tree-methods.ts';
import { InputError } from '../../shared/errors.ts';
import {
  letterOf,
  restyled,
  viewChangeOf,
  type Design,
  type Panel,
} from '../../shared/figures/print/design.ts';
import { kindsOf, takes, whyNot } from '../../shared/figures/print/kinds.ts';
import type { Passage } from '../../shared/groups/carry.ts';
import type { Colouring } from '../../shared/groups/colouring.ts';
import { distanceName } from '../../shared/reporting/run.ts';
import type { Run } from '../../shared/runs/run.ts';
import { changedView, exactly, type ViewChange } from '../../shared/runs/view.ts';
import { distancesFor, sourceOf } from '../../shared/sources/index.ts';
import { matchTips } from '../../shared/analysis/comparison/matching.ts';
import type { Context } from '../context.ts';
import { getRun } from '../library/runs.ts';
import { passageBetween } from '../runs/groups.ts';

/** Between the trees of two panels, if both have one and their runs differ. */
async function passageOf(context: Context, ...panels: [Panel, Panel]): Promise<Passage | undefined> {
  const runs = panels.map(({ run }) => getRun(context.db, run));
  if (runs[0].run === runs[1].run || runs.some(({ view }) => !view)) return undefined;
  const [from, to] = panels.map((panel) => ({ run: panel.run, ...viewChangeOf(panel) }));
  return passageBetween(context, from, to);
}

/** `design` has its new runs, but its groups and clades are still those of the panels that they came `from`. */
async function carried(
  context: Context,
  design: Design,
  from: (Panel | undefined)[],
  groupsFrom = from,
): Promise<Carried> {
  const notes: string[] = [];
  function carry(
    colouring: Colouring | undefined,
    passage: Passage,
    sharesFigure = false,
  ): Colouring | undefined {
    if (!colouring) return undefined;
    const passed = passage.groups(colouring.groups, sharesFigure);
    notes.push(...passed.notes);
    return { ...colouring, groups: passed.groups };
  }
  const panels = [...design.panels];
  for (const [k, panel] of design.panels.entries()) {
    const passage =
      from[k] && (panel.clades.length || panel.colouring) && (await passageOf(context, from[k], panel));
    if (!passage) continue;
    const clades = panel.clades.map((clade) => ({
      ...clade,
      members: passage.members(clade.members).labels,
    }));
    panels[k] = {
      ...panel,
      clades: clades.filter(({ members }) => members.length),
      colouring: carry(panel.colouring, passage),
    };
  }
  // The figure's groups are the same in all panels, so each run's are settled once, on its first tree if it has one.
  let { colouring } = design;
  const treesFirst = [...panels.keys()].sort(
    (a, b) => +takes(panels[b].kind, 'brackets') - +takes(panels[a].kind, 'brackets'),
  );
  const settled = new Set(panels.flatMap(({ run }, k) => (groupsFrom[k] ? [] : run)));
  const isMixed = new Set(panels.map(({ run }) => run)).size > 1;
  for (const k of treesFirst) {
    if (settled.has(panels[k].run) || !colouring?.groups.length) continue;
    settled.add(panels[k].run);
    const passage = await passageOf(context, groupsFrom[k]!, panels[k]);
    if (passage) colouring = carry(colouring, passage, isMixed);
  }
  return { design: { ...design, panels, colouring }, notes: [...new Set(notes)] };
}

export function inStyleOf(context: Context, design: Design, model: Design): Promise<Carried> {
  const tree = model.panels.find(({ kind }) => takes(kind, 'brackets')) ?? model.panels[0];
  const like = design.panels.map((panel) => model.panels.find(({ kind }) => kind === panel.kind));
  return carried(
    context,
    restyled(design, model),
    like,
    like.map(() => tree),
  );
}

/** The panel on another run, with the languages that it names as that run has them. */
function onRun(panel: Panel, old: Run, run: Run, view: ViewChange): Panel {
  const partners = new Map(
    matchTips(old.languages, run.languages).map(({ rows }) => [
      old.languages[rows[0]].label,
      run.languages[rows[1]].label,
    ]),
  );
  const there = (labels: string[] = []): string[] => labels.flatMap((label) => partners.get(label) ?? []);
  const isLanguage = (name: string): boolean => old.languages.some(({ label }) => label === name);
  const [outgroup, pair] = [there(view.outgroup), there(panel.pair)];
  const groups = Array.isArray(panel.groups)
    ? panel.groups
        .map((names) => names.flatMap((name) => (isLanguage(name) ? there([name]) : name)))
        .filter(({ length }) => length)
    : panel.groups;
  return {
    ...panel,
    run: run.run,
    distance: view.distance,
    linkage: view.linkage,
    outgroup: outgroup.length ? outgroup : undefined,
    pair: pair.length === 2 ? (pair as [string, string]) : undefined,
    between: undefined,
    // Another run has its points elsewhere, so what was hidden stays so, and what was moved goes back.
    labelEdits:
      run.run === old.run
        ? panel.labelEdits
        : panel.labelEdits.flatMap((edit) => (edit.hidden ? { ...edit, offset: undefined } : [])),
    site: partners.get(panel.site!),
    groups: Array.isArray(groups) && groups.length < 2 ? undefined : groups,
    characters: sourceOf(old.method) === sourceOf(run.method) ? panel.characters : undefined,
  };
}

/** One panel takes another run as that is being looked at, and keeps its look. */
export function withPanelOn(context: Context, design: Design, place: number, id: string): Promise<Carried> {
  const panel = design.panels[place];
  if (!panel) throw new InputError(`The figure has no panel ${letterOf(place)}.`);
  const [old, run] = [panel.run, id].map((one) => getRun(context.db, one));
  const kinds = kindsOf(run);
  const own = run.view ? exactly(run.view) : {};
  const changed = {
    ...onRun(panel, old, run, own),
    outgroup: own.outgroup,
    kind: kinds.includes(panel.kind) ? panel.kind : kinds[0],
  };
  const from = design.panels.map((one, k) => (k === place ? one : undefined));
  return carried(context, { ...design, panels: design.panels.with(place, changed) }, from);
}

/** Every panel of the run `replaced` is of the run `id`, under the same view as far as that run can be seen so. */
export async function ontoRun(
  context: Context,
  design: Design,
  id: string,
  replaced = design.panels[0].run,
): Promise<Carried> {
  const [old, run] = [replaced, id].map((one) => getRun(context.db, one));
  const notes: string[] = [];
  const moves = design.panels.flatMap((panel, k): { panel: Panel; from?: Panel }[] => {
    if (getRun(context.db, panel.run).run !== old.run) return [{ panel }];
    const wanted = viewChangeOf(panel);
    const hasDistance = !wanted.distance || distancesFor(run.method).includes(wanted.distance);
    const hasMethod = !run.view || !wanted.linkage || isBuilt(wanted.linkage) === isBuilt(run.view.linkage);
    const moved = onRun(panel, old, run, {
      distance: hasDistance ? wanted.distance : undefined,
      ...(hasMethod && { linkage: wanted.linkage, outgroup: wanted.outgroup }),
    });
    // A run that was compared with itself, under another view, still is.
    const { second } = panel;
    if (typeof second === 'object' && 'run' in second && second.run === old.run && run.view) {
      const kept = second.distance && distancesFor(run.method).includes(second.distance);
      const linkage = hasMethod ? second.linkage : undefined;
      const { outgroup } = onRun(panel, old, run, second);
      moved.second = {
        run: run.run,
        distance: kept ? second.distance : undefined,
        linkage,
        outgroup: linkage && outgroup,
      };
    }
    const problem = whyNot(panel.kind, {
      ...run,
      view: run.view && changedView(run.view, viewChangeOf(moved)),
    });
    if (problem) notes.push(`Panel ${letterOf(k)} was left out. ${problem}`);
    else if (!hasDistance)
      notes.push(
        `The run has no ${distanceName({ ...old.view!, distance: wanted.distance! })}, so it is shown with its own.`,
      );
    if (!problem && hasMethod && panel.outgroup && !moved.outgroup)
      notes.push('The run lacks the outgroup, so the tree is rooted without it.');
    return problem ? [] : [{ panel: moved, from: panel }];
  });
  if (moves.length === 0)
    throw new InputError(`No panel can be drawn from that run. ${notes[0].replace(/^.*?\. /, '')}`);
  const done = await carried(
    context,
    { ...design, panels: moves.map(({ panel }) => panel) },
    moves.map(({ from }) => from),
  );
  return { design: done.design, notes: [...new Set(notes), ...done.notes] };
}
