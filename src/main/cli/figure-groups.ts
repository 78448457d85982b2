// The flags of `figure` that are about clades and groups.
import type { Command } from 'commander';
import type { Tree } from '../../shared/analysis/trees/tree.ts';
import type { Api } from '../../shared/api/contract.ts';
import { viewChangeOf, withClade, type Design, type Panel } from '../../shared/figures/print/design.ts';
import { takes } from '../../shared/figures/print/kinds.ts';
import { smallestClade } from '../../shared/figures/trees/drawn-tree.ts';
import {
  colouredAs,
  colouringSchema,
  findGroup,
  freeColour,
  type ColourBy,
} from '../../shared/groups/colouring.ts';
import { findLanguage } from '../../shared/languages.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import { repeated } from './figure-options.ts';
import { choice, number } from './options.ts';

export interface CladeOptions extends Partial<
  Record<'rotate' | 'collapse' | 'colour' | 'focus' | 'members', string[]>
> {
  colourBy?: ColourBy;
  level?: number;
}

export const withCladeOptions = (command: Command): Command =>
  command
    .option('--rotate <languages>', 'the smallest clade with these, as A,B; repeatable', repeated)
    .option('--collapse <languages>', 'the same, or A,B=NAME', repeated)
    .option(
      '--colour <languages>',
      'the same; each takes the next colour, and those of one name are one group',
      repeated,
    )
    .option('--focus <languages>', 'the same; a map is fitted to it', repeated)
    .option('--members <languages>', 'colour a group of just these, as A,B,C=NAME; repeatable', repeated)
    .addOption(
      choice('--colour-by <groups>', "(default: the run's own)", colouringSchema.shape.by.unwrap().options),
    )
    .option('--level <n>', 'how finely families are divided into subgroups (default: 1)', number)
    .option('--brackets', "print groups' names beside a tree (default: unless they are the cut's)")
    .option('--no-brackets');

interface Meant {
  members: string[];
  name?: string;
}

/** What `A,B=NAME` stands for in a panel. */
async function readerFor(
  api: Api,
  panel: Panel,
): Promise<{ tree: Tree; read(text: string, whole?: boolean): Meant }> {
  const { languages } = await api('runs.get', panel);
  const tree = rootedTree(
    await api('runs.result', { run: panel.run, ...viewChangeOf(panel), tested: false }),
  );
  function read(text: string, whole = true): Meant {
    const [, list, name] = /^(.+?)(?:=([^,]*))?$/.exec(text) ?? ['', text];
    const rows = new Set(
      list.split(',').map((wanted) => languages.indexOf(findLanguage(languages, wanted.trim()))),
    );
    return {
      members: (whole ? smallestClade(tree, rows) : [...rows]).map((row) => tree.labels[row]),
      name: name?.trim(),
    };
  }
  return { tree, read };
}

/** Each panel's clades are its own tree's. A group is the figure's, and is taken from the first tree of each run. */
export async function withClades(api: Api, design: Design, options: CladeOptions): Promise<Design> {
  const { rotate = [], collapse = [], colour = [], focus = [], members = [], colourBy, level } = options;
  const places = [...design.panels.keys()].filter((k) => takes(design.panels[k].kind, 'clades'));
  const changesGroups = colour.length + members.length > 0 || colourBy || level !== undefined;
  if (places.length === 0 || !(changesGroups || [rotate, collapse, focus].flat().length)) return design;

  const panels = [...design.panels];
  const readers = new Map<string, Awaited<ReturnType<typeof readerFor>>>();
  for (const k of places.toSorted(
    (a, b) => +takes(panels[b].kind, 'brackets') - +takes(panels[a].kind, 'brackets'),
  )) {
    const reader = await readerFor(api, panels[k]);
    if (!readers.has(panels[k].run)) readers.set(panels[k].run, reader);
    let { clades } = panels[k];
    for (const [look, texts] of Object.entries({ rotated: rotate, collapsed: collapse, focused: focus }))
      for (const text of texts) clades = withClade(clades, reader.read(text).members, { [look]: true });
    panels[k] = { ...panels[k], clades, ...(changesGroups && { colouring: undefined }) };
  }

  let colouring = design.colouring ?? (await api('runs.colouring', panels[places[0]]));
  // Colours that are given here are not mixed with those that the run has on the screen.
  if (!design.colouring && colour.length + members.length > 0) colouring = { ...colouring, groups: [] };
  const labels = [...readers.values()].flatMap(({ tree }) => tree.labels);
  function add(text: string, coloured: boolean, whole = true): void {
    const meant = [...readers.values()].map(({ read }) => read(text, whole));
    const all = [...new Set(meant.flatMap((one) => one.members))];
    const old = findGroup(colouring.groups, all, labels);
    const group = {
      members: old?.members ?? all,
      name: meant[0].name || (old?.name ?? ''),
      colour: old?.colour ?? (coloured ? freeColour(colouring.groups) : null),
    };
    if (group.name || coloured) colouring = colouredAs(colouring, group, old);
    if (coloured) colouring = { ...colouring, by: 'own' };
  }
  for (const text of colour) add(text, true);
  for (const text of members) add(text, true, false);
  for (const text of [...rotate, ...collapse, ...focus]) add(text, false);
  const by = colourBy ?? (level === undefined ? colouring.by : 'subgroup');
  return { ...design, panels, colouring: { ...colouring, by, level: level ?? colouring.level } };
}
