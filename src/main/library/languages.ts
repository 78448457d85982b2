import { randomUUID } from 'node:crypto';
import { InputError } from '../../shared/errors.ts';
import {
  hasCode,
  isBare,
  isMereLabel,
  type LanguageFacts,
  type LanguageRecord,
} from '../../shared/languages.ts';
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

type NewRecord = LanguageFacts & { colour?: string | null };

export function getLanguage(db: Database, id: string): LanguageRecord {
  const record = db.get<LanguageRecord>(`SELECT ${RECORD} FROM languages l WHERE id = ?`, id);
  if (!record) throw new InputError(`The library has no language ${id}.`);
  return record;
}

/** A record that is shared with nothing yet. A name that came without a code will not find it again. */
export const addLanguage = (
  db: Database,
  facts: NewRecord,
  metAs = hasCode(facts) ? nameKey(facts.name) : '',
): string =>
  db.get<{ id: string }>(
    `INSERT INTO languages (id, name, iso, glottocode, latitude, longitude, family, colour, met_as)
     VALUES (:id, :name, :iso, :glottocode, :latitude, :longitude, :family, :colour, :metAs) RETURNING id`,
    { colour: null, ...facts, id: randomUUID(), metAs },
  )!.id;

/** Gives a record the facts that it lacks. A name that is only a glottocode is such a lack. */
export function completeLanguage(db: Database, id: string, facts: LanguageFacts | undefined): void {
  if (!facts) return;
  db.run(
    `UPDATE languages SET name = iif(name = glottocode, :name, name), iso = ifnull(iso, :iso),
       glottocode = ifnull(glottocode, :glottocode), family = ifnull(family, :family),
       latitude = ifnull(latitude, :latitude), longitude = ifnull(longitude, :longitude) WHERE id = :id`,
    { ...facts, id },
  );
}

/** The records that are surely of this language, best first. A name alone is never enough. */
function recordsOf(db: Database, facts: LanguageFacts): string[] {
  const conditions = hasCode(facts)
    ? // Dialects share codes, so the name decides, unless the codes say that it is a namesake.
      // A renamed record is still known by its old name while it keeps its code.
      `(met_as = :metAs OR name = :name)
       AND coalesce(glottocode = :glottocode OR iso = :iso, iso = :iso, glottocode = :glottocode, name = :name AND NOT :mere)`
    : facts.latitude !== null
      ? SAME_FACTS
      : // A name that came with a code before.
        'name = :name AND met_as = :metAs AND NOT :mere AND ifnull(iso, glottocode) IS NOT NULL';
  return db
    .all<{ id: string }>(
      `SELECT id FROM languages WHERE ${conditions} AND (met_as <> '${FROM_SUPPLEMENT}' OR ${SAME_FACTS})
       ORDER BY met_as = '${FROM_SUPPLEMENT}', name <> :name, rowid`,
      { ...facts, metAs: nameKey(facts.name), mere: Number(isMereLabel(facts.name)) },
    )
    .map(({ id }) => id);
}

/** The id of the language's record, which is made unless there surely is one. `taken` are its neighbours' records. */
export function linkLanguage(db: Database, given: LanguageFacts, taken?: ReadonlySet<string>): string {
  const facts = isBare(given) ? { ...given, ...lookUp(db, given), name: given.name } : given;
  const known = recordsOf(db, facts).find((id) => !taken?.has(id));
  const id = known ?? addLanguage(db, facts);
  if (known) completeLanguage(db, id, facts);
  completeLanguage(db, id, lookUp(db, known ? getLanguage(db, id) : facts));
  return id;
}

/** The same for a supplement's language. It shares a record only if every fact agrees, so it changes none of the user's. */
export function importLanguage(db: Database, facts: NewRecord): string {
  const same =
    !isBare(facts) && db.get<{ id: string }>(`SELECT id FROM languages WHERE ${SAME_FACTS}`, facts);
  return same ? same.id : addLanguage(db, facts, FROM_SUPPLEMENT);
}

export function completeFromGlottolog(db: Database): void {
  const lacking = `SELECT ${RECORD} FROM languages l WHERE name = glottocode OR (iso || glottocode || family || latitude || longitude) IS NULL`;
  for (const record of db.all<LanguageRecord>(lacking))
    completeLanguage(db, record.language, lookUp(db, record));
}

export function changeLanguage(db: Database, id: string, changes: Partial<LanguageRecord>): void {
  db.write(() => {
    db.run(
      `UPDATE languages SET name = :name, iso = :iso, glottocode = :glottocode, latitude = :latitude,
         longitude = :longitude, family = :family, colour = :colour WHERE id = :language`,
      {
        ...getLanguage(db, id),
        ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
      },
    );
  });
}
