import { ref, type Ref } from 'vue';

export interface Busy {
  busy: Ref<boolean>;
  /** Runs an action with `busy` set. While one is under way, another is ignored. */
  during(action: () => Promise<unknown>): Promise<void>;
}

export function useBusy(): Busy {
  const busy = ref(false);
  return {
    busy,
    async during(action) {
      if (busy.value) return;
      busy.value = true;
      try {
        await action();
      } finally {
        busy.value = false;
      }
    },
  };
}
