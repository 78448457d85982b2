import { randomUUID } from 'node:crypto';
import type { ListedLanguage } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { LanguageFacts, LanguageRecord } from '../../shared/languages.ts';
import { nameKey } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { lookUp } from './glottolog.ts';

/** A record's columns, where its table is `l`. */
export const RECORD =
  'l.id AS language, l.name, l.iso, l.glottocode, l.latitude, l.longitude, l.family, l.colour';

/** Gives a record the facts that it lacks. A name that is only a glottocode is such a lack. */
function complete(db: Database, id: string, facts: LanguageFacts | undefined): void {
  if (!facts) return;
  db.run(
    `UPDATE languages SET name = iif(name = glottocode, :name, name), iso = ifnull(iso, :iso),
       glottocode = ifnull(glottocode, :glottocode), family = ifnull(family, :family),
       latitude = ifnull(latitude, :latitude), longitude = ifnull(longitude, :longitude) WHERE id = :id`,
    { ...facts, id },
  );
}

/**
 * The id of the language's record, which is made if the language is new. Dialects share codes, so the name
 * decides, unless the glottocodes and ISO codes say that it is a namesake.
 */
export function linkLanguage(db: Database, facts: LanguageFacts): string {
  const metAs = nameKey(facts.name);
  const known = db.get<{ id: string }>(
    `SELECT id FROM languages WHERE (met_as = :metAs OR name = :name)
       AND coalesce(glottocode = :glottocode OR iso = :iso, iso = :iso, glottocode = :glottocode, TRUE)`,
    { ...facts, metAs },
  );
  const id = known?.id ?? randomUUID();
  if (!known) db.run('INSERT INTO languages (id, name, met_as) VALUES (?, ?, ?)', id, facts.name, metAs);
  complete(db, id, facts);
  complete(db, id, lookUp(db, facts));
  return id;
}

export const listLanguages = (db: Database): ListedLanguage[] =>
  db.all(
    `SELECT ${RECORD}, ifnull(c.count, 0) AS corpora, ifnull(r.count, 0) AS runs FROM languages l
     LEFT JOIN (SELECT language_id, count(*) AS count FROM corpora WHERE deleted IS NULL GROUP BY 1) c ON c.language_id = l.id
     LEFT JOIN (SELECT language_id, count(*) AS count FROM run_languages JOIN runs ON id = run_id WHERE deleted IS NULL GROUP BY 1) r
       ON r.language_id = l.id
     ORDER BY l.name COLLATE NOCASE`,
  );

export function completeFromGlottolog(db: Database): void {
  for (const record of listLanguages(db)) complete(db, record.language, lookUp(db, record));
}

export function changeLanguage(db: Database, id: string, changes: Partial<LanguageRecord>): void {
  db.write(() => {
    const record = db.get<LanguageRecord>(`SELECT ${RECORD} FROM languages l WHERE id = ?`, id);
    if (!record) throw new InputError(`The library has no language ${id}.`);
    db.run(
      `UPDATE languages SET name = :name, iso = :iso, glottocode = :glottocode, latitude = :latitude,
         longitude = :longitude, family = :family, colour = :colour WHERE id = :language`,
      {
        ...record,
        ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
      },
    );
  });
}
