import type { Compute } from './compute/client.ts';
import type { Uploads } from './datasets/uploads.ts';
import type { Database } from './library/database.ts';
import type { Hardware } from './runs/hardware.ts';

/** What the API's methods work with. */
export interface Context {
  db: Database;
  compute: Compute;
  uploads: Uploads;
  hardware: Hardware;
  /** In a supplement's rerun, which repeats a run even if a new one like it would be refused. */
  repeating?: boolean;
}
