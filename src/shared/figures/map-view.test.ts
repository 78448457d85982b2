import { expect, test } from 'vitest';
import { projectionOf } from './map-view.ts';

const box = { left: 0, top: 0, width: 500, height: 375 };

test.each([1, -1])('a map of places that lie side by side shows no paper past the pole (%i)', (side) => {
  const places = [
    [-9, 39 * side],
    [25, 65 * side],
    [77, 40 * side],
  ];
  const projection = projectionOf({ name: 'equalEarth', places, box });
  const [north, south] = [90, -90].map((pole) => projection([30, pole])[1]);
  expect(north).toBeLessThan(0.01);
  expect(south).toBeGreaterThan(box.height - 0.01);
  for (const place of places) expect(Math.abs(projection(place)[1] - 187.5)).toBeLessThan(187.5);
});
