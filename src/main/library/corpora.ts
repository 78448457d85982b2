import { randomUUID } from 'node:crypto';
import type { CheckedRequest } from '../../shared/api/contract.ts';
import type { Corpus } from '../../shared/api/corpora.ts';
import { InputError } from '../../shared/errors.ts';
import type { LanguageFacts } from '../../shared/languages.ts';
import { scriptOfCorpus } from '../../shared/sources/text/script.ts';
import type { CorpusProfile } from '../../shared/sources/text/text-reading.ts';
import type { StagedCorpus } from '../compute/reading/corpora.ts';
import { packedContent, storeContent, type AnyContent } from './contents.ts';
import { now, type Database } from './database.ts';
import { moveUse } from './language-uses.ts';
import { linkLanguage } from './languages.ts';

export interface CorpusRecord {
  corpus: string;
  label: string;
  language: string;
  /** Of its letters. */
  hash: string;
  textHash: string;
  alphabet: string;
}

export type NewCorpus = Omit<StagedCorpus, 'text' | 'letters'> & Record<'text' | 'letters', AnyContent>;

const COLUMNS =
  'c.id AS corpus, label, language_id AS language, name, origin, sentences, letters, lost_share AS lostShare, licence, tags, collection';
const FROM = 'FROM corpora c JOIN languages l ON l.id = language_id';

const writingOf = (profile: CorpusProfile): Pick<Corpus, 'script' | 'native'> => ({
  script: scriptOfCorpus(profile),
  native: Boolean(profile.native),
});

/** Of a profile, only what `writingOf` reads. */
const WRITING = `json_object('script', profile ->> 'script', 'native', profile ->> 'native',
  'examples', json(iif(profile ->> 'script' IS NULL, profile -> 'examples', '[]')))`;

export const listCorpora = (db: Database): Corpus[] =>
  db
    .all<Corpus & { writing: string }>(
      `SELECT ${COLUMNS}, ${WRITING} AS writing ${FROM} WHERE deleted IS NULL ORDER BY name COLLATE NOCASE, label`,
    )
    .map(({ writing, ...row }) => ({ ...row, ...writingOf(JSON.parse(writing)) }));

export function findCorpus(db: Database, id: string | null): CorpusRecord {
  if (id === null)
    throw new InputError('The run came from a supplement without its texts. Add them to the library first.');
  const record = db.get<CorpusRecord>(
    `SELECT c.id AS corpus, label, language_id AS language, l.hash, t.hash AS textHash, profile ->> 'alphabet' AS alphabet
     FROM corpora c JOIN contents l ON l.id = letters_id JOIN contents t ON t.id = text_id WHERE c.id = ?`,
    id,
  );
  if (!record) throw new InputError(`The library has no corpus ${id}.`);
  return record;
}

export function getCorpus(db: Database, id: string): Corpus & { profile: CorpusProfile } {
  const row = db.get<Corpus & { profile: string }>(
    `SELECT ${COLUMNS}, profile ${FROM} WHERE c.id = ?`,
    findCorpus(db, id).corpus,
  )!;
  const profile = JSON.parse(row.profile);
  return { ...row, ...writingOf(profile), profile };
}

/** A corpus, deleted or not, whose letters or sentences have this hash. */
export const corpusByHash = (db: Database, part: 'letters' | 'text', hash: string): string | undefined =>
  db.get<{ id: string }>(
    `SELECT c.id FROM corpora c JOIN contents ON contents.id = ${part}_id WHERE hash = ? ORDER BY deleted`,
    hash,
  )?.id;

/** A corpus as another library can take it. */
export function copyCorpus(db: Database, id: string): Omit<NewCorpus, 'language'> {
  const { hash, textHash } = findCorpus(db, id);
  const { label, origin, licence, profile, sentences, letters, lostShare } = getCorpus(db, id);
  const contents = { text: packedContent(db, textHash), letters: packedContent(db, hash) };
  return { label, origin, licence, profile, counts: { sentences, letters, lostShare }, ...contents };
}

/** Adding the same text under the same label again gives the corpus that is already there. */
export function addCorpus(
  db: Database,
  { label, origin, licence, counts, ...staged }: NewCorpus,
  link: (db: Database, facts: LanguageFacts) => string = linkLanguage,
): CorpusRecord {
  return db.write(() => {
    const [textId, lettersId] = [staged.text, staged.letters].map((content) => storeContent(db, content));
    // The same text, read with other choices.
    const twin = db.get<{ language: string }>(
      'SELECT language_id AS language FROM corpora WHERE text_id = ? AND label = ?',
      textId,
      label,
    );
    const { id } =
      db.get<{ id: string }>(
        // A second import of the same file may have left out less beside it.
        `UPDATE corpora SET deleted = NULL, profile = iif(origin = ?, ?, profile)
         WHERE letters_id = ? AND text_id = ? AND label = ? RETURNING id`,
        origin,
        JSON.stringify(staged.profile),
        lettersId,
        textId,
        label,
      ) ??
      db.get<{ id: string }>(
        `INSERT INTO corpora (id, language_id, label, origin, licence, text_id, letters_id, sentences, letters, lost_share, created, profile)
         VALUES (:id, :language, :label, :origin, :licence, :textId, :lettersId, :sentences, :letters, :lostShare, :created, :profile) RETURNING id`,
        {
          ...counts,
          label,
          origin,
          licence,
          textId,
          lettersId,
          id: randomUUID(),
          language: twin?.language ?? link(db, staged.language),
          created: now(),
          profile: JSON.stringify(staged.profile),
        },
      )!;
    return findCorpus(db, id);
  });
}

export function changeCorpora(db: Database, { corpora, changes }: CheckedRequest<'corpora.change'>): void {
  // Showing a corpus asks for no change, and must work in a read-only library.
  if (Object.values(changes).every((value) => value === undefined)) return;
  db.write(() => {
    db.run(
      `UPDATE corpora SET label = ifnull(?, label), licence = ifnull(?, licence), tags = ifnull(?, tags),
         collection = ifnull(?, collection) WHERE id IN (SELECT value FROM json_each(?))`,
      ...[changes.label, changes.licence, changes.tags, changes.collection, JSON.stringify(corpora)],
    );
    if (changes.language) for (const corpus of corpora) moveUse(db, { corpus }, changes.language);
  });
}
