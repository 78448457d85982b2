import { randomUUID } from 'node:crypto';
import type { ListedLanguage } from '../../shared/api/languages.ts';
import { InputError } from '../../shared/errors.ts';
import type { LanguageFacts, LanguageRecord } from '../../shared/languages.ts';
import { nameKey } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { lookUp } from './glottolog.ts';

/** A record's columns, where its table is `l`. */
export const RECORD =
  'l.id AS language, l.name, l.iso, l.glottocode, l.latitude, l.longitude, l.family, l.colour';

/** The `met_as` of a record that a supplement brought. No name's key has capitals. */
const FROM_SUPPLEMENT = 'SUPPLEMENT';
const SAME_FACTS =
  '(name, iso, glottocode, latitude, longitude, family) IS (:name, :iso, :glottocode, :latitude, :longitude, :family)';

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
       AND coalesce(glottocode = :glottocode OR iso = :iso, iso = :iso, glottocode = :glottocode, TRUE)
       AND (met_as <> '${FROM_SUPPLEMENT}' OR ${SAME_FACTS}) ORDER BY met_as = '${FROM_SUPPLEMENT}'`,
    { ...facts, metAs },
  );
  const id = known?.id ?? randomUUID();
  if (!known) db.run('INSERT INTO languages (id, name, met_as) VALUES (?, ?, ?)', id, facts.name, metAs);
  complete(db, id, facts);
  complete(db, id, lookUp(db, facts));
  return id;
}

/** The same for a supplement's language. It shares a record only if every fact agrees, so it changes none of the user's. */
export function importLanguage(db: Database, facts: LanguageFacts & { colour?: string | null }): string {
  return (
    db.get<{ id: string }>(`SELECT id FROM languages WHERE ${SAME_FACTS}`, facts) ??
    db.get<{ id: string }>(
      `INSERT INTO languages (id, name, iso, glottocode, latitude, longitude, family, colour, met_as)
       VALUES (:id, :name, :iso, :glottocode, :latitude, :longitude, :family, :colour, '${FROM_SUPPLEMENT}') RETURNING id`,
      { colour: null, ...facts, id: randomUUID() },
    )!
  ).id;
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
  const lacking = `SELECT ${RECORD} FROM languages l WHERE name = glottocode OR (iso || glottocode || family || latitude || longitude) IS NULL`;
  for (const record of db.all<LanguageRecord>(lacking)) complete(db, record.language, lookUp(db, record));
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
