import { displayNames } from '../languages.ts';
import { placeOf } from '../matrices/geography.ts';
import { distanceTitle } from '../runs/describe.ts';
import { rootedTree, type Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import { supportLabels } from '../runs/support.ts';
import { clustersAt } from '../trees/dendrogram.ts';
import { dendrogram } from './dendrogram.ts';
import type { Figure } from './figure.ts';
import type { Cast } from './language-points.ts';
import type { MapData } from './map.ts';
import { phylogram } from './phylogram.ts';
import { clusterColour, type FigureStyle } from './style.ts';

/** A run as the user is looking at it. The screen and the export draw from the same. */
export interface Scene {
  run: Run;
  result: Result;
  cut: number | null;
  selected?: ReadonlySet<string>;
}

const clustersOf = ({ result, cut }: Scene): number[][] => (cut === null ? [] : clustersAt(result.tree, cut));

export function castOf(scene: Scene, { theme }: FigureStyle): Cast {
  const { languages } = scene.run;
  const colours = languages.map(() => theme.ink);
  clustersOf(scene).forEach((rows, k) => rows.forEach((row) => (colours[row] = clusterColour(theme, k))));
  return {
    labels: scene.result.tree.labels,
    names: displayNames(languages),
    colours,
    inks: languages.map(({ colour }) => colour),
    selected: scene.selected,
  };
}

export function treeFigure(scene: Scene, style: FigureStyle, drawCut = false): Figure {
  const { result, cut } = scene;
  const common = { ...castOf(scene, style), axisTitle: distanceTitle(result.view) };
  const mergeLabels = supportLabels(result.support);
  return result.joined
    ? phylogram({ ...common, tree: rootedTree(result, mergeLabels) }, style)
    : dendrogram({ ...result, ...common, cut, drawCut, mergeLabels }, style);
}

export function mapContent(scene: Scene): Omit<MapData, 'projection'> {
  const {
    run,
    result: { measurement },
  } = scene;
  return {
    places: run.languages.map(placeOf),
    clusters: clustersOf(scene),
    sizes:
      'errors' in measurement
        ? run.languages.map((_, row) => 1 / measurement.errors.values[row * (run.size + 1)] - 1)
        : undefined,
  };
}
