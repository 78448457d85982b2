import { computed, type ComputedRef } from 'vue';
import { useQuery } from './library.ts';

/** The answer to the question that `key` now stands for, and nothing while that is being worked out. */
export function useAnswer<T>(load: () => Promise<T>, key: () => string): ComputedRef<T | undefined> {
  const latest = useQuery(async () => ({ asked: key(), answer: await load() }), key);
  return computed(() => (latest.value?.asked === key() ? latest.value.answer : undefined));
}
