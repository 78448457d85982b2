import { dirname, resolve } from 'node:path';
import type { Handlers, MethodName, Transport } from '../shared/api/contract.ts';
import { isLasting } from '../shared/api/fields.ts';
import type { LibraryAction, LibraryChange } from '../shared/api/library.ts';
import { REQUESTS } from '../shared/api/requests.ts';
import { InputError, settle } from '../shared/errors.ts';
import { validated } from '../shared/validation/validate.ts';
import { Uploads } from './datasets/uploads.ts';
import { aboutLibrary, fileFor, type FileChooser } from './library/places.ts';
import { manageLibrary } from './library/upkeep.ts';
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
  let file = resolve(library);
  let workbench: Workbench | undefined = openWorkbench(file, uploads, false);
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

  async function whileClosed(action: LibraryAction, path: string): Promise<LibraryChange> {
    await Promise.allSettled(calls.keys());
    openings++;
    await workbench?.close();
    workbench = undefined;
    const change = await manageLibrary(file, action, path);
    file = change.library;
    return change;
  }

  function checkReady(action: LibraryAction): void {
    if (managing) throw new InputError('The library is being copied. Wait until that is done.');
    if (action !== 'backup' && isWorking())
      throw new InputError('A run or an import is still going. Pause it, or wait until it is done.');
  }

  const handlers: Handlers<`library.${string}`> = {
    'library.revision': () => `${openings}.${open().revision()}`,
    'library.about': () => aboutLibrary(file),
    async 'library.manage'({ action, path }) {
      checkReady(action);
      const chosen = await fileFor(file, action, path, chooseFile);
      if (!chosen) return null;
      checkReady(action);
      managing = true;
      try {
        // A save dialog has asked before naming a file that exists.
        if (action === 'backup') return await manageLibrary(file, action, chosen, chooseFile !== undefined);
        const change = whileClosed(action, chosen);
        pause = settle(() => change);
        return await change;
      } finally {
        [managing, pause] = [false, undefined];
      }
    },
  };

  async function perform(method: MethodName, request: never): Promise<unknown> {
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
        return perform(method as MethodName, validated(REQUESTS[method as MethodName], request) as never);
      }),
    isBusy: () => managing || isWorking(),
    async close() {
      await workbench?.close();
      uploads.close();
    },
  };
}
