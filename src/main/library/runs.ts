import { randomUUID } from 'node:crypto';
import { InputError } from '../../shared/errors.ts';
import type { Run, RunLanguage, RunStatus, RunSummary } from '../../shared/runs/run.ts';
import type { Trainer } from '../../shared/sources/text/engines.ts';
import { VERSION } from '../installation.ts';
import { now, type Database } from './database.ts';
import { RECORD } from './languages.ts';

export interface NewRun extends Pick<Run, 'name' | 'seed' | 'method' | 'view' | 'notes'> {
  /** The run that this one adds languages to. */
  parent?: string;
  languages: {
    label: string;
    language: string;
    corpus?: string | null;
    hash?: string | null;
    independent?: number;
  }[];
}

type AsJson<T, Json extends keyof T> = Omit<T, Json> & Record<Json, string>;

const SUMMARY =
  'id AS run, name, annotation, created, status, problem, progress, seconds_left AS secondsLeft, seconds, size, method, view';

export function createRun(
  db: Database,
  { name, parent, seed, method, view, notes, languages }: NewRun,
  id: string = randomUUID(),
): string {
  db.write(() => {
    db.run(
      `INSERT INTO runs (id, parent_id, name, created, version, seed, size, status, method, view, notes)
       VALUES (?, ?, ?, ?, ?, ?, ?, 'queued', ?, ?, ?)`,
      ...[id, parent, name, now(), VERSION, seed, languages.length],
      ...[method, view, notes].map((value) => JSON.stringify(value)),
    );
    languages.forEach(({ label, language, corpus, hash, independent }, position) =>
      db.run(
        'INSERT INTO run_languages VALUES (?, ?, ?, ?, ?, (SELECT id FROM contents WHERE hash = ?), ?)',
        ...[id, position, label, language, corpus, hash, independent],
      ),
    );
  });
  return id;
}

/** A run that was made in another library, under the id and date that it has there. */
export function importRun(
  db: Database,
  run: NewRun & Pick<Run, 'run' | 'created' | 'version' | 'seconds' | 'trainers'>,
): void {
  db.write(() => {
    createRun(db, run, run.run);
    db.run(
      'UPDATE runs SET created = ?, version = ?, seconds = ? WHERE id = ?',
      run.created,
      run.version,
      run.seconds,
      run.run,
    );
    setTrainers(db, run.run, run.trainers);
  });
}

export const hasRun = (db: Database, id: string): boolean =>
  db.get('SELECT 1 FROM runs WHERE id = ?', id) !== undefined;

export function setView(db: Database, id: string, view: Run['view']): void {
  db.run('UPDATE runs SET view = ? WHERE id = ?', JSON.stringify(view), id);
}

/** `name` or, if a run in the history has that, the same with the first number that none has. */
export function freeRunName(db: Database, name: string): string {
  const similar = db.all<{ name: string }>(
    'SELECT name FROM runs WHERE deleted IS NULL AND instr(name, ?) = 1',
    name,
  );
  const taken = new Set(similar.map((run) => run.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/** Only its tests may change, or what a supplement brought for it. */
export function setMethod(db: Database, id: string, method: Run['method']): void {
  db.run('UPDATE runs SET method = ? WHERE id = ?', JSON.stringify(method), id);
}

export const listRuns = (db: Database): RunSummary[] =>
  db
    .all<AsJson<RunSummary, 'method' | 'view'>>(
      `SELECT ${SUMMARY} FROM runs WHERE deleted IS NULL ORDER BY rowid DESC`,
    )
    .map((row) => ({ ...row, method: JSON.parse(row.method), view: JSON.parse(row.view) }));

/** Any start of an id will do, if only one run has it. */
export function getRun(db: Database, id: string): Run {
  const rows = db.all<AsJson<Omit<Run, 'languages'>, 'method' | 'view' | 'trainers' | 'notes'>>(
    `SELECT ${SUMMARY}, seed, version, trainers, notes FROM runs WHERE id >= :id AND id < :id || '~' LIMIT 2`,
    { id },
  );
  if (rows.length !== 1) {
    throw new InputError(
      rows.length ? `More than one run begins with ${id}.` : `The library has no run ${id}.`,
    );
  }
  const [row] = rows;
  return {
    ...row,
    method: JSON.parse(row.method),
    view: JSON.parse(row.view),
    trainers: JSON.parse(row.trainers),
    notes: JSON.parse(row.notes),
    languages: db.all<RunLanguage>(
      // A run from a supplement names no corpus, and takes one with its letters as soon as there is one.
      `SELECT label, ifnull(corpus_id, (SELECT id FROM corpora WHERE letters_id = content_id ORDER BY deleted)) AS corpus,
         hash, ${RECORD} FROM run_languages
       JOIN languages l ON l.id = language_id LEFT JOIN contents c ON c.id = content_id
       WHERE run_id = ? ORDER BY position`,
      row.run,
    ),
  };
}

/** A finished run stays finished. */
export function setStatus(db: Database, id: string, status: RunStatus, problem: string | null = null): void {
  db.run(
    `UPDATE runs SET status = :status, problem = :problem, seconds_left = NULL,
       progress = iif(:status = 'finished', 1, progress)
     WHERE id = :id AND status <> 'finished'`,
    { id, status, problem },
  );
}

export function setProgress(
  db: Database,
  id: string,
  state: Pick<Run, 'progress' | 'seconds' | 'secondsLeft'>,
): void {
  db.run(
    'UPDATE runs SET progress = :progress, seconds = :seconds, seconds_left = :secondsLeft WHERE id = :id',
    { ...state, id },
  );
}

export function addNote(db: Database, id: string, note: string): void {
  db.run("UPDATE runs SET notes = json_insert(notes, '$[#]', ?) WHERE id = ?", note, id);
}

export function setTrainers(db: Database, id: string, trainers: Trainer[]): void {
  db.run('UPDATE runs SET trainers = ? WHERE id = ?', JSON.stringify(trainers), id);
}

export function annotateRun(db: Database, id: string, name?: string, annotation?: string): void {
  db.run(
    'UPDATE runs SET name = ifnull(?, name), annotation = ifnull(?, annotation) WHERE id = ?',
    name,
    annotation,
    id,
  );
}

/** Whether some run keeps the version of a table that has this hash. */
export const hasTableVersion = (db: Database, hash: string): boolean =>
  db.get(
    "SELECT 1 FROM runs WHERE method ->> '$.table.hash' = ? AND method -> '$.imported.onlyDistance' IS NULL",
    hash,
  ) !== undefined;
