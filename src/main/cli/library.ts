import { resolve } from 'node:path';
import type { Command } from 'commander';
import { LIBRARY_ACTION_NAMES, LIBRARY_ACTIONS } from '../../shared/api/library.ts';
import {
  BEYOND_ERASING,
  erasureHeadline,
  erasurePlan,
  erasureSections,
  type Section,
} from '../../shared/library-wording.ts';
import { formatSize } from '../../shared/sizes.ts';
import { whereNow } from '../library/choice.ts';
import { checkLibrary, manageLibrary } from '../library/upkeep.ts';
import { findDeleted } from './deleted.ts';
import { withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

const linesOf = (sections: Section[]): string[] =>
  sections.flatMap(({ heading, items }) => [heading, ...items.map((item) => `  ${item}`)]);

export function addLibraryCommands(program: Command): void {
  program.hook('preAction', (_, command) => {
    const { library } = command.opts<Partial<CommonOptions>>();
    if (library && whereNow(library) !== resolve(library))
      console.error(`${library} has moved to ${whereNow(library)}`);
  });

  const group = program
    .command('library')
    .description('back up, restore, move, switch or check the library, or erase what was deleted');

  const show = group.command('show', { isDefault: true }).description('Says where the library is.');
  withCommonOptions(show).action((options: CommonOptions) =>
    withApi(options, async (api) => {
      await api('library.revision');
      const { file, bytes, others, isReadOnly } = await api('library.about');
      const lines = [
        `${file} (${formatSize(bytes)}${isReadOnly ? ', read-only' : ''})`,
        ...others.map((other) => `Also used: ${other}`),
      ];
      print(options, { library: file, bytes, others }, lines);
    }),
  );

  const erase = group
    .command('erase')
    .description('Destroys what was deleted, for good, and says where any of it may live on.')
    .argument('[things...]', 'only these, by name or id (default: all that `deleted` lists)')
    .option('--dry-run', 'say what would be erased, and erase nothing');
  withCommonOptions(erase).action((names: string[], options: CommonOptions & { dryRun?: boolean }) =>
    withApi(options, async (api) => {
      const ids = names.length ? (await findDeleted(api, names)).map(({ id }) => id) : undefined;
      if (options.dryRun) {
        const things = await api('deleted.list', { ids });
        return print(options, things, linesOf(erasurePlan(things)), 'Nothing is deleted.');
      }
      const erasure = await api('library.erase', { ids });
      print(options, erasure, [
        erasureHeadline(erasure),
        ...linesOf(erasureSections(erasure)),
        BEYOND_ERASING,
      ]);
    }),
  );

  // These don't open the library as other commands do, since it may be missing or damaged.
  const check = group.command('check').description('Reads the whole library, and names whatever is damaged.');
  withCommonOptions(check).action(async (options: CommonOptions) => {
    const library = whereNow(options.library);
    await checkLibrary(library);
    print(options, { library, intact: true }, [`${library} is intact.`]);
  });

  for (const action of LIBRARY_ACTION_NAMES) {
    const command = group.command(action).description(LIBRARY_ACTIONS[action].explanation).argument('<file>');
    if (action === 'backup') command.option('--force', 'replace a file that is already there');
    withCommonOptions(command).action(async (file: string, options: CommonOptions & { force?: boolean }) => {
      const library = whereNow(options.library);
      const { message, ...change } = await manageLibrary(library, action, resolve(file), options.force);
      print(options, change, [message]);
      const named = process.env.STAMMBAUM_LIBRARY;
      if (named && change.library !== library && change.library !== whereNow(named))
        console.error(`STAMMBAUM_LIBRARY still names ${named}, and comes first while it is set.`);
    });
  }
}
