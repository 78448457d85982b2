import type { Ground } from '../../shared/analysis/characters/reconstruction.ts';
import type { CheckedRequest, Handlers, Replies } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { NO_CHARACTERS } from '../../shared/reporting/characters.ts';
import { hasCharacters } from '../../shared/runs/files.ts';
import type { Run } from '../../shared/runs/run.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import type { Context } from '../context.ts';
import { loadContent } from '../library/contents.ts';
import type { Database } from '../library/database.ts';
import { sidesOf } from './comparisons.ts';
import { resultOf } from './results.ts';

/** The table or word list that a run's characters come from, if it has one. */
export function characterData(db: Database, { method }: Run): string | undefined {
  const inputs = inputsOf(method);
  return inputs.kind === 'document' && hasCharacters(method)
    ? loadContent(db, inputs.version.hash).toString()
    : undefined;
}

export async function reconstructionOf(
  context: Context,
  { on, ...first }: CheckedRequest<'characters.get'>,
): Promise<Replies['characters.get']> {
  const { run, result } = await resultOf(context, first, { tested: false });
  const json = characterData(context.db, run);
  if (!json) throw new InputError(NO_CHARACTERS);
  const sides = on && (await sidesOf(context, { first, second: on }, []));
  const ground: Ground = sides
    ? { other: sides.second, corrections: sides.corrections }
    : { tree: rootedTree(result) };
  const found = await context.compute.run('reconstruct', { run, json, ground });
  return { ...found, notes: sides?.second.notes ?? [] };
}

export const characterHandlers = (context: Context): Handlers<`characters.${string}`> => ({
  'characters.get': (request) => reconstructionOf(context, request),
});
