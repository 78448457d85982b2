import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { areaBetween, type Area, type Cell } from '../../shared/editing/area.ts';

export interface Selection {
  /** The cursor and the selection's other corner, as they were set. Each move makes a new pair. */
  corners: Ref<[Cell, Cell]>;
  size: ComputedRef<{ rows: number; columns: number }>;
  /** These stay inside the grid when it shrinks. */
  cursor: ComputedRef<Cell>;
  area: ComputedRef<Area>;
  /** `extend` keeps the other corner. */
  moveTo(cell: Partial<Cell>, extend?: boolean): void;
}

const CORNER = { row: 0, column: 0 };

export function useSelection(measure: () => { rows: number; columns: number }): Selection {
  const size = computed(measure);
  const corners = shallowRef<[Cell, Cell]>([CORNER, CORNER]);
  const inside = ({ row, column }: Cell): Cell => ({
    row: Math.max(0, Math.min(row, size.value.rows - 1)),
    column: Math.max(0, Math.min(column, size.value.columns - 1)),
  });
  const cursor = computed(() => inside(corners.value[0]));
  return {
    corners,
    size,
    cursor,
    area: computed(() => areaBetween(cursor.value, inside(corners.value[1]))),
    moveTo(cell, extend = false) {
      const next = inside({ ...cursor.value, ...cell });
      corners.value = [next, extend ? corners.value[1] : next];
    },
  };
}
