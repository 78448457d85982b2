import { expect, test } from 'vitest';
import { range } from '../arrays.ts';
import { groupColour, markers } from './markers.ts';
import { DARK, PALETTES } from './themes.ts';

// Machado, Oliveira & Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  'normal sight': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const TO_XYZ = [
  [0.4124, 0.3576, 0.1805],
  [0.2126, 0.7152, 0.0722],
  [0.0193, 0.1192, 0.9505],
];
const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, x, k) => sum + x * vector[k], 0));
const WHITE = times(TO_XYZ, [1, 1, 1]);

function cielab(colour, vision) {
  const linear = [...Buffer.from(colour.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((c) => (c > 0.04045 ? ((c + 0.055) / 1.055) ** 2.4 : c / 12.92));
  const seen = times(vision, linear).map((c) => Math.min(1, Math.max(0, c)));
  const [x, y, z] = times(TO_XYZ, seen)
    .map((c, k) => c / WHITE[k])
    .map((c) => (c > 0.008856 ? Math.cbrt(c) : 7.787 * c + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const THEMES = { ...PALETTES, dark: DARK };
const COLOURED = Object.entries(THEMES).filter(([, theme]) => !theme.monochrome);

function apart(one, other, vision) {
  const [a, b] = [one, other].map((colour) => cielab(colour, VISIONS[vision]));
  return Math.hypot(...a.map((c, k) => c - b[k]));
}
const pairs = (count) => range(count).flatMap((i) => range(i).map((j) => [i, j]));
const marker = (theme, group) => markers(theme, [{ at: [0, 0], radius: 3, group }]);

/** What is left of a marker without its colour. */
const form = (theme, group) =>
  JSON.stringify(marker(theme, group).map(({ shape, style }) => [shape, style.fill === theme.paper]));

test.each(Object.keys(VISIONS))('with %s, any two colours of a palette are well apart', (vision) => {
  for (const [name, { palette }] of Object.entries(THEMES))
    for (const [i, j] of pairs(palette.length))
      expect(apart(palette[i], palette[j], vision), `${name}: ${i} and ${j}`).toBeGreaterThan(10);
});

test.each(Object.keys(VISIONS))(
  'with %s, any two of 48 groups differ well in colour, or in form',
  (vision) => {
    for (const [name, theme] of COLOURED) {
      const alike = pairs(48).filter(
        ([i, j]) =>
          form(theme, i) === form(theme, j) &&
          apart(groupColour(theme, i), groupColour(theme, j), vision) < 10,
      );
      expect(alike, name).toEqual([]);
    }
  },
);

test('the lines of 36 groups differ by colour alone, and stand out from the paper', () => {
  for (const [name, theme] of COLOURED) {
    const colours = range(36).map((group) => groupColour(theme, group));
    const least = (vision) => Math.min(...pairs(36).map(([i, j]) => apart(colours[i], colours[j], vision)));
    for (const vision of Object.keys(VISIONS)) expect(least(vision), name).toBeGreaterThan(4.5);
    expect(least('normal sight'), name).toBeGreaterThan(10);
    for (const colour of colours) expect(apart(colour, theme.paper, 'normal sight')).toBeGreaterThan(25);
  }
});

test('no marker comes twice among 84 groups in grey, or 2,500 in colour', () => {
  for (const [name, theme] of Object.entries(THEMES)) {
    const groups = [undefined, ...range(theme.monochrome ? 84 : 2500)];
    expect(new Set(groups.map((group) => JSON.stringify(marker(theme, group)))).size, name).toBe(
      groups.length,
    );
  }
});
