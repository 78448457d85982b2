import { randomUUID } from 'node:crypto';
import type { Corpus } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import type { StagedCorpus } from '../compute/reading/corpora.ts';
import { storeContent } from './contents.ts';
import { now, type Database } from './database.ts';
import { linkLanguage } from './languages.ts';

export interface CorpusRecord {
  corpus: string;
  label: string;
  language: string;
  /** Of its letters. */
  hash: string;
}

export const listCorpora = (db: Database): Corpus[] =>
  db.all(
    `SELECT c.id AS corpus, label, language_id AS language, name, origin, sentences, letters, lost_share AS lostShare
     FROM corpora c JOIN languages l ON l.id = language_id WHERE deleted IS NULL ORDER BY name COLLATE NOCASE, label`,
  );

export function findCorpus(db: Database, id: string): CorpusRecord {
  const record = db.get<CorpusRecord>(
    `SELECT c.id AS corpus, label, language_id AS language, hash
     FROM corpora c JOIN contents ON contents.id = letters_id WHERE c.id = ?`,
    id,
  );
  if (!record) throw new InputError(`The library has no corpus ${id}.`);
  return record;
}

/** Adding the same text under the same label again gives the corpus that is already there. */
export function addCorpus(db: Database, staged: StagedCorpus): CorpusRecord {
  return db.write(() => {
    const { id } = db.get<{ id: string }>(
      `INSERT INTO corpora (id, language_id, label, origin, text_id, letters_id, sentences, letters, lost_share, created)
       VALUES (:id, :language, :label, :origin, :textId, :lettersId, :sentences, :letters, :lostShare, :created)
       ON CONFLICT DO UPDATE SET deleted = NULL RETURNING id`,
      {
        ...staged.counts,
        id: randomUUID(),
        language: linkLanguage(db, staged.language),
        label: staged.label,
        origin: staged.origin,
        textId: storeContent(db, staged.text),
        lettersId: storeContent(db, staged.letters),
        created: now(),
      },
    )!;
    return findCorpus(db, id);
  });
}

/** Deleting only hides, so it can be undone and no past run loses its input. */
export function setCorporaDeleted(db: Database, ids: string[], deleted: boolean): void {
  db.run(
    'UPDATE corpora SET deleted = ? WHERE id IN (SELECT value FROM json_each(?))',
    deleted ? now() : null,
    JSON.stringify(ids),
  );
}
