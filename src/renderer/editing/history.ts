import { computed, shallowReactive, shallowRef, type ComputedRef, type Ref } from 'vue';
import { isEqual } from '../../shared/editing/equal.ts';

export interface History<State> {
  present: Readonly<Ref<State>>;
  canUndo: ComputedRef<boolean>;
  canRedo: ComputedRef<boolean>;
  /** A state that equals the present one is no step. */
  record(state: State): void;
  undo(): void;
  redo(): void;
}

const MOST_UNDONE = 1000;

/** States are never changed in place. Undoing and redoing a step set `place` back to what it was at that step. */
export function useHistory<State, Place>(first: State, place?: Ref<Place>): History<State> {
  type Steps = { state: State; at?: Place }[];
  const present = shallowRef(first);
  const [past, future] = [shallowReactive<Steps>([]), shallowReactive<Steps>([])];

  function travel(from: Steps, to: Steps): void {
    const step = from.pop();
    if (!step) return;
    to.push({ state: present.value, at: step.at });
    present.value = step.state;
    if (place) place.value = step.at!;
  }

  return {
    present,
    canUndo: computed(() => past.length > 0),
    canRedo: computed(() => future.length > 0),
    record(state) {
      if (isEqual(state, present.value)) return;
      past.push({ state: present.value, at: place?.value });
      if (past.length > MOST_UNDONE) past.shift();
      future.length = 0;
      present.value = state;
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}
