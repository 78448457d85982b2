import { range } from '../arrays.ts';
import type { Theme } from './themes.ts';

type Triple = number[];
const times = (matrix: Triple[], [a, b, c]: Triple): Triple =>
  matrix.map(([x, y, z]) => x * a + y * b + z * c);

/** Normal sight, then protanopia, deuteranopia and tritanopia on linear RGB (Machado, Oliveira & Fernandes 2009). */
// prettier-ignore
const VISIONS = [
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
/** Ottosson's Oklab, in which equal steps look equally large. */
// prettier-ignore
const [TO_CONES, TO_OKLAB] = [
  [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]],
  [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
];

/** A colour in Oklab, under each vision. */
function seen(colour: string): Triple[] {
  const linear = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92));
  return VISIONS.map((vision) => {
    const shown = times(vision, linear).map((value) => Math.min(1, Math.max(0, value)));
    return times(TO_OKLAB, times(TO_CONES, shown).map(Math.cbrt));
  });
}

/** Squared, for the reader who sees the least of it. Colour-blind readers have fewer colours to share out, so less must do. */
function gap(one: Triple[], other: Triple[]): number {
  let least = Infinity;
  for (let vision = 0; vision < one.length; vision++) {
    const [a, b] = [one[vision], other[vision]];
    least = Math.min(
      least,
      (vision ? 3 : 1) * ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2),
    );
  }
  return least;
}

/** No more can be told apart at all. It is prime, so that colours and markers come round together only after thousands of groups. */
const MOST_COLOURS = 101;
const made = new WeakMap<Theme, string[]>();

/**
 * Colours to follow the palette's, each as far as can be from all before them (Glasbey et al. 2007).
 * None is grey, garish, or too near the paper for a thin line.
 */
export function moreColours(theme: Theme): string[] {
  if (made.has(theme)) return made.get(theme)!;
  const [darkest, lightest] = seen(theme.paper)[0][0] > 0.5 ? [0.36, 0.8] : [0.54, 0.92];
  const taken = [...theme.palette, theme.ink, theme.muted].map(seen);
  const candidates = range(16 ** 3).flatMap((code) => {
    const colour = `#${code.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`;
    const looks = seen(colour);
    const [lightness, chroma] = [looks[0][0], Math.hypot(looks[0][1], looks[0][2])];
    return lightness < darkest || lightness > lightest || chroma < 0.07 || chroma > 0.2
      ? []
      : { colour, looks, room: Math.min(...taken.map((other) => gap(looks, other))) };
  });
  const colours: string[] = [];
  while (colours.length < MOST_COLOURS) {
    const next = candidates.reduce((best, one) => (one.room > best.room ? one : best));
    colours.push(next.colour);
    for (const one of candidates) one.room = Math.min(one.room, gap(one.looks, next.looks));
  }
  made.set(theme, colours);
  return colours;
}
