// The links from the rows of an input, such as a table, to records. They are kept apart from the input's
// content, which is hashed and travels in supplements.
import { isBare, type LanguageFacts } from '../../shared/languages.ts';
import { suggestLanguage, suggestLanguages } from '../datasets/suggest-language.ts';
import type { Database } from './database.ts';
import { lookUp } from './glottolog.ts';
import { addLanguage, changeLanguage, getLanguage, linkLanguage } from './languages.ts';
import { hashOfMatrix } from './results.ts';

export interface InputRow {
  label: string;
  /** What the file said of it. */
  facts?: LanguageFacts;
}

interface Link {
  label: string;
  name: string;
  /** Null once the row is renamed or removed. The link stays, so that undoing that brings it back. */
  position: number | null;
  language: string;
}

/** The record of a row that has one from elsewhere, such as the table that it was copied from. */
export type KnownRecords = (row: InputRow) => string | undefined;

const nameOf = ({ label, facts }: InputRow): string => facts?.name ?? label;
const keyOf = (label: string, name: string): string => `${label}\n${name}`;

function linksOf(db: Database, input: string): Map<string, Link> {
  const links = db.all<Link>(
    'SELECT label, name, position, language_id AS language FROM row_languages WHERE input = ?',
    input,
  );
  return new Map(links.map((link) => [keyOf(link.label, link.name), link]));
}

/** A place that Stammbaum only looked up gives way to the one in the user's file. */
function takeStatedPlace(db: Database, id: string, { latitude, longitude }: LanguageFacts): void {
  const record = getLanguage(db, id);
  if (latitude === null || (record.latitude === latitude && record.longitude === longitude)) return;
  const lookedUp = [
    lookUp(db, record),
    suggestLanguage(record.name),
    record.iso && suggestLanguage(record.iso),
  ];
  if (lookedUp.some((one) => one && one.latitude === record.latitude && one.longitude === record.longitude))
    changeLanguage(db, id, { latitude, longitude });
}

/** Finds or makes the records that `known` lacks. Two rows of one input are never given the same. */
function fillRecords(db: Database, rows: InputRow[], known: (string | undefined)[]): string[] {
  if (!known.includes(undefined)) return known as string[];
  const taken = new Set(known as string[]);
  const suggested = suggestLanguages(rows.map(nameOf));
  return rows.map(({ facts }, row) => {
    const stated = facts && !isBare(facts) ? facts : undefined;
    const id = known[row] ?? linkLanguage(db, stated ?? suggested[row], taken);
    if (!known[row] && stated) takeStatedPlace(db, id, stated);
    taken.add(id);
    return id;
  });
}

/**
 * Links an input's rows as they are now, and gives their records. A row that was renamed gets a record of its own
 * with all the old one's facts, so that it loses nothing and no finished tree or other input changes.
 */
export function linkRows(db: Database, input: string, rows: InputRow[], known?: KnownRecords): string[] {
  const links = linksOf(db, input);
  const found = rows.map((row) => links.get(keyOf(row.label, nameOf(row))));
  const current = [...links.values()].filter(({ position }) => position !== null);
  if (current.length === rows.length && found.every((link, row) => link?.position === row))
    return found.map((link) => link!.language);

  const kept = new Set(found);
  const gone = current.filter((link) => !kept.has(link));
  const goneByLabel = new Map(gone.map((link) => [link.label, link]));
  const goneByPosition = new Map(
    current.length === rows.length ? gone.map((link) => [link.position, link]) : [],
  );
  function renamed(row: InputRow, position: number): string | undefined {
    const before = goneByLabel.get(row.label) ?? goneByPosition.get(position);
    const record = before && getLanguage(db, before.language);
    if (!record || record.name === nameOf(row)) return record?.language;
    return isBare(record) && !record.colour ? undefined : addLanguage(db, { ...record, name: nameOf(row) });
  }
  return db.write(() => {
    const records = fillRecords(
      db,
      rows,
      rows.map((row, position) => found[position]?.language ?? known?.(row) ?? renamed(row, position)),
    );
    const keep = ({ label, name, position, language }: Link): number =>
      db.run(
        'INSERT OR REPLACE INTO row_languages VALUES (?, ?, ?, ?, ?)',
        input,
        label,
        name,
        position,
        language,
      );
    for (const link of gone) keep({ ...link, position: null });
    rows.forEach((row, position) => {
      if (found[position]?.position !== position)
        keep({ label: row.label, name: nameOf(row), position, language: records[position] });
    });
    return records;
  });
}

/** The rows under their own names, with the other facts as their records have them now. */
export function withRecords<Row extends InputRow>(db: Database, input: string, rows: Row[]): Row[] {
  return linkRows(db, input, rows).map((id, k) => {
    const { iso, glottocode, latitude, longitude, family } = getLanguage(db, id);
    return { ...rows[k], facts: { name: nameOf(rows[k]), iso, glottocode, latitude, longitude, family } };
  });
}

/** The records that the rows of these inputs have or had. Where two have a row, the first counts. */
export function recordsIn(db: Database, ...inputs: string[]): KnownRecords {
  const links = inputs.map((input) => linksOf(db, input));
  return (row) => links.map((one) => one.get(keyOf(row.label, nameOf(row)))).find(Boolean)?.language;
}

/** The records that a run's languages have. */
export function recordsByLabel(languages: { label: string; language: string }[]): KnownRecords {
  const records = new Map(languages.map(({ label, language }) => [label, language]));
  return ({ label }) => records.get(label);
}

/** The records for a run on some of an input's rows, or on an earlier version of them. */
export const recordsOfRows = (db: Database, rows: InputRow[], known: KnownRecords): string[] =>
  fillRecords(db, rows, rows.map(known));

/** A matrix is kept only in its runs, so the same matrix imported again takes its records from those, unless it brings facts. */
export function recordsOfMatrix(db: Database, rows: InputRow[], values: Float64Array): string[] {
  const earlier = db.all<{ label: string; language: string }>(
    `SELECT label, language_id AS language FROM run_languages WHERE content_id IS NULL
       AND run_id IN (SELECT run_id FROM matrices m JOIN contents c ON c.id = m.content_id WHERE hash = ?)`,
    hashOfMatrix(db, values),
  );
  const known = recordsByLabel(earlier);
  return recordsOfRows(db, rows, (row) => (row.facts && !isBare(row.facts) ? undefined : known(row)));
}
