import { geoDistance } from 'd3-geo';
import type { LanguageFacts } from '../../languages.ts';
import { mantel, type MantelTest } from './mantel.ts';
import { distanceMatrix, submatrix, type DistanceMatrix } from './matrix.ts';

/** Longitude, then latitude. */
export type Place = [number, number];

export const placeOf = ({
  latitude,
  longitude,
}: Pick<LanguageFacts, 'latitude' | 'longitude'>): Place | null =>
  latitude === null || longitude === null ? null : [longitude, latitude];

const EARTH_RADIUS = 6371;

/** Great-circle distances. */
export const kilometres = (labels: string[], places: Place[]): DistanceMatrix =>
  distanceMatrix(labels, (i, j) => EARTH_RADIUS * geoDistance(places[i], places[j]));

/** The tests against geography run unasked, and 999 shuffles of 4,000 languages would hold up every other tab for half a minute. */
export const geographicPermutations = (languages: number): number => (languages > 1000 ? 99 : 999);

/** The distances against great-circle distance, among the languages that have a place. */
export function geographicMantel(
  distances: DistanceMatrix,
  places: (Place | null)[],
  seed: number,
): MantelTest | null {
  const rows = places.flatMap((place, row) => (place ? row : []));
  if (rows.length < 3) return null;
  const placed = submatrix(distances, rows);
  return mantel(
    placed,
    kilometres(
      placed.labels,
      rows.map((row) => places[row]!),
    ),
    seed,
    geographicPermutations(rows.length),
  );
}
