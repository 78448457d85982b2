import { computed, shallowRef, type Ref } from 'vue';
import type { Preview } from '../../shared/api/figures.ts';
import { POINTS_PER_MM } from '../../shared/figures/style.ts';
import type { Point } from '../../shared/analysis/split-networks/equal-angle.ts';
import type { Design, Panel } from '../../shared/figures/print/design.ts';
import type { LabelHandle } from '../../shared/figures/print/label-edits.ts';

type Edits = Panel['labelEdits'];
type Named = Pick<LabelHandle, 'id' | 'name'>;

/** A label of the figure. */
export interface ChosenLabel extends Named {
  panel: number;
}

/** One press of an arrow, in points. */
export const STEP = 1;
export const ARROWS: Record<string, Point> = { Left: [-1, 0], Up: [0, -1], Down: [0, 1], Right: [1, 0] };

export const editOf = (edits: Edits, { id }: Named): Edits[number] | undefined =>
  edits.find((edit) => edit.id === id);

/** A label that is neither moved nor hidden has no edit. */
export function withEdit(edits: Edits, label: Named, change: Partial<Edits[number]>): Edits {
  const old = editOf(edits, label);
  const edit = { ...old, id: label.id, name: label.name, ...change };
  const all = old ? edits.map((one) => (one === old ? edit : one)) : [...edits, edit];
  return all.filter(({ hidden, offset }) => hidden || offset);
}

/** How far a label has been moved since its proof was drawn, in points. */
export function shiftOf(edits: Edits, handle: LabelHandle, fontSize: number): Point {
  const offset = editOf(edits, handle)?.offset ?? handle.offset;
  return offset.map((ems, axis) => (ems - handle.offset[axis]) * fontSize) as Point;
}

/** Moves a label by so many points, but not off a `page` of this width and height. */
function withMove(edits: Edits, handle: LabelHandle, by: Point, fontSize: number, page: Point): Edits {
  const { left, top, width, height } = handle.box;
  const [cos, sin] = [Math.abs(Math.cos(handle.angle)), Math.abs(Math.sin(handle.angle))];
  const middle = [left + width / 2, top + height / 2];
  const reach = [width * cos + height * sin, width * sin + height * cos].map((side) => side / 2 + 1);
  const offset = shiftOf(edits, handle, fontSize).map((shift, axis) => {
    const to = Math.max(reach[axis], Math.min(page[axis] - reach[axis], middle[axis] + shift + by[axis]));
    return Number((handle.offset[axis] + (to - middle[axis]) / fontSize).toFixed(4));
  }) as Point;
  return withEdit(edits, handle, { offset });
}

export const pageOf = ({ widthMm, heightMm }: Preview): Point => [
  widthMm * POINTS_PER_MM,
  heightMm * POINTS_PER_MM,
];

interface LabelEditing {
  label: Readonly<Ref<ChosenLabel | undefined>>;
  chooseLabel(label: Named): void;
  moveLabel(by: Point): void;
  pressOnLabel(event: KeyboardEvent): void;
}

/** The chosen label of the panel at `place`, and what can be done to it. `save` takes that panel's new edits. */
export function useLabelEditing(
  design: Readonly<Ref<Design>>,
  place: Readonly<Ref<number>>,
  proof: () => Preview | undefined,
  save: (edits: Edits) => void,
): LabelEditing {
  const picked = shallowRef<ChosenLabel>();
  const label = computed(() => (picked.value?.panel === place.value ? picked.value : undefined));
  const edits = (): Edits => design.value.panels[place.value].labelEdits;

  function moveLabel(by: Point): void {
    const handle = proof()?.labels[place.value]?.find(({ id }) => id === label.value?.id);
    if (handle) save(withMove(edits(), handle, by, design.value.style.fontSize, pageOf(proof()!)));
  }

  function pressOnLabel(event: KeyboardEvent): void {
    if (!label.value || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = event.key.startsWith('Arrow') && ARROWS[event.key.slice('Arrow'.length)];
    if (way) moveLabel(way.map((part) => part * STEP * (event.shiftKey ? 8 : 1)) as Point);
    else if (['Delete', 'Backspace'].includes(event.key))
      save(withEdit(edits(), label.value, { hidden: true }));
    else if (event.key === 'Escape') picked.value = undefined;
    else return;
    event.preventDefault();
  }

  return {
    label,
    chooseLabel: ({ id, name }) => (picked.value = { id, name, panel: place.value }),
    moveLabel,
    pressOnLabel,
  };
}
