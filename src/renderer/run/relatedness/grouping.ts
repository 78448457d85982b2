import { computed, type ComputedRef, type Ref } from 'vue';
import { usualGrouping, type Grouping } from '../../../shared/analysis/relatedness/groups.ts';
import { sourceOf } from '../../../shared/sources/index.ts';
import { useRunPage } from '../scene.ts';

export const GROUPING_TITLES = { families: 'Families', languages: 'Languages', chosen: 'Two groups' };

/** Which groups a run's page tests. There is no `grouping` while one of two chosen groups is empty. */
export function useGrouping(): {
  mode: Ref<keyof typeof GROUPING_TITLES>;
  chosen: Ref<string[][]>;
  grouping: ComputedRef<Grouping | undefined>;
} {
  const { run, remembered } = useRunPage();
  const { method, size } = run.value;
  const mode = remembered<keyof typeof GROUPING_TITLES>(
    'grouping',
    usualGrouping(sourceOf(method).relatedness, size),
  );
  const chosen = remembered<string[][]>('groups', [[], []]);
  const grouping = computed(() =>
    mode.value !== 'chosen'
      ? mode.value
      : chosen.value.every(({ length }) => length)
        ? chosen.value
        : undefined,
  );
  return { mode, chosen, grouping };
}
