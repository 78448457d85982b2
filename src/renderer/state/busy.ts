import { ref, type Ref } from 'vue';

/** `during` runs an action with `busy` set, so that its button can't be pressed twice. */
export function useBusy(): { busy: Ref<boolean>; during(action: () => Promise<unknown>): Promise<void> } {
  const busy = ref(false);
  return {
    busy,
    async during(action) {
      busy.value = true;
      try {
        await action();
      } finally {
        busy.value = false;
      }
    },
  };
}
