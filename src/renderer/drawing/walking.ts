// Going to a language in a figure: by the arrow keys, or because it was sought.
import type { Ref } from 'vue';
import type { Point } from '../../shared/analysis/split-networks/equal-angle.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import { centredOn, fittedTo, isInside, zoomed, type Site } from '../../shared/figures/screen/zoom.ts';
import type { Camera } from './camera.ts';
import { ZOOM } from './screen-style.ts';

interface Walking {
  /** The site so many after the last one, brought into view, with the point where it is now drawn. */
  step(by: number): Site | undefined;
  /** Zooms to these languages. Gives the point of the first, if the figure has any. */
  fitTo(labels: ReadonlySet<string>): Point | undefined;
  /** Pans to them if they are out of view. */
  keepInView(labels: ReadonlySet<string>): void;
  scrollPageTo(at: Point): void;
}

export function useWalking(
  surface: Readonly<Ref<HTMLElement | null>>,
  figure: Readonly<Ref<Figure | undefined>>,
  { zoom, jumpTo }: Camera,
): Walking {
  function sites(): Site[] {
    const { zooming, stops, hit } = figure.value ?? {};
    return (
      zooming?.sites() ?? (stops?.() ?? []).map((at) => ({ members: [], lines: [], ...hit!(...at), at }))
    );
  }
  const among = (labels: ReadonlySet<string>) => (site: Site) => site.members.some((one) => labels.has(one));
  const drawnAt = (at: Point): Point =>
    figure.value!.zooming ? zoomed(figure.value!.zooming, zoom.value, at) : at;

  function panTo({ at }: Site): void {
    const { zooming } = figure.value!;
    if (zooming && !isInside(zooming.area, drawnAt(at))) jumpTo(centredOn(zooming, at, zoom.value.scale));
  }

  function scrollPageTo([, y]: Point): void {
    const onScreen = surface.value!.getBoundingClientRect().top + y * ZOOM;
    if (onScreen < 40 || onScreen > innerHeight - 80)
      surface.value!.closest('main')!.scrollBy(0, onScreen - innerHeight / 2);
  }

  let last = -1;
  return {
    scrollPageTo,
    step(by) {
      const all = sites();
      if (all.length === 0) return undefined;
      last = Math.max(0, Math.min(all.length - 1, last + by));
      panTo(all[last]);
      return { ...all[last], at: drawnAt(all[last].at) };
    },
    fitTo(labels) {
      const all = sites();
      const found = all.filter(among(labels));
      if (found.length === 0) return undefined;
      last = all.indexOf(found[0]);
      if (figure.value!.zooming) jumpTo(fittedTo(figure.value!.zooming, found));
      return drawnAt(found[0].at);
    },
    keepInView(labels) {
      const found = sites().find(among(labels));
      if (found) panTo(found);
    },
  };
}
