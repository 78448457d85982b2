import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceMatrix } from '../analysis/matrices/matrix.ts';
import { classicalScaling } from '../analysis/matrices/mds.ts';
import { areasAround } from './map-areas.ts';
import { distanceColours, scalingColours } from './map-colours.ts';
import { dialectMap } from './map-dialects.ts';
import { DEFAULT_STYLE } from './style.ts';
import { PRINT } from './themes.ts';

const gap = (a, b) => Math.hypot(...a.map((value, k) => value - b[k]));
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

// The corners of a box of 6 by 4 by 2, and a twin of the first.
const corners = [0, 1, 2, 3, 4, 5, 6, 7, 0].map((k) => [6 * (k & 1), 2 * (k & 2), (k & 4) / 2]);
const labels = [...'abcdefghi'];
const distances = distanceMatrix(labels, (i, j) => gap(corners[i], corners[j]));

test('three axes of MDS recover a solid, and each of them changes the colour', () => {
  const scaling = classicalScaling(distances);
  const points = scaling.points.map((point, row) => [...point, scaling.third.values[row]]);
  points.forEach((point, row) => expect(gap(point, points[0])).toBeCloseTo(gap(corners[row], corners[0]), 8));

  const { colourOf } = scalingColours(scaling).over([...labels.keys()], PRINT);
  const [wide, deep, high, twin] = [1, 2, 4, 8].map((row) =>
    gap(channels(colourOf(row)), channels(colourOf(0))),
  );
  expect(twin).toBe(0);
  expect(high).toBeGreaterThan(15);
  expect(Math.min(wide, deep)).toBeGreaterThan(high);
});

test('no corner of an area is nearer to another site, or off the map', async () => {
  const site = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }));
  await fc.assert(
    fc.property(fc.array(site, { minLength: 1, maxLength: 30 }), (sites) => {
      const { areas } = areasAround([...sites, sites[0]], { left: 0, top: 0, width: 100, height: 100 });
      expect(areas.at(-1).length).toBeGreaterThan(2);
      sites.forEach((own, k) => {
        const isOwn = (corner) => sites.every((other) => gap(corner, own) < gap(corner, other) + 0.01);
        expect(areas[k].length).toBeGreaterThan(2);
        expect(areas[k].every(isOwn)).toBe(true);
        expect(areas[k].flat().every((value) => Math.abs(value - 50) < 50.001)).toBe(true);
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('sites a kilometre apart fill the map, true to shape, with a scale bar and no coarse coast', () => {
  // At 60° north a degree is 111.2 km high, and half as wide.
  const places = labels.map((_, k) => [10 + (k % 3) / 55.6, 60 + Math.floor(k / 3) / 111.2]);
  const figure = dialectMap(
    { places, projection: 'equalEarth', colouring: distanceColours(distances, 0, 'a'), key: true },
    { labels, names: labels },
    { ...DEFAULT_STYLE, measure: (text) => text.length / 2 },
    () => expect.unreachable(),
  );
  const stops = figure.stops();
  const [a, b, d] = [...'abd'].map((label) => stops.find((at) => figure.hit(...at).members[0] === label));
  expect(gap(a, b)).toBeGreaterThan(figure.plot.height / 3);
  expect(gap(a, b) / gap(a, d)).toBeCloseTo(1, 2);
  expect(figure.hit(...b).lines).toEqual(['b', '6 from a']);

  const bar = figure.marks.findIndex(({ style }) => style.text === '500 m');
  const [from, , , , to] = figure.marks[bar - 1].shape.pathData.match(/[\d.]+/g);
  expect((to - from) / gap(a, b)).toBeCloseTo(0.5, 2);
});
