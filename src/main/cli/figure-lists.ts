// What the library keeps for figures: the saved ones, fonts and journals' rules.
import type { Command } from 'commander';
import { fontUses } from '../../shared/api/font-uses.ts';
import { FIGURE_FORMATS } from '../../shared/figures/print/formats.ts';
import { describeJournal, type Journal } from '../../shared/figures/print/journals.ts';
import { nameKey } from '../../shared/wording.ts';
import { number, withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

const printList = <Item>(items: Item[], line: (item: Item) => string, options: CommonOptions): void =>
  print(options, items, items.map(line), 'None.');

const namesOrAny = (list: string): string[] =>
  list === 'any' ? [] : list.split(',').map((name) => name.trim());

export function addFigureListCommands(program: Command): void {
  const figures = program
    .command('figures')
    .description('list the saved figures')
    .option('--delete <figure>', 'by its name or id')
    .option('--restore <figure>', 'by its id');
  withCommonOptions(figures).action((options: CommonOptions & { delete?: string; restore?: string }) =>
    withApi(options, async (api) => {
      const wanted = options.delete ?? options.restore;
      if (wanted) {
        const { figure } = await api('figures.get', { figure: wanted });
        await api('figures.setDeleted', { figure, deleted: !options.restore });
        if (options.delete) console.error(`Deleted. To undo that: figures --restore ${figure.slice(0, 8)}`);
      }
      printList(
        await api('figures.list'),
        ({ figure, name, design }) =>
          `${figure.slice(0, 8)}  ${name} (${design.panels.map(({ kind }) => kind).join(', ')}; ${design.style.widthMm} mm)`,
        options,
      );
    }),
  );

  const fonts = program
    .command('fonts')
    .description('list the fonts for figures, or add one')
    .option('--add <file>', 'a .ttf, .otf, .ttc or .woff file')
    .option('--remove <name>');
  withCommonOptions(fonts).action((options: CommonOptions & { add?: string; remove?: string }) =>
    withApi(options, async (api) => {
      if (options.add) await api('figures.addFont', { file: { path: options.add } });
      if (options.remove) {
        const warning = await fontUses(api, options.remove);
        await api('figures.removeFont', { name: options.remove });
        if (warning) console.error(`${warning} Add it again to undo this.`);
      }
      printList(
        await api('figures.fonts'),
        ({ name, bundled }) => (bundled ? name : `${name} (added)`),
        options,
      );
    }),
  );

  const journals = program
    .command('journals')
    .description("list journals' rules for figures, or set one journal's")
    .argument('[name]', 'the journal to add or change')
    .option('--widths <mm>', 'such as 85,180', (list) => list.split(',').map(number))
    .option('--between', 'any width between those will do')
    .option('--no-between')
    .option('--formats <names>', `of ${FIGURE_FORMATS.join(',')}; or any`, namesOrAny)
    .option('--fonts <names>', 'such as Arial,Times; or any', namesOrAny)
    .option('--note <text>')
    .option('--remove', "remove it, or put a built-in journal's rules back");
  for (const flag of [
    'most-height <mm>',
    'least-font <points>',
    'most-font <points>',
    'least-dpi <n>',
    'most-dpi <n>',
    'most-megabytes <n>',
  ])
    journals.option(`--${flag}`, '0 for no rule', number);
  withCommonOptions(journals).action(
    (name: string | undefined, options: CommonOptions & Partial<Journal> & { remove?: boolean }) =>
      withApi(options, async (api) => {
        const known = (await api('figures.journals')).find(
          (journal) => nameKey(journal.name) === nameKey(name ?? ''),
        );
        const changes = Object.fromEntries(
          Object.entries(options).map(([key, value]) => [key, value === 0 ? null : value]),
        );
        const isChanged = Object.keys(changes).some((key) => key !== 'library' && key !== 'json');
        if (name && options.remove) await api('figures.removeJournal', { name: known?.name ?? name });
        else if (name && isChanged) await api('figures.saveJournal', { name, ...known, ...changes });
        const all = await api('figures.journals');
        printList(
          all.filter((journal) => !name || options.remove || nameKey(journal.name) === nameKey(name)),
          describeJournal,
          options,
        );
      }),
  );
}
