import { hostname } from 'node:os';
import type { Database } from './database.ts';

/** What a library could not take, being read-only or full. */
const unsaved = new Map<string, unknown>();

/** What was measured on this machine. A library may move to another, so the host is part of the key. */
export function recall<T>(db: Database, name: string): T | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as T;
  const row = db.get<{ value: string }>(
    'SELECT value FROM machine_facts WHERE host = ? AND name = ?',
    hostname(),
    name,
  );
  return row && JSON.parse(row.value);
}

export function remember(db: Database, name: string, value: unknown): void {
  try {
    db.run('INSERT OR REPLACE INTO machine_facts VALUES (?, ?, ?)', hostname(), name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
