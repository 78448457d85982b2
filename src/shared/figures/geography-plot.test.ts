import { expect, test } from 'vitest';
import { distanceDecay } from '../analysis/matrices/distance-decay.ts';
import { distanceMatrix } from '../analysis/matrices/matrix.ts';
import { decayKey } from '../reporting/evidence.ts';
import { geographyPlot } from './geography-plot.ts';
import { DEFAULT_STYLE } from './style.ts';
import { PALETTES } from './themes.ts';

function plotOf(families) {
  const labels = families.map((_, row) => `l${row}`);
  const decay = distanceDecay(
    distanceMatrix(labels, (i, j) => Math.sqrt(Math.abs(i - j))),
    families.map((family, row) => ({ family, latitude: 40, longitude: row ** 2 })),
    [],
    1,
  );
  const style = { ...DEFAULT_STYLE, width: 500, theme: PALETTES.tol, measure: (text) => 4 * text.length };
  const { marks } = geographyPlot(decay, { labels, names: labels }, 'Distance', style);
  const count = (colour) =>
    marks
      .filter(({ type, style }) => type === 'path' && style.fill === colour)
      .flatMap(({ shape }) => shape.pathData.match(/M/g) ?? []).length;
  return { grey: count('#a9aeb5'), rings: count(style.theme.paper), key: decayKey(decay) };
}

test('only the pairs between families are grey, and the key speaks of no line that is not there', () => {
  expect(plotOf([...'AAAABBB'])).toEqual({ grey: 4 * 3, rings: 3, key: expect.stringContaining('dashed') });
  expect(plotOf([...'AAAA'])).toEqual({ grey: 0, rings: 0, key: expect.not.stringContaining('dashed') });
});
