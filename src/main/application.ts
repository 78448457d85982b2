import { dirname, resolve } from 'node:path';
import type { Handlers, MethodName, Transport } from '../shared/api/contract.ts';
import { isLasting } from '../shared/api/fields.ts';
import type { LibraryAction } from '../shared/api/library.ts';
import { REQUESTS } from '../shared/api/requests.ts';
import { InputError, settle } from '../shared/errors.ts';
import { validated } from '../shared/validation/validate.ts';
import { Uploads } from './datasets/uploads.ts';
import { blame, damaged, isDamage } from './file-errors.ts';
import { whereNow } from './library/choice.ts';
import { aboutLibrary, fileFor, type FileChooser } from './library/places.ts';
import { checkLibrary, eraseDeleted, manageLibrary } from './library/upkeep.ts';
import { RunQueue } from './runs/queue.ts';
import { sweepScratch } from './scratch.ts';
import { openWorkbench, type Workbench } from './workbench.ts';

/** Everything that Stammbaum does, behind one validated entry. The three hosts differ only in who calls it. */
export interface Application {
  call: Transport;
  /** Whether this process is working on a run, an import or a copy of the library. */
  isBusy(): boolean;
  /** Pauses this process's runs. */
  close(): Promise<void>;
}

export interface Host {
  readsPaths?: boolean;
  chooseFile?: FileChooser;
}

export function openApplication(library: string, { readsPaths = false, chooseFile }: Host = {}): Application {
  const uploads = new Uploads(readsPaths);
  let file = whereNow(library);
  let workbench: Workbench | undefined;
  try {
    workbench = openWorkbench(file, uploads, file !== resolve(library));
  } catch (error) {
    // Every call that needs the library will say so, and a window can still restore it.
    if (!isDamage(error)) throw error;
  }
  let openings = 0;
  const open = (): Workbench => (workbench ??= openWorkbench(file, uploads, true));
  /** The calls under way on the workbench, with their methods. */
  const calls = new Map<Promise<unknown>, MethodName>();
  let managing = false;
  /** Calls wait for this while the library is closed. */
  let pause: Promise<unknown> | undefined;
  void sweepScratch();
  void sweepScratch(dirname(file));

  const isWorking = (): boolean =>
    RunQueue.isBusy() || [...calls.values()].some((method) => isLasting(REQUESTS[method]));

  function checkReady(action: LibraryAction | 'erase'): void {
    if (managing) throw new InputError('Stammbaum is working on the library. Wait until that is done.');
    if (action !== 'backup' && isWorking())
      throw new InputError('A run or an import is still going. Pause it, or wait until it is done.');
  }

  /** Only a backup leaves the library open. */
  async function manage<T>(action: LibraryAction | 'erase', work: () => Promise<T>): Promise<T> {
    async function whileClosed(): Promise<T> {
      await Promise.allSettled(calls.keys());
      openings++;
      await workbench?.close();
      workbench = undefined;
      return work();
    }
    checkReady(action);
    managing = true;
    try {
      if (action === 'backup') return await work();
      const done = whileClosed();
      pause = settle(() => done);
      return await done;
    } finally {
      [managing, pause] = [false, undefined];
    }
  }

  const handlers: Handlers<`library.${string}`> = {
    'library.revision'() {
      // An upload may be a copy of what another process has erased.
      if (!isWorking() && open().wasRewritten()) uploads.close();
      return `${openings}.${open().revision()}`;
    },
    'library.about': () => aboutLibrary(file),
    'library.check': () => checkLibrary(file),
    'library.erase': ({ ids }) =>
      manage('erase', () => eraseDeleted(file, ids).finally(() => uploads.close())),
    async 'library.manage'({ action, path }) {
      checkReady(action);
      const chosen = await fileFor(file, action, path, chooseFile);
      if (!chosen) return null;
      return manage(action, async () => {
        // A save dialog has asked before naming a file that exists.
        const change = await manageLibrary(file, action, chosen, chooseFile !== undefined);
        file = change.library;
        return change;
      });
    },
  };

  async function perform(method: MethodName, request: never): Promise<unknown> {
    // Hosts ask this all the time, which must not open a library that is closed.
    if (method === 'runs.treeProgress' && !workbench) return null;
    while (pause) await pause;
    if (method in handlers) return handlers[method as keyof typeof handlers](request);
    const reply = Promise.resolve(open().handlers[method as keyof Workbench['handlers']](request));
    const opening = openings;
    // Settings times the engines, which is slow. Closing the library doesn't wait for that, so it begins again.
    if (method === 'engines.list')
      return reply.then((list) => (opening === openings ? list : perform(method, request)));
    calls.set(reply, method);
    return reply.finally(() => calls.delete(reply));
  }

  return {
    call: (method, request) =>
      settle(() => {
        if (!Object.hasOwn(REQUESTS, method)) throw new InputError(`There is no method ${method}.`);
        const checked = validated(REQUESTS[method as MethodName], request);
        return perform(method as MethodName, checked as never).catch((error) => {
          // The only JSON that this process parses is what the library holds.
          throw error instanceof SyntaxError ? blame(file, damaged()) : error;
        });
      }),
    isBusy: () => managing || isWorking(),
    async close() {
      await workbench?.close();
      uploads.close();
    },
  };
}
