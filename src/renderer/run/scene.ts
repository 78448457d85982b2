import { useSessionStorage } from '@vueuse/core';
import { computed, inject, provide, ref, watch, type ComputedRef, type InjectionKey, type Ref } from 'vue';
import { clustersAt, nodeHeights } from '../../shared/analysis/trees/dendrogram.ts';
import { cutHeight, entropyPlateaus, rankCuts } from '../../shared/analysis/trees/entropy-cut.ts';
import { checkOver } from '../../shared/api/client.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ShownMatrix } from '../../shared/figures/matrix-heatmaps.ts';
import type { Projection } from '../../shared/figures/projections.ts';
import type { Scene } from '../../shared/figures/run-figures.ts';
import { shownGroups, type ShownGroups } from '../../shared/groups/shown.ts';
import { displayNames } from '../../shared/languages.ts';
import type { Check, Checks } from '../../shared/runs/checks.ts';
import { cutOf, type Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { exactly, type ViewChange } from '../../shared/runs/view.ts';
import { measuresErrors } from '../../shared/sources/index.ts';
import { provideSeeking } from '../drawing/seeking.ts';
import { useAnswer } from '../state/answer.ts';
import { api } from '../state/api.ts';
import { showError } from '../state/notices.ts';
import { useColouring, type RunColouring } from './groups/colouring.ts';
import type { ShownResult } from './shown-result.ts';

/** What all the tabs of one run share, so that a cut or a selection made in one shows in all. */
export interface RunPage extends RunColouring {
  run: Ref<Run>;
  result: Ref<Result>;
  names: ComputedRef<string[]>;
  /** The result with the cut that is shown, for whatever speaks of that. */
  described: ComputedRef<Result>;
  /** Names just what is shown, for exports. */
  request: ComputedRef<ViewChange & { run: string }>;
  /** A height. The run remembers it as a number of clusters. */
  cut: Ref<number | null>;
  /** One height for each way of cutting the tree, rising. */
  stops: ComputedRef<number[]>;
  /** Labels, so that a selection survives another linkage. */
  selected: Ref<ReadonlySet<string>>;
  select(labels: string[]): void;
  /** Also brings them into view. */
  seek(labels: string[]): void;
  /** A choice on this run's page that outlasts a reload. */
  remembered<T>(name: string, usual: T): Ref<T>;
  tab: Ref<string>;
  projection: Ref<Projection>;
  /** The label of the language that the map shows the distances from, if one was chosen. */
  site: Ref<string>;
  matrix: Ref<ShownMatrix>;
  /** What is coloured now, and what clades are called. */
  groups: ComputedRef<ShownGroups>;
  /** Its cut is the highest join under `cut`, so a drag redraws nothing until it passes one. */
  scene: ComputedRef<Scene>;
}

const KEY: InjectionKey<RunPage> = Symbol();
export const useRunPage = (): RunPage => inject(KEY)!;

/** The result must have come before any tab is shown. */
export function provideRunPage(run: Ref<Run>, shown: ShownResult): RunPage {
  const result = shown.result as Ref<Result>;
  const tree = computed(() => result.value.tree);
  const countAt = (height: number): number => clustersAt(tree.value, height).length;
  /** Where the handle was left, between two joins. */
  const dragged = ref<number>();
  const cut = computed({
    get(): number | null {
      const height = cutOf({ tree: tree.value, view: shown.view.value });
      return height !== null && dragged.value !== undefined && countAt(dragged.value) === countAt(height)
        ? dragged.value
        : height;
    },
    set(height): void {
      const [before, count] = [cut.value, countAt(height!)];
      dragged.value = height!;
      if (before !== null && count === countAt(before)) return;
      shown
        .changeView({ cut: count === rankCuts(tree.value)[0]?.clusters ? 'best' : count })
        .catch(showError);
    },
  });
  watch(shown.stale, () => (dragged.value = undefined));
  const heights = computed(() => nodeHeights(tree.value).sort());
  const level = computed(() => cut.value && heights.value.findLast((height) => height <= cut.value!)!);

  const remembered = <T>(name: string, usual: T): Ref<T> =>
    useSessionStorage(`${run.value.run} ${name}`, usual, {
      writeDefaults: false,
      shallow: true,
      flush: 'sync',
    });
  const selection = remembered<string[]>('selection', []);
  const selected = computed<ReadonlySet<string>>({
    get: () => new Set(selection.value),
    set: (labels) => (selection.value = [...labels]),
  });
  const described = computed(() => ({
    ...result.value,
    view: { ...result.value.view, cut: shown.view.value.cut },
  }));
  const { colouring, lineages, known } = useColouring(run);
  const clusters = computed(() =>
    colouring.value.by !== 'cut' || level.value === null ? [] : clustersAt(tree.value, level.value),
  );
  const groups = computed(() =>
    shownGroups(colouring.value, run.value.languages, known.value, clusters.value),
  );
  const page: RunPage = {
    colouring,
    lineages,
    known,
    groups,
    run,
    result,
    described,
    cut,
    selected,
    select: (labels) => void (selected.value = new Set(labels)),
    seek: provideSeeking(selected).seek,
    remembered,
    tab: remembered('tab', 'Tree'),
    projection: remembered<Projection>('projection', 'equalEarth'),
    site: remembered('site', ''),
    matrix: remembered<ShownMatrix>('matrix', measuresErrors(run.value.method) ? 'errors' : 'distances'),
    names: computed(() => displayNames(run.value.languages)),
    request: computed(() => ({ run: run.value.run, ...exactly(described.value.view) })),
    stops: computed(() => entropyPlateaus(tree.value).map(cutHeight)),
    scene: computed(() => ({
      run: run.value,
      result: result.value,
      cut: level.value,
      groups: groups.value,
      selected: selected.value,
    })),
  };
  provide(KEY, page);
  return page;
}

/** A check of the tree that is shown, or why there is none. `also` is anything else that it depends on. */
export function useCheck<Name extends Check>(
  check: Name,
  also = (): unknown => null,
  isWanted = (): boolean => true,
): ComputedRef<{ value?: Checks[Name]; problem?: string } | undefined> {
  const { request } = useRunPage();
  return useAnswer(
    async () =>
      !isWanted()
        ? undefined
        : checkOver(api, request.value, check).then(
            (value) => ({ value }),
            (error) => ({ problem: messageOf(error) }),
          ),
    () => JSON.stringify([request.value.distance, request.value.linkage, also(), isWanted()]),
  );
}
