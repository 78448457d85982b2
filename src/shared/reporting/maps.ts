import type { Scaling } from '../analysis/matrices/mds.ts';
import { describeShares } from '../figures/scaling-plot.ts';

export const OUTLINES = 'Any outlines are from Natural Earth.';

const AREAS = 'Each area is the ground nearest to one site.';

export const describeScalingMap = (scaling: Scaling, isGrey = false): string =>
  isGrey
    ? `${AREAS} Its shade is the site's place on the first axis of classical multidimensional scaling (MDS).`
    : `${AREAS} Its colour is the site's place on three axes of classical multidimensional scaling (MDS), so similar colours mean similar varieties. ${describeShares(scaling, 3)}`;

export const describeDistanceMap = (site: string): string =>
  `${AREAS} The darker it is, the closer its variety is to ${site}, which is left white and ringed.`;
