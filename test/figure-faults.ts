// Counts what a reader would find wrong in a figure, from its marks alone and with none of the layout's own geometry.
import { LEADER_WIDTH } from '../src/shared/figures/labels/label-marks.ts';

const numbers = (text) => text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);

/** The straight pieces and the discs of some paths. */
function shapesOf(marks) {
  const [lines, discs] = [[], []];
  for (const { x = 0, y = 0, shape } of marks) {
    for (const piece of shape.pathData.split('M').slice(1)) {
      const [left, middle, radius] = numbers(piece);
      if (piece.includes('a')) discs.push([x + left + radius, y + middle, radius]);
      if (/[a-zHVC]/.test(piece)) continue;
      const points = piece.split('L').map((point) => [x + numbers(point)[0], y + numbers(point)[1]]);
      points.slice(1).forEach((point, k) => lines.push([points[k], point]));
    }
  }
  return { lines, discs };
}

const side = ([a, b], c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const cross = (p, q) => side(p, q[0]) * side(p, q[1]) < 0 && side(q, p[0]) * side(q, p[1]) < 0;
const edgesOf = (corners) => corners.map((corner, k) => [corner, corners[(k + 1) % 4]]);
const holds = (corners, point) => edgesOf(corners).every((edge) => side(edge, point) > 0);
const pierces = (line, corners) =>
  holds(corners, line[0]) || edgesOf(corners).some((edge) => cross(edge, line));
const lengthOf = ([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function gapTo([a, b], [x, y]) {
  const share = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / lengthOf([a, b]) ** 2;
  const along = Math.max(0, Math.min(1, share));
  return Math.hypot(a[0] + along * (b[0] - a[0]) - x, a[1] + along * (b[1] - a[1]) - y);
}

function cornersOf({ x, y, rotation, style }, measure) {
  const [width, half] = [measure(style.text) * style.fontSize, 0.37 * style.fontSize];
  const start = { left: 0, center: -width / 2, right: -width }[style.align];
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [
    [start, -half],
    [start + width, -half],
    [start + width, half],
    [start, half],
  ].map(([along, down]) => [x + along * cos + down * sin, y - along * sin + down * cos]);
}

const pairs = (all, test) =>
  all.reduce((total, a, k) => total + all.slice(0, k).filter((b) => test(a, b)).length, 0);
const meetings = (some, others, test) => some.filter((a) => others.some((b) => test(a, b))).length;

/** Markers must be discs, and `isBranch` tells the paths that no label may lie on. */
export function faultsOf(marks, measure, isBranch = undefined) {
  const paths = marks.filter(({ type }) => type === 'path');
  const leaders = shapesOf(paths.filter(({ style }) => style.lineWidth === LEADER_WIDTH)).lines;
  const { discs } = shapesOf(paths.filter(({ style }) => style.stroke && style.fill !== 'none'));
  const branches = shapesOf(isBranch ? paths.filter(isBranch) : []).lines;
  const texts = marks.filter(({ type }) => type === 'text');
  const all = texts.map((mark) => cornersOf(mark, measure));
  const labels = all.filter((_, k) => texts[k].tag);
  return {
    leaders: leaders.length,
    longestLeader: Math.max(0, ...leaders.map(lengthOf)),
    markers: discs.length,
    faults: {
      crossingLeaders: pairs(leaders, cross),
      leadersThroughLabels: meetings(leaders, all, pierces),
      leadersThroughMarkers: meetings(leaders, discs, (line, disc) => gapTo(line, disc) < disc[2] - 0.1),
      labelsOnLabels: pairs(all, (a, b) => holds(a, b[0]) || edgesOf(a).some((edge) => pierces(edge, b))),
      labelsOnMarkers: meetings(
        labels,
        discs,
        (box, disc) => holds(box, disc) || edgesOf(box).some((edge) => gapTo(edge, disc) < disc[2]),
      ),
      markersOnMarkers: pairs(discs, (a, b) => lengthOf([a, b]) < a[2] + b[2]),
      labelsOnBranches: meetings(labels, branches, (box, line) => pierces(line, box)),
    },
  };
}

export const NO_FAULTS = faultsOf([], () => 0).faults;
