// Projecting the coasts takes long enough to be felt.
import type { BaseMap } from '../../shared/figures/base-map.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import type { Cast } from '../../shared/figures/language-points.ts';
import type { BaseOf, MapPlaces } from '../../shared/figures/map-frame.ts';
import type { MapView } from '../../shared/figures/map-view.ts';
import { mapZooming } from '../../shared/figures/screen/map-zooming.ts';
import BaseMapWorker from './base-map-worker.ts?worker';
import { answeredBy } from './worker-answers.ts';

const ask = answeredBy<MapView, BaseMap>(new BaseMapWorker());

class NotYet extends Error {}

/**
 * A map of `content` that can be zoomed. It is nothing until the land has come, so that the map before it stays up
 * and no labels are placed in vain.
 */
export function screenMap(
  content: MapPlaces,
  cast: Cast,
  draw: (baseOf: BaseOf) => Figure | undefined,
): Figure | undefined {
  try {
    const map = draw((view) => {
      const base = ask(JSON.stringify(view), view);
      if (!base) throw new NotYet();
      return base;
    });
    return map && { ...map, zooming: mapZooming(content, cast, map.plot) };
  } catch (error) {
    if (error instanceof NotYet) return undefined;
    throw error;
  }
}
