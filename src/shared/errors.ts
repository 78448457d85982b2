/** Something that the user gave is wrong. The message names the file, the place and the cause. */
export class InputError extends Error {}

/** An error as a plain value, since a thrown one loses its class between processes. */
export interface Failure {
  message: string;
  badInput: boolean;
}

export type Outcome<T> = { value: T } | { failure: Failure };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function settle<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: { message: messageOf(error), badInput: error instanceof InputError } };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  throw new (outcome.failure.badInput ? InputError : Error)(outcome.failure.message);
}
