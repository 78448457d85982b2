export const PROJECTION_TITLES = {
  equalEarth: 'Equal Earth',
  naturalEarth: 'Natural Earth',
  azimuthal: 'Azimuthal equal-area',
  mercator: 'Mercator',
};

export type Projection = keyof typeof PROJECTION_TITLES;
