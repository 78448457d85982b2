// What the corpora that stay say of an erased one's file.
import { basename } from 'node:path';
import { group } from 'd3-array';
import { isNamedBy } from '../../shared/sources/text/import-choices.ts';
import type { CorpusProfile } from '../../shared/sources/text/text-reading.ts';
import type { Database } from './database.ts';

/** In a file of several languages, an origin ends with its language. */
const fileOf = (origin: string): string => origin.replace(/ \([^()]*\)$/, '');

/**
 * Another corpus may list the file as left out of its import, before it came in by itself.
 * One from another column or language of the same file may quote its rows.
 */
export function eraseMentions(db: Database, origins: string[]): void {
  const files = group(origins.map(fileOf), (file) => basename(file));
  const isErased = (file: string): boolean =>
    files.get(basename(file))?.some((erased) => isNamedBy(erased, file) || isNamedBy(file, erased)) ?? false;
  if (files.size === 0) return;
  for (const { id, origin } of db.all<{ id: string; origin: string }>('SELECT id, origin FROM corpora')) {
    const stored = db.get<{ profile: string }>('SELECT profile FROM corpora WHERE id = ?', id)!.profile;
    const profile: CorpusProfile = JSON.parse(stored);
    if (isErased(fileOf(origin))) delete profile.droppedExamples;
    profile.leftOut = profile.leftOut?.flatMap(({ origins: listed, count, reason }) => {
      const others = listed.filter((file) => !isErased(file));
      return others.length ? { origins: others, count: count - listed.length + others.length, reason } : [];
    });
    const changed = JSON.stringify(profile);
    if (changed !== stored) db.run('UPDATE corpora SET profile = ? WHERE id = ?', changed, id);
  }
}
