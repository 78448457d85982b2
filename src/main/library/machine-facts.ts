import { hostname } from 'node:os';
import type { Database } from './database.ts';

/** What was measured on this machine. A library may move to another, so the host is part of the key. */
export function recall<T>(db: Database, name: string): T | undefined {
  const row = db.get<{ value: string }>(
    'SELECT value FROM machine_facts WHERE host = ? AND name = ?',
    hostname(),
    name,
  );
  return row && JSON.parse(row.value);
}

export function remember(db: Database, name: string, value: unknown): void {
  db.run('INSERT OR REPLACE INTO machine_facts VALUES (?, ?, ?)', hostname(), name, JSON.stringify(value));
}
