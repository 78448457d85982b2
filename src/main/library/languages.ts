import { randomUUID } from 'node:crypto';
import type { LanguageFacts } from '../../shared/languages.ts';
import type { Database } from './database.ts';

/** The id of the language's record, which is made if the language is new. */
export function linkLanguage(db: Database, facts: LanguageFacts): string {
  const metAs = facts.iso ? `iso:${facts.iso}` : `name:${facts.name}`;
  const known = db.get<{ id: string }>('SELECT id FROM languages WHERE met_as = ?', metAs);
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
