// Projecting the coasts takes long enough to be felt.
import type { BaseMap } from '../../shared/figures/base-map.ts';
import type { MapView } from '../../shared/figures/map-view.ts';
import BaseMapWorker from './base-map-worker.ts?worker';
import { answeredBy } from './worker-answers.ts';

const ask = answeredBy<MapView, BaseMap>(new BaseMapWorker());

export const baseMapOf = (view: MapView): BaseMap | undefined => ask(JSON.stringify(view), view);
