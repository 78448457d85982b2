// Zooming and panning, for every figure that allows it.
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Point } from '../../shared/analysis/split-networks/equal-angle.ts';
import {
  confined,
  middleOf,
  pannedBy,
  scaledBy,
  WHOLE,
  type Zoom,
  type Zooming,
} from '../../shared/figures/screen/zoom.ts';
import { ZOOM } from './screen-style.ts';

/** After so long without a movement, the figure is drawn for where it is. */
const REST_MILLISECONDS = 120;
/** A press that moves less is a click. */
const LEAST_DRAG_PIXELS = 4;
const STEPS: Record<string, number> = { '+': 2, '=': 2, '-': 1 / 2 };
const ARROWS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface Camera {
  zoom: ShallowRef<Zoom>;
  /** Where the zoom last came to rest. */
  resting: ShallowRef<Zoom>;
  isDragged: Ref<boolean>;
  jumpTo(zoom: Zoom): void;
  scaleBy(factor: number): void;
}

export function pointOn(element: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [(clientX - left) / ZOOM, (clientY - top) / ZOOM];
}

export function useCamera(
  surface: Readonly<Ref<HTMLElement | null>>,
  zooming: Readonly<Ref<Zooming | undefined>>,
): Camera {
  const [zoom, resting] = [shallowRef(WHOLE), shallowRef(WHOLE)];
  const rest = useTimeoutFn(() => (resting.value = zoom.value), REST_MILLISECONDS, { immediate: false });

  /** Whether it moved. */
  function moveTo(next: Zoom): boolean {
    const { scale, x, y } = zoom.value;
    if (Math.abs(next.scale / scale - 1) + Math.abs(next.x - x) + Math.abs(next.y - y) < 1e-9) return false;
    zoom.value = next;
    rest.start();
    return true;
  }
  const jumpTo = (next: Zoom): void => void (moveTo(next) && (resting.value = next));
  const panBy = (by: Point): boolean => moveTo(pannedBy(zooming.value!, zoom.value, by));
  const scaleBy = (factor: number): void =>
    void moveTo(scaledBy(zooming.value!, zoom.value, factor, middleOf(zooming.value!.area)));
  watch(zooming, (now) => now && jumpTo(confined(now, zoom.value)), { flush: 'post' });

  // The plain wheel is the page's. Only a zoomed tree that has the focus takes it, as a list would. A pinch comes with Ctrl.
  function turn(event: WheelEvent): void {
    if (!zooming.value) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const factor = Math.exp(-Math.max(-40, Math.min(40, pixels)) / 100);
      moveTo(scaledBy(zooming.value, zoom.value, factor, pointOn(surface.value!, event)));
    } else if (
      zooming.value.upright &&
      document.activeElement === surface.value &&
      panBy([0, -pixels / ZOOM])
    )
      event.preventDefault();
  }
  useEventListener(surface, 'wheel', turn, { passive: false });

  const isDragged = shallowRef(false);
  let held: Point | undefined;
  useEventListener(surface, 'pointerdown', (event) => {
    isDragged.value = false;
    held = zooming.value && event.button === 0 ? [event.clientX, event.clientY] : undefined;
  });
  useEventListener(surface, 'pointermove', ({ clientX, clientY, buttons, pointerId }) => {
    if (!held || !buttons) return;
    const [right, down] = [clientX - held[0], clientY - held[1]];
    if (!isDragged.value && Math.hypot(right, down) < LEAST_DRAG_PIXELS) return;
    if (panBy([right / ZOOM, down / ZOOM]) && !isDragged.value) {
      isDragged.value = true;
      surface.value!.setPointerCapture(pointerId);
    }
    held = [clientX, clientY];
  });
  // The click that ends a drag comes first, and sees that it was one.
  useEventListener(['pointerup', 'pointercancel'], () => {
    held = undefined;
    if (isDragged.value) setTimeout(() => (isDragged.value = false));
  });

  useEventListener(surface, 'keydown', (event) => {
    if (!zooming.value) return;
    const { key } = event;
    const { width, height } = zooming.value.area;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && key in ARROWS) panBy([(ARROWS[key][0] * width) / 5, (ARROWS[key][1] * height) / 5]);
    else if (!isCommand && key in STEPS) scaleBy(STEPS[key]);
    else if (!isCommand && key === '0') jumpTo(WHOLE);
    else return;
    event.preventDefault();
  });

  return { zoom, resting, isDragged, jumpTo, scaleBy };
}
