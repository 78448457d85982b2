import { hostname } from 'node:os';
import { isRunning } from '../processes.ts';
import type { Database } from './database.ts';
import { setStatus } from './runs.ts';

/** Long enough to outlast a big write by another process. A holder that died on this machine is noticed at once. */
const LEASE_MILLISECONDS = 60_000;

interface Lease {
  run: string;
  host: string | null;
  pid: number;
  expires: number;
}

function isAlive({ host, pid, expires }: Lease): boolean {
  return host !== null && expires >= Date.now() && (host !== hostname() || isRunning(pid));
}

export function takeLease(db: Database, run: string, holder: string): void {
  const expires = Date.now() + LEASE_MILLISECONDS;
  db.run(
    'INSERT OR REPLACE INTO leases VALUES (?, ?, ?, ?, ?)',
    run,
    holder,
    hostname(),
    process.pid,
    expires,
  );
}

/** The runs that `holder` should still be working on. Their leases are renewed when half spent. */
export function renewLeases(db: Database, holder: string): string[] {
  const held = db.all<Pick<Lease, 'run' | 'expires'>>(
    `SELECT run_id AS run, expires FROM leases JOIN runs ON id = run_id
     WHERE holder = ? AND status IN ('queued', 'running')`,
    holder,
  );
  if (held.some(({ expires }) => expires < Date.now() + LEASE_MILLISECONDS / 2)) {
    db.run('UPDATE leases SET expires = ? WHERE holder = ?', Date.now() + LEASE_MILLISECONDS, holder);
  }
  return held.map(({ run }) => run);
}

export function releaseLease(db: Database, run: string, holder: string): void {
  db.run('DELETE FROM leases WHERE run_id = ? AND holder = ?', run, holder);
}

const activeRuns = (db: Database, butOf: string): Lease[] =>
  db.all(
    `SELECT id AS run, host, pid, expires FROM runs LEFT JOIN leases ON run_id = id
     WHERE status IN ('queued', 'running') AND holder IS NOT ?`,
    butOf,
  );

export const isAnyRunUnderWay = (db: Database): boolean => activeRuns(db, '').some(isAlive);

/** Pauses the runs whose process is gone. `self` is alive whatever its leases say, as after a night's sleep. */
export function pauseAbandonedRuns(db: Database, self: string): void {
  const abandoned = (): Lease[] => activeRuns(db, self).filter((lease) => !isAlive(lease));
  if (abandoned().length === 0) return;
  db.write(() => {
    for (const { run } of abandoned())
      setStatus(db, run, 'paused', 'Stammbaum stopped before the run was done.');
  });
}
