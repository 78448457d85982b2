/** The queue, as a source needs it. */
export interface Starter {
  /** Queues the run whose id `prepare` returns. What that writes and the lease are one transaction. */
  start(prepare: () => string, threads?: number): string;
}
