/** What the user can do about an error, apart from its words, so that each host can offer it in its own way. */
export interface Remedy {
  /** The flags that settle it. Only the command line shows them. */
  flags?: string;
  /** A sentence for each field of the request that is wrong, under its path: `seed`, `changes.rate`. */
  fields?: Record<string, string>;
  /** The labels of the languages without which the run could go on. */
  leaveOut?: string[];
}

/** Something that the user gave is wrong. The message names the file, the place and the cause. */
export class InputError extends Error {
  readonly remedy: Remedy;

  constructor(message: string, remedy: Remedy = {}) {
    super(message);
    this.remedy = remedy;
  }
}

/** An error as a plain value, since a thrown one loses its class between processes. Bad input has a remedy. */
export interface Failure {
  message: string;
  remedy?: Remedy;
}

export type Outcome<T> = { value: T } | { failure: Failure };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const failureOf = (error: unknown): Failure => ({
  message: messageOf(error),
  remedy: error instanceof InputError ? error.remedy : undefined,
});

export async function settle<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  const { message, remedy } = outcome.failure;
  throw remedy ? new InputError(message, remedy) : new Error(message);
}
