import { randomUUID } from 'node:crypto';
import type { Save } from '../../shared/api/documents.ts';
import {
  openWordList,
  type StoredWordList,
  type WordListReplies,
  type WordListSummary,
} from '../../shared/api/word-lists.ts';
import { InputError } from '../../shared/errors.ts';
import { applyWordPatch, type WordPatch } from '../../shared/sources/words/patch.ts';
import { countForms, type WordList } from '../../shared/sources/words/word-list.ts';
import type { StagedWordList } from '../compute/reading/word-lists.ts';
import { formsHash } from '../compute/sources/words/version.ts';
import { now, type Database } from './database.ts';
import { saveEdits, type DocumentKind } from './documents.ts';
import { linkRows, type KnownRecords } from './row-languages.ts';

export const WORD_LISTS: DocumentKind<WordList, WordPatch> = {
  noun: 'word list',
  store: 'word_lists',
  methodKey: 'list',
  apply: applyWordPatch,
  summarise: (list) => ({
    languages: list.languages.length,
    concepts: list.concepts.length,
    forms: countForms(list),
  }),
};

const SUMMARY = 'id, name, credit, revision, languages, concepts, forms, changed';

export const listWordLists = (db: Database): WordListSummary[] =>
  db.all(`SELECT ${SUMMARY} FROM word_lists WHERE deleted IS NULL ORDER BY changed DESC`);

export function getWordListJson(db: Database, id: string): WordListReplies['wordLists.get'] {
  const row = db.get<WordListSummary & { reading: string; content: string }>(
    `SELECT ${SUMMARY}, reading, content FROM word_lists WHERE id = ?`,
    id,
  );
  if (!row) throw new InputError(`The library has no word list ${id}.`);
  const { reading, content, ...summary } = row;
  return { ...summary, reading: JSON.parse(reading), json: content };
}

export const getWordList = (db: Database, id: string): StoredWordList =>
  openWordList(getWordListJson(db, id));

export const isEdited = (db: Database, { id, list }: StoredWordList): boolean =>
  !db.get('SELECT 1 FROM word_lists WHERE id = ? AND original = ?', id, formsHash(list));

/** A list that is there already, unchanged and under the same name, isn't added again. */
export function addWordList(db: Database, staged: StagedWordList, known?: KnownRecords): string {
  const { name, credit, list, edited } = staged;
  const content = JSON.stringify(list);
  return db.write(() => {
    const same = db.get<{ id: string }>(
      'SELECT id FROM word_lists WHERE name = ? AND deleted IS NULL AND content = ?',
      name,
      content,
    );
    if (same) return same.id;
    const row = {
      id: randomUUID(),
      name,
      credit,
      original: edited ? 'unknown' : formsHash(list),
      ...WORD_LISTS.summarise(list),
      changed: now(),
      reading: JSON.stringify(staged.reading),
      content,
    };
    const columns = Object.keys(row);
    db.run(`INSERT INTO word_lists (${columns}) VALUES (${columns.map((column) => `:${column}`)})`, row);
    linkRows(db, row.id, list.languages, known);
    return row.id;
  });
}

export function saveWordList(db: Database, save: Save<WordPatch>): void {
  db.write(() => {
    const saved = saveEdits(db, WORD_LISTS, save);
    if (saved) linkRows(db, save.id, saved.languages);
  });
}
