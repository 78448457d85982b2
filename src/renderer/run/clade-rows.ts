// What the lists of clusters and of clades share.
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import { describeFamilies } from '../../shared/reporting/families.ts';
import { listSome, matchesQuery, plural } from '../../shared/wording.ts';
import { copyCells } from '../state/clipboard.ts';
import { useRunPage } from './scene.ts';

const PAGE = 100;

interface CladeRows<Clade> {
  query: Ref<string>;
  /** Those with a title or a member that the query finds. */
  shown: ComputedRef<Clade[]>;
  /** As many of those as are drawn. */
  listed: ComputedRef<Clade[]>;
  listMore(): void;
  /** Its name or its families, and some members, beginning with those that the query finds. */
  describe(clade: Clade, most: number): { title: string | undefined; members: string };
  isSelected(clade: Clade): boolean;
  toggle(clade: Clade): void;
  /** Those that are shown, with all their members, as cells for a spreadsheet. */
  copy(noun: string, columns: Record<string, (clade: Clade) => string | undefined>): void;
}

/** Members are labels. */
export function useCladeRows<Clade extends { members: string[] }>(clades: Ref<Clade[]>): CladeRows<Clade> {
  const { run, names, groups, colouring, known, selected, select } = useRunPage();
  const rowOf = computed(() => new Map(run.value.languages.map(({ label }, row) => [label, row])));
  const rowsOf = (labels: string[]): number[] => labels.map((label) => rowOf.value.get(label)!);
  const named = (labels: string[]): string[] => rowsOf(labels).map((row) => names.value[row]);
  const families = computed(
    () => new Map(known.value.families.flatMap(({ name, rows }) => rows.map((row) => [row, name]))),
  );
  function titleOf({ members }: Clade): string | undefined {
    const rows = rowsOf(members);
    return (
      groups.value.nameOf(rows) ??
      (colouring.value.knownNames ? describeFamilies(rows.map((row) => families.value.get(row))) : undefined)
    );
  }
  const query = ref('');
  const found = computed(
    () =>
      new Set(
        [...rowOf.value].flatMap(([label, row]) =>
          matchesQuery(`${names.value[row]} ${label}`, query.value) ? label : [],
        ),
      ),
  );
  const isFound = (label: string): boolean => found.value.has(label);
  const shown = computed(() =>
    clades.value.filter(
      (clade) => clade.members.some(isFound) || matchesQuery(titleOf(clade) ?? '', query.value),
    ),
  );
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
    describe(clade, most) {
      const inTurn = [...clade.members.filter(isFound), ...clade.members.filter((label) => !isFound(label))];
      return { title: titleOf(clade), members: listSome(named(inTurn), most) };
    },
    copy(noun, columns) {
      const rows = shown.value.map((clade) => [
        ...Object.values(columns).map((cell) => cell(clade) ?? ''),
        titleOf(clade) ?? '',
        String(clade.members.length),
        named(clade.members).join('; '),
      ]);
      copyCells(
        [[...Object.keys(columns), 'Group', 'Languages', 'Members'], ...rows],
        plural(rows.length, noun),
      );
    },
  };
}
