import { group } from 'd3-array';
import { computed, type ComputedRef } from 'vue';
import type { Comparand } from '../../shared/api/comparisons.ts';
import { exactly } from '../../shared/runs/view.ts';
import { runTitles } from '../figures/runs.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

export interface Other {
  key: string;
  title: string;
  comparand: Comparand;
}

export const isRun = (other: Comparand): other is Extract<Comparand, { run: string }> =>
  typeof other === 'object' && 'run' in other;

export const keyOfOther = (other: Comparand): string =>
  typeof other === 'string' ? other : 'run' in other ? other.run : 'tree' in other ? other.tree : '';

/** `listed`, with those that a figure names as it names them: under their saved view, and even once they are deleted. */
export function withNamed(listed: Other[], named: Comparand[]): Other[] {
  const all = new Map(listed.map((other) => [other.key, other]));
  for (const comparand of named) {
    const key = keyOfOther(comparand);
    const gone = comparand === 'glottolog' ? 'Glottolog' : `a deleted ${isRun(comparand) ? 'run' : 'tree'}`;
    all.set(key, { key, title: all.get(key)?.title ?? gone, comparand });
  }
  return [...all.values()];
}

/** All that a run can be set against: Glottolog, the finished runs with a tree but for `run` itself, and the imported trees. */
export function useOthers(run?: string, changes?: () => unknown): ComputedRef<Other[] | undefined> {
  const runs = useQuery(() => api('runs.list'), changes);
  const trees = useQuery(() => api('trees.list'), changes);
  const glottolog = useQuery(() => api('glottolog.size'), changes);
  return computed(() => {
    if (!runs.value || !trees.value || glottolog.value === undefined) return undefined;
    const finished = runs.value.filter(
      (other) => other.status === 'finished' && other.view && other.run !== run,
    );
    const namesakes = group(finished, ({ name }) => name);
    const dated = runTitles(finished);
    const all: [string, Comparand][] = [
      ...finished.map(({ run, name, view }): [string, Comparand] => [
        namesakes.get(name)!.length > 1 ? dated[run] : name,
        { run, ...exactly(view!) },
      ]),
      ...trees.value.map(({ id, name }): [string, Comparand] => [name, { tree: id }]),
    ];
    if (glottolog.value) all.unshift(['Glottolog', 'glottolog']);
    return all.map(([title, comparand]) => ({ key: keyOfOther(comparand), title, comparand }));
  });
}
