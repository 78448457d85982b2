// What the window and the command line say of things that are deleted, erased or damaged.
import type { DeletedThing, Erasure, Thing } from './api/library.ts';
import { formatSize, MEGABYTE } from './sizes.ts';
import { listSome, plural } from './wording.ts';

/** Names repeat, and the start of the id is what commands take. */
export const describeThing = ({ id, kind, name, deleted }: Thing): string =>
  `the ${deleted ? 'deleted ' : ''}${kind} "${name}" (${id.slice(0, 8)})`;

export const describeUsers = ({ neededBy }: DeletedThing): string => listSome(neededBy.map(describeThing), 3);

export interface Section {
  heading: string;
  items: string[];
}

export const erasureHeadline = ({ erased, freed }: Erasure): string =>
  `${erased.length ? `Erased ${plural(erased.length, 'thing')}` : 'Nothing was erased'}.${freed < MEGABYTE / 10 ? '' : ` Freed ${formatSize(freed)}.`}`;

const plain = (thing: Thing): string => describeThing({ ...thing, deleted: null });
const filled = (sections: Section[]): Section[] => sections.filter(({ items }) => items.length > 0);

const keptSection = (things: DeletedThing[]): Section => ({
  heading: 'Kept, since something else still holds or needs it. To be rid of it, delete and erase that too:',
  items: things
    .filter(({ neededBy }) => neededBy.length > 0)
    .map((thing) => `${plain(thing)}, needed by ${thing.neededBy.map(describeThing).join(', ')}`),
});

export const erasurePlan = (things: DeletedThing[]): Section[] =>
  filled([
    { heading: 'To be erased:', items: things.filter(({ neededBy }) => neededBy.length === 0).map(plain) },
    keptSection(things),
  ]);

/** What went, and everywhere that any of it may live on. */
export const erasureSections = ({
  erased,
  languages,
  kept,
  sameText,
  copies,
  jobFolders,
}: Erasure): Section[] =>
  filled([
    {
      heading: 'Erased:',
      items: [...erased.map(plain), ...languages.map((name) => `the language record "${name}"`)],
    },
    keptSection(kept),
    { heading: 'The same text as an erased one is still in:', items: sameText.map(describeThing) },
    {
      heading: 'These copies of the library were left as they are, and may hold what was erased:',
      items: copies.map(({ file, isThere }) => (isThere ? file : `${file} (not there now)`)),
    },
    { heading: 'These Slurm job folders hold the letters of erased runs:', items: jobFolders },
  ]);

export const BEYOND_ERASING =
  'Erasing does not reach your original files, exports and supplements, or copies that you or another program made.';
