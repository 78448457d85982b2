import {
  computed,
  inject,
  provide,
  ref,
  shallowRef,
  watch,
  type ComputedRef,
  type InjectionKey,
  type Ref,
} from 'vue';
import { checkOver } from '../../shared/api/client.ts';
import type { Request } from '../../shared/api/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ShownMatrix } from '../../shared/figures/matrix-heatmaps.ts';
import type { Projection } from '../../shared/figures/projections.ts';
import type { Scene } from '../../shared/figures/run-figures.ts';
import { displayNames } from '../../shared/languages.ts';
import type { Check, Checks } from '../../shared/runs/checks.ts';
import type { Result } from '../../shared/runs/result.ts';
import { measuresErrors, type Run } from '../../shared/runs/run.ts';
import { nodeHeights } from '../../shared/analysis/trees/dendrogram.ts';
import { cutHeight, defaultCut, entropyPlateaus } from '../../shared/analysis/trees/entropy-cut.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

/** What all the views of one run share, so that a cut or a selection made in one shows in all. */
export interface RunView {
  run: Ref<Run>;
  result: Ref<Result>;
  names: ComputedRef<string[]>;
  /** Names the result that is shown, for further questions about it. */
  request: ComputedRef<Request<'runs.result'>>;
  cut: Ref<number | null>;
  /** One height for each way of cutting the tree, rising. */
  stops: ComputedRef<number[]>;
  /** Labels, so that a selection survives another linkage. */
  selected: Ref<ReadonlySet<string>>;
  select(labels: string[]): void;
  projection: Ref<Projection>;
  matrix: Ref<ShownMatrix>;
  /** Its cut is the highest join under `cut`, so a drag redraws nothing until it passes one. */
  scene: ComputedRef<Scene>;
}

const KEY: InjectionKey<RunView> = Symbol();
export const useRunView = (): RunView => inject(KEY)!;

/** `result` must have a value before any view is shown. */
export function provideRunView(run: Ref<Run>, result: Ref<Result>): RunView {
  const cut = ref<number | null>(null);
  watch(result, ({ tree }) => (cut.value = defaultCut(tree)), { flush: 'sync' });
  const selected = shallowRef<ReadonlySet<string>>(new Set());
  const heights = computed(() => nodeHeights(result.value.tree).sort());
  const level = computed(() => cut.value && heights.value.findLast((height) => height <= cut.value!)!);
  const view: RunView = {
    run,
    result,
    cut,
    selected,
    select: (labels) => void (selected.value = new Set(labels)),
    projection: ref('equalEarth'),
    matrix: ref(measuresErrors(run.value.method) ? 'errors' : 'distances'),
    names: computed(() => displayNames(run.value.languages)),
    request: computed(() => ({
      run: run.value.run,
      ...result.value.view,
      distance: result.value.view.distance ?? undefined,
    })),
    stops: computed(() => entropyPlateaus(result.value.tree).map(cutHeight)),
    scene: computed(() => ({
      run: run.value,
      result: result.value,
      cut: level.value,
      selected: selected.value,
    })),
  };
  provide(KEY, view);
  return view;
}

/** A check of the run that is shown, or why there is none. `also` is anything else that it depends on. */
export function useCheck<Name extends Check>(
  check: Name,
  also = (): unknown => null,
): Readonly<Ref<{ value?: Checks[Name]; problem?: string } | undefined>> {
  const { request } = useRunView();
  return useQuery(
    () =>
      checkOver(api, request.value, check).then(
        (value) => ({ value }),
        (error) => ({ problem: messageOf(error) }),
      ),
    () => JSON.stringify([request.value, also()]),
  );
}
