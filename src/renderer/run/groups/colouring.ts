import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { isEqual } from '../../../shared/editing/equal.ts';
import { USUAL_COLOURING, type Colouring } from '../../../shared/groups/colouring.ts';
import { knownGroups, type Known, type Lineage } from '../../../shared/groups/known.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';
import { showError } from '../../state/notices.ts';

export interface RunColouring {
  /** A change shows at once, and is saved with the run. */
  colouring: Ref<Colouring>;
  /** By row. */
  lineages: ComputedRef<Lineage[]>;
  known: ComputedRef<Known>;
}

export function useColouring(run: Ref<Run>): RunColouring {
  const request = { run: run.value.run };
  const shown = shallowRef(USUAL_COLOURING);
  let [changes, saving] = [0, Promise.resolve()];
  // An answer that was asked for before the latest change is out of date.
  const saved = useQuery(async () => {
    const asked = changes;
    await saving;
    return { asked, colouring: await api('runs.colouring', request) };
  });
  let last = USUAL_COLOURING;
  watch(saved, (answer) => {
    if (answer!.asked !== changes || isEqual(answer!.colouring, last)) return;
    shown.value = last = answer!.colouring;
  });
  const colouring = computed({
    get: () => shown.value,
    set(changed): void {
      shown.value = changed;
      changes++;
      saving = saving
        .then(() => api('runs.setColouring', { ...request, colouring: changed }))
        .then(() => void (last = changed), showError);
    },
  });

  const facts = computed(() =>
    JSON.stringify(
      run.value.languages.map(({ name, iso, glottocode, family }) => [name, iso, glottocode, family]),
    ),
  );
  const answer = useQuery(() => api('runs.lineages', request), facts);
  const lineages = computed(() => answer.value ?? []);
  return { colouring, lineages, known: computed(() => knownGroups(run.value.languages, lineages.value)) };
}
