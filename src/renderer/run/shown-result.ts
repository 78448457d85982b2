import { useIntervalFn } from '@vueuse/core';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { isRooted } from '../../shared/analysis/trees/tree-methods.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { changedView, exactly, treeKey, type View, type ViewChange } from '../../shared/runs/view.ts';
import { plannedTests } from '../../shared/sources/index.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const PROGRESS_MILLISECONDS = 500;

export interface ShownResult {
  /** Its tests follow its tree. The cut is not its own, since a drag would then derive all else again. */
  result: Readonly<Ref<Result | undefined>>;
  /** The view that the controls show, which the result is of unless it is `stale`. */
  view: ComputedRef<View>;
  stale: ComputedRef<boolean>;
  /** Of the tests that are pending. */
  progress: Ref<number>;
  /** Saves the change with the run. One that can't be made is thrown, and the controls go back. */
  changeView(change: ViewChange): Promise<void>;
}

/** A run's result under the view that the library has for it, whoever changed that. */
export function useShownResult(run: Ref<Run>): ShownResult {
  const id = run.value.run;
  /** Those that the library has yet to show. */
  const changes = shallowRef<ViewChange[]>([]);
  const saved = shallowRef(run.value.view!);
  watch(
    () => JSON.stringify(run.value.view),
    () => changes.value.length === 0 && (saved.value = run.value.view!),
  );
  const view = computed(() => changes.value.reduce(changedView, saved.value));
  const keyOf = (of: View): string => treeKey(of) + JSON.stringify(plannedTests(run.value.method, of));

  let saving = Promise.resolve();
  /** A look at a method that places the root itself doesn't cost the outgroup. */
  let setAside: View['outgroup'];
  function changeView(asked: ViewChange): Promise<void> {
    const { linkage, outgroup } = view.value;
    if (!isRooted(linkage)) setAside = outgroup;
    const isReturn = isRooted(linkage) && asked.linkage && !isRooted(asked.linkage);
    const change = isReturn ? { outgroup: setAside, ...asked } : asked;
    changes.value = [...changes.value, change];
    const done = saving.then(async () => {
      try {
        const { view: now, notes } = await api('runs.setView', {
          run: id,
          ...exactly(changedView(saved.value, change)),
          orMidpoint: !asked.outgroup,
        });
        saved.value = now;
        for (const text of notes) notify({ kind: 'warning', text });
      } finally {
        changes.value = changes.value.slice(1);
      }
    });
    saving = done.catch(() => {});
    return done;
  }

  const answer = useQuery(
    async () => ({
      asked: keyOf(saved.value),
      result: await api('runs.result', { run: id, ...exactly(saved.value), orMidpoint: true, tested: false }),
    }),
    () => keyOf(saved.value),
  );
  const result = shallowRef<Result>();
  const progress = ref(0);
  watch(
    answer,
    async (latest) => {
      const plain = (result.value = latest!.result);
      progress.value = 0;
      const tests = plain.pending && (await api('runs.test', { run: id, ...exactly(plain.view) }));
      if (tests && result.value === plain) result.value = { ...plain, ...tests };
    },
    { flush: 'sync' },
  );
  useIntervalFn(async () => {
    if (result.value?.pending) progress.value = await api('runs.testProgress', { run: id }).catch(() => 0);
  }, PROGRESS_MILLISECONDS);

  return {
    result,
    view,
    progress,
    changeView,
    stale: computed(() => answer.value?.asked !== keyOf(view.value)),
  };
}
