import type { SlurmSetup } from '../../shared/api/slurm.ts';
import type { Resources } from '../../shared/slurm/resources.ts';
import type { Database } from './database.ts';

export function recordJob(db: Database, run: string, folder: string, resources: Resources): void {
  db.run('INSERT OR REPLACE INTO slurm_jobs VALUES (?, ?, ?)', run, folder, JSON.stringify(resources));
}

/** A run that has no job yet starts from the partition and account of the last one written. */
export function findJob(db: Database, run: string): Pick<SlurmSetup, 'folder' | 'resources'> {
  const row = db.get<{ run: string; folder: string; resources: string }>(
    'SELECT run_id AS run, folder, resources FROM slurm_jobs ORDER BY run_id = ? DESC, rowid DESC LIMIT 1',
    run,
  );
  const resources: Resources = JSON.parse(row?.resources ?? '{}');
  const { partition, account } = resources;
  return row?.run === run
    ? { folder: row.folder, resources }
    : { folder: null, resources: { partition, account } };
}
