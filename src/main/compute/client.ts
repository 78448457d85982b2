import type { ChildProcess } from 'node:child_process';
import { InputError, unwrap, type Outcome } from '../../shared/errors.ts';

import type { JobInput, JobName, JobNews, JobOutput } from './jobs.ts';
import { Link, type Packet } from './link.ts';
import { startCompute } from './spare.ts';

/** An idle process is kept this long for the next job, then gives its memory back. */
const IDLE_MILLISECONDS = 20_000;

type Message<J extends JobName> =
  { news: JobNews<J> } | { building: number } | { outcome: Outcome<JobOutput<J>> };

interface JobOptions<J extends JobName> {
  /** If it throws, the job ends with that error. */
  onNews?(news: JobNews<J>): void;
  signal?: AbortSignal;
  /** Ends the process with the job, which is the one sure way to free a graphics card. */
  disposable?: boolean;
  /** Whether the job leaves nothing behind when it fails, so that its process can take the next. */
  mayRefuse?: boolean;
}

/** Runs each job in a child process. Stopping a job kills its process, and a crash costs only that job. */
export class Compute {
  readonly #children = new Set<ChildProcess>();
  readonly #links = new WeakMap<ChildProcess, Link>();
  /** The jobs that are building a long tree, and that nothing else can stop. */
  readonly #building = new Map<ChildProcess, { share: number; stop(error: Error): void }>();
  #idle?: { child: ChildProcess; timer: NodeJS.Timeout };
  #closed = false;

  #take(): ChildProcess {
    if (this.#closed) throw new Error('The library was closed.');
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    if (idle?.child.connected) return idle.child;
    const child = startCompute();
    this.#children.add(child);
    // If sending fails the process has died, and 'close' says how.
    this.#links.set(child, new Link((packet, sent) => child.send(packet, sent)));
    return child.on('exit', () => this.#children.delete(child));
  }

  #keep(child: ChildProcess): void {
    if (this.#idle || this.#closed) return void child.kill('SIGKILL');
    const timer = setTimeout(() => {
      this.#idle = undefined;
      child.kill('SIGKILL');
    }, IDLE_MILLISECONDS);
    this.#idle = { child, timer };
  }

  async run<J extends JobName>(
    job: J,
    input: JobInput<J>,
    { onNews, signal, disposable, mayRefuse }: JobOptions<J> = {},
  ): Promise<JobOutput<J>> {
    signal?.throwIfAborted();
    const child = this.#take();
    const link = this.#links.get(child)!;
    let lastWords = '';
    let stopListening = (): void => {};
    let outcome: Outcome<JobOutput<J>>;
    try {
      outcome = await new Promise<Outcome<JobOutput<J>>>((resolve, reject) => {
        const onMessage = (packet: Packet): void => {
          try {
            const message = link.receive<Message<J>>(packet);
            if (!message) return;
            if ('outcome' in message) resolve(message.outcome);
            else if ('news' in message) onNews?.(message.news);
            else if (message.building === 1) this.#building.delete(child);
            else if (!signal) this.#building.set(child, { share: message.building, stop: reject });
          } catch (error) {
            reject(error);
          }
        };
        const onStderr = (chunk: Buffer): void => void (lastWords = (lastWords + chunk).slice(-300));
        const onClose = (code: number | null, cause: string | null): void =>
          reject(
            new Error(`The compute process stopped (${cause ?? `exit code ${code}`}). ${lastWords}`.trim()),
          );
        const onAbort = (): void => reject(signal!.reason);
        child.on('message', onMessage).on('close', onClose).on('error', reject).stderr!.on('data', onStderr);
        signal?.addEventListener('abort', onAbort);
        stopListening = () => {
          child
            .off('message', onMessage)
            .off('close', onClose)
            .off('error', reject)
            .stderr!.off('data', onStderr);
          signal?.removeEventListener('abort', onAbort);
        };
        link.send({ job, input }).catch(reject);
      });
    } catch (error) {
      child.kill('SIGKILL');
      throw error;
    } finally {
      stopListening();
      this.#building.delete(child);
    }
    if (disposable || ('failure' in outcome && !mayRefuse)) child.kill('SIGKILL');
    else this.#keep(child);
    return unwrap(outcome);
  }

  /** The share that is done of a tree that is taking long, if one is. */
  get treeProgress(): number | null {
    return [...this.#building.values()][0]?.share ?? null;
  }

  stopTrees(): void {
    for (const { stop } of this.#building.values()) stop(new InputError('Building the tree was cancelled.'));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#idle?.timer);
    for (const child of this.#children) child.kill('SIGKILL');
  }
}
