// What the lists of clusters and of clades share.
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import { listSome, matchesQuery, plural } from '../../shared/wording.ts';
import { copyCells } from '../state/clipboard.ts';
import { useRunPage } from './scene.ts';

const PAGE = 100;

interface CladeRows<Clade> {
  query: Ref<string>;
  /** Those with a member that the query finds. */
  shown: ComputedRef<Clade[]>;
  /** As many of those as are drawn. */
  listed: ComputedRef<Clade[]>;
  listMore(): void;
  /** Some members by name, beginning with those that the query finds. */
  describe(clade: Clade, most: number): string;
  isSelected(clade: Clade): boolean;
  toggle(clade: Clade): void;
  /** Those that are shown, with all their members, as cells for a spreadsheet. */
  copy(noun: string, columns: Record<string, (clade: Clade) => string | undefined>): void;
}

/** Members are labels. */
export function useCladeRows<Clade extends { members: string[] }>(clades: Ref<Clade[]>): CladeRows<Clade> {
  const { run, names, selected, select } = useRunPage();
  const nameOf = computed(
    () => new Map(run.value.languages.map(({ label }, row) => [label, names.value[row]])),
  );
  const named = (labels: string[]): string[] => labels.map((label) => nameOf.value.get(label)!);
  const query = ref('');
  const found = computed(
    () =>
      new Set(
        [...nameOf.value].flatMap(([label, name]) =>
          matchesQuery(`${name} ${label}`, query.value) ? label : [],
        ),
      ),
  );
  const isFound = (label: string): boolean => found.value.has(label);
  const shown = computed(() => clades.value.filter(({ members }) => members.some(isFound)));
  const room = ref(PAGE);
  watch(query, () => (room.value = PAGE));
  const isSelected = ({ members }: Clade): boolean =>
    selected.value.size === members.length && members.every((label) => selected.value.has(label));
  return {
    query,
    shown,
    listed: computed(() => shown.value.slice(0, room.value)),
    listMore: () => void (room.value += PAGE),
    isSelected,
    toggle: (clade) => select(isSelected(clade) ? [] : clade.members),
    describe: ({ members }, most) =>
      listSome(named([...members.filter(isFound), ...members.filter((label) => !isFound(label))]), most),
    copy(noun, columns) {
      const rows = shown.value.map((clade) => [
        ...Object.values(columns).map((cell) => cell(clade) ?? ''),
        String(clade.members.length),
        named(clade.members).join('; '),
      ]);
      copyCells([[...Object.keys(columns), 'Languages', 'Members'], ...rows], plural(rows.length, noun));
    },
  };
}
