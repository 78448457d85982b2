import type { Handlers, MethodName } from '../shared/api/contract.ts';
import { settle } from '../shared/errors.ts';
import { Compute } from './compute/client.ts';
import { corpusHandlers } from './datasets/corpora.ts';
import { languageHandlers } from './datasets/languages.ts';
import { tableHandlers } from './datasets/tables.ts';
import type { Uploads } from './datasets/uploads.ts';
import { wordListHandlers } from './datasets/word-lists.ts';
import { figureHandlers } from './export/handlers.ts';
import { mustExist } from './library/choice.ts';
import { Database } from './library/database.ts';
import { deletedHandlers } from './library/deleted.ts';
import { dropAbandonedDrafts } from './library/drafts.ts';
import { characterHandlers } from './runs/characters.ts';
import { comparisonHandlers } from './runs/comparisons.ts';
import { engineHandlers } from './runs/engines.ts';
import { evidenceHandlers } from './runs/evidence.ts';
import { runHandlers } from './runs/handlers.ts';
import { probedHardware } from './runs/hardware.ts';
import { RunQueue } from './runs/queue.ts';
import { relatednessHandlers } from './runs/relatedness.ts';
import { slurmHandlers } from './slurm/handlers.ts';
import { supplementHandlers } from './supplements/handlers.ts';

/** One open library, with the work that this process does on it. */
export interface Workbench {
  handlers: Handlers<Exclude<MethodName, `library.${string}`>>;
  revision(): string;
  /** Whether another process has rewritten the file, as erasing does, since this was last asked. */
  wasRewritten(): boolean;
  /** Pauses this process's runs. */
  close(): Promise<void>;
}

export function openWorkbench(library: string, uploads: Uploads, reopening: boolean): Workbench {
  const db = new Database(library, undefined, { mustExist: reopening || mustExist(library) });
  const compute = new Compute();
  const context = { db, compute, uploads, hardware: probedHardware(db, compute) };
  const queue = new RunQueue(context);
  const schemaVersion = (): unknown =>
    db.get<{ schema_version: number }>('PRAGMA schema_version')!.schema_version;
  let seen = schemaVersion();
  const tidying = settle(() => dropAbandonedDrafts(db));
  return {
    handlers: {
      ...corpusHandlers(context),
      ...tableHandlers(context),
      ...wordListHandlers(context),
      ...languageHandlers(context),
      ...characterHandlers(context),
      ...comparisonHandlers(context),
      ...evidenceHandlers(context),
      ...relatednessHandlers(context),
      ...engineHandlers(context),
      ...runHandlers(context, queue),
      ...slurmHandlers(context, queue),
      ...supplementHandlers(context, queue),
      ...figureHandlers(context),
      ...deletedHandlers(context),
    },
    revision() {
      queue.noticeAbandoned();
      return db.revision();
    },
    wasRewritten: () => seen !== (seen = schemaVersion()),
    async close() {
      await queue.close();
      compute.close();
      await tidying;
      db.close();
    },
  };
}
