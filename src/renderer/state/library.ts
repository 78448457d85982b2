import { ref, shallowRef, watch, type Ref, type WatchSource } from 'vue';
import { InputError } from '../../shared/errors.ts';
import { api } from './api.ts';
import { showError } from './notices.ts';

const POLL_MILLISECONDS = 400;

/** Changes when the library does, whether this window, a run or the command line changed it. */
export const revision = ref('');

/** Why the library cannot be opened, while it can't. */
export const libraryProblem = ref('');

export async function refresh(): Promise<void> {
  try {
    revision.value = await api('library.revision');
    libraryProblem.value = '';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    libraryProblem.value = error.message;
  }
}

async function poll(): Promise<void> {
  await refresh().catch(showError);
  setTimeout(poll, POLL_MILLISECONDS);
}
void poll();

/**
 * The latest answer of `load`, asked again whenever `source` changes. One question is out at a time, so
 * a slow one never piles up.
 */
export function useQuery<T>(
  load: () => Promise<T>,
  source: WatchSource = revision,
): Readonly<Ref<T | undefined>> {
  const answer = shallowRef<T>();
  let loading = false;
  let stale = false;
  async function update(): Promise<void> {
    stale = true;
    if (loading) return;
    loading = true;
    while (stale) {
      stale = false;
      await load().then((value) => (answer.value = value), showError);
    }
    loading = false;
  }
  watch(source, update, { immediate: true });
  return answer;
}
