import type { Handlers } from '../../shared/api/contract.ts';
import { settle } from '../../shared/errors.ts';
import { passage, type Passage, type TreeOfRun } from '../../shared/groups/carry.ts';
import type { Colouring } from '../../shared/groups/colouring.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import type { ViewChange } from '../../shared/runs/view.ts';
import type { Context } from '../context.ts';
import { loadColouring, saveColouring } from '../library/colourings.ts';
import { lineagesOf } from '../library/glottolog.ts';
import { getRun, hasRun } from '../library/runs.ts';
import { resultOf } from './results.ts';

type Seen = ViewChange & { run: string };

async function treeOf(context: Context, seen: Seen): Promise<TreeOfRun> {
  const { run, result } = await resultOf(context, { ...seen, orMidpoint: true }, { tested: false });
  return { languages: run.languages, tree: rootedTree(result) };
}

export const passageBetween = async (context: Context, from: Seen, to: Seen): Promise<Passage> =>
  passage(await treeOf(context, from), await treeOf(context, to));

/** What a finished run is coloured by. Groups that it inherited are carried onto its tree when they are first wanted. */
export async function colouringOf(context: Context, run: string): Promise<Colouring> {
  const { db } = context;
  const { colouring, from } = loadColouring(db, run);
  if (!from || !hasRun(db, from)) return colouring;
  const { groups } = (await passageBetween(context, { run: from }, { run })).groups(colouring.groups);
  // The library may be one that can't be written, and the user may have changed the groups meanwhile.
  await settle(() => loadColouring(db, run).from && saveColouring(db, run, { ...colouring, groups }));
  return { ...colouring, groups };
}

export function groupHandlers(
  context: Context,
): Handlers<`runs.${'colouring' | 'setColouring' | 'lineages' | 'carryGroups'}`> {
  const { db } = context;
  const colouring = (id: string): Promise<Colouring> => colouringOf(context, getRun(db, id).run);
  return {
    'runs.colouring': ({ run }) => colouring(run),
    'runs.setColouring': (request) => void saveColouring(db, getRun(db, request.run).run, request.colouring),
    'runs.lineages': ({ run }) => lineagesOf(db, getRun(db, run).languages),
    'runs.carryGroups': async ({ run, from }) =>
      (await passageBetween(context, { run: from }, { run })).groups((await colouring(from)).groups),
  };
}
