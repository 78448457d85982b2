import { useEventListener } from '@vueuse/core';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import type { Edit, Save } from '../../shared/api/documents.ts';
import { InputError } from '../../shared/errors.ts';
import { showError } from '../state/notices.ts';
import { perform, sendOnLeaving, type Call } from '../state/last-call.ts';
import { commitTyping } from './undo-commands.ts';

export interface Saving {
  /** Of the library's copy, which is behind while `isSaved` is false. */
  revision: Ref<number>;
  isSaved: ComputedRef<boolean>;
  hasFailed: Ref<boolean>;
  /** Edits save themselves. This resolves when the library has them all, and any text that is being typed. */
  save(): Promise<void>;
}

/** Keeps the library's copy of `state` up to date, through a reload or the closing of the window too. */
export function useSaving<State, Patch>(
  state: Readonly<Ref<State>>,
  stored: { id: string; revision: number },
  diff: (before: State, after: State) => Edit<Patch>,
  call: (save: Save<Patch>) => Call,
): Saving {
  const editor = crypto.randomUUID();
  const revision = ref(stored.revision);
  const saved = shallowRef(state.value);
  const hasFailed = ref(false);
  /** Sent but not answered, and so perhaps in the library. They are sent again as they are. */
  let pending: { edit: Edit<Patch>; after: State }[] = [];

  function nextCall(): Call | undefined {
    const before = pending.at(-1)?.after ?? saved.value;
    if (before !== state.value) pending.push({ edit: diff(before, state.value), after: state.value });
    if (pending.length === 0) return undefined;
    return call({ id: stored.id, editor, revision: revision.value, edits: pending.map(({ edit }) => edit) });
  }

  async function send(): Promise<void> {
    const [next, count] = [nextCall(), pending.length];
    hasFailed.value = false;
    if (!next) return;
    try {
      await perform(next);
    } catch (error) {
      // A refusal changed nothing, and undoing what was refused must mend it.
      if (error instanceof InputError && count === 1) pending = [];
      hasFailed.value = true;
      throw error;
    }
    saved.value = pending.splice(0, count)[count - 1].after;
    revision.value += count;
  }

  let sending = Promise.resolve();
  const sendInTurn = (): Promise<void> => (sending = sending.then(send, send));
  watch(state, () => sendInTurn().catch(showError), { flush: 'sync' });

  function save(): Promise<void> {
    commitTyping();
    return sendInTurn();
  }

  onBeforeRouteLeave(() =>
    save().then(
      () => true,
      () => confirm('The latest edits could not be saved. Leave and lose them?'),
    ),
  );
  useEventListener(window, 'beforeunload', (event) => {
    commitTyping();
    const last = nextCall();
    if (last && (!sendOnLeaving(last) || hasFailed.value)) event.preventDefault();
  });

  return { revision, hasFailed, save, isSaved: computed(() => saved.value === state.value) };
}
