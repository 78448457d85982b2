import { randomUUID } from 'node:crypto';
import type { LanguageFacts } from '../../shared/languages.ts';
import { nameKey } from '../../shared/wording.ts';
import type { Database } from './database.ts';

/**
 * The id of the language's record, which is made if the language is new and otherwise gains the facts that it
 * lacked. Dialects share codes, so the name decides, unless the glottocodes or ISO codes say it is a namesake.
 */
export function linkLanguage(db: Database, facts: LanguageFacts): string {
  const metAs = nameKey(facts.name);
  const known = db.get<{ id: string }>(
    `UPDATE languages SET iso = ifnull(iso, :iso), glottocode = ifnull(glottocode, :glottocode), family = ifnull(family, :family),
       latitude = ifnull(latitude, :latitude), longitude = ifnull(longitude, :longitude)
     WHERE id = (SELECT id FROM languages WHERE met_as = :metAs AND coalesce(glottocode = :glottocode OR iso = :iso, iso = :iso, glottocode = :glottocode, TRUE))
     RETURNING id`,
    { ...facts, metAs },
  );
  if (known) return known.id;
  const id = randomUUID();
  db.run(
    `INSERT INTO languages (id, name, iso, glottocode, latitude, longitude, family, met_as)
     VALUES (:id, :name, :iso, :glottocode, :latitude, :longitude, :family, :metAs)`,
    { ...facts, id, metAs },
  );
  return id;
}

export function renameLanguage(db: Database, id: string, name: string): void {
  db.run('UPDATE languages SET name = ? WHERE id = ?', name, id);
}
