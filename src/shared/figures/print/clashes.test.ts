import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { text } from '../marks.ts';
import { DEFAULT_STYLE } from '../style.ts';
import { findClashes } from './clashes.ts';

const style = { ...DEFAULT_STYLE, fontSize: 10, measure: (line) => line.length / 2 };
const page = { left: 0, top: 0, width: 100, height: 100 };

/** Whether a point is in a label, by turning the point back. `grow` allows for the sampling. */
function covers({ x, y, angle }, [atX, atY], grow) {
  const along = (atX - x) * Math.cos(angle) - (atY - y) * Math.sin(angle);
  const down = (atX - x) * Math.sin(angle) + (atY - y) * Math.cos(angle);
  return along > -grow && along < 20 + grow && Math.abs(down) < 4.9 + grow;
}

test('slanted labels clash just when they share a point', async () => {
  const label = fc.record({
    x: fc.integer({ min: 30, max: 70 }),
    y: fc.integer({ min: 30, max: 70 }),
    angle: fc.nat(35).map((k) => k / 5.7),
  });
  const grid = Array.from({ length: 10_000 }, (_, k) => [k % 100, Math.floor(k / 100)]);
  await fc.assert(
    fc.property(label, label, (a, b) => {
      const marks = [a, b].map(({ x, y, angle }) => text(style, x, y, 'abcd', { rotation: angle }));
      const clash = findClashes(marks, page, style.measure).overlapping.length > 0;
      expect(grid.some((point) => [a, b].every((one) => covers(one, point, clash ? 1 : -0.01)))).toBe(clash);
    }),
  );
});

test('a label over the edge is clipped, whichever way it is aligned', () => {
  const marks = [
    text(style, 85, 10, 'left'),
    text(style, 85, 30, 'fine', { align: 'right' }),
    text(style, 5, 50, 'both', { align: 'center' }),
  ];
  expect(findClashes(marks, page, style.measure)).toEqual({ clipped: ['left', 'both'], overlapping: [] });
});
