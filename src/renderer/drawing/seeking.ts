import { inject, provide, shallowRef, watch, type InjectionKey, type Ref, type ShallowRef } from 'vue';

/** Languages that every figure is to bring into view. The first that does also scrolls the page, and says so. */
export interface Sought {
  labels: ReadonlySet<string>;
  isShown: boolean;
}

export interface Seeking {
  selected: Ref<ReadonlySet<string>>;
  /** It lasts as long as its selection, so a tab that is opened later shows it too. */
  sought: ShallowRef<Sought | undefined>;
  /** Selects them, and brings them into view. */
  seek(labels: string[]): void;
}

const KEY: InjectionKey<Seeking> = Symbol();

/** Only a run's page has it. */
export const useSeeking = (): Seeking | undefined => inject(KEY, undefined);

export function provideSeeking(selected: Ref<ReadonlySet<string>>): Seeking {
  const sought = shallowRef<Sought>();
  watch(selected, () => (sought.value = undefined), { flush: 'sync' });
  function seek(labels: string[]): void {
    selected.value = new Set(labels);
    sought.value = { labels: new Set(labels), isShown: false };
  }
  const seeking = { selected, sought, seek };
  provide(KEY, seeking);
  return seeking;
}
