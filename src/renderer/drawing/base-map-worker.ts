import { baseMap } from '../../shared/figures/base-map.ts';
import type { MapView } from '../../shared/figures/map-view.ts';

onmessage = ({ data }: MessageEvent<MapView>) => postMessage(baseMap(data));
