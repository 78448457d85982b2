import type { Command } from 'commander';
import type { Api } from '../../shared/api/contract.ts';
import type { DeletedThing } from '../../shared/api/library.ts';
import { InputError } from '../../shared/errors.ts';
import { describeThing, describeUsers } from '../../shared/library-wording.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

const LEAST_OF_AN_ID = 4;

export const deletedLine = (thing: DeletedThing): string =>
  [
    thing.id.slice(0, 8),
    new Date(thing.deleted!).toLocaleString('sv').slice(0, 16),
    thing.kind.padEnd(9),
    thing.name + (thing.neededBy.length ? `, needed by ${describeUsers(thing)}` : ''),
  ].join('  ');

/** By their names, or the start of their ids. */
export async function findDeleted(api: Api, names: string[]): Promise<DeletedThing[]> {
  const all = await api('deleted.list', {});
  return names.map((wanted) => {
    const named = all.filter(({ name }) => nameKey(name) === nameKey(wanted));
    const found =
      named.length || wanted.length < LEAST_OF_AN_ID ? named : all.filter(({ id }) => id.startsWith(wanted));
    if (found.length === 1) return found[0];
    throw new InputError(
      found.length
        ? `More than one deleted thing goes by ${quote(wanted)}. Give its id:\n${found.map(deletedLine).join('\n')}`
        : `Nothing that was deleted goes by ${quote(wanted)}.`,
    );
  });
}

export function addDeletedCommand(program: Command): void {
  const command = program
    .command('deleted')
    .description('list what was deleted, or restore some of it')
    .option('--restore <things...>', 'by name or id');
  withCommonOptions(command).action((options: CommonOptions & { restore?: string[] }) =>
    withApi(options, async (api) => {
      if (options.restore) {
        const things = await findDeleted(api, options.restore);
        await api('deleted.restore', { ids: things.map(({ id }) => id) });
        for (const thing of things) console.error(`Restored ${describeThing({ ...thing, deleted: null })}.`);
      }
      const left = await api('deleted.list', {});
      print(options, left, left.map(deletedLine), 'Nothing is deleted.');
    }),
  );
}
