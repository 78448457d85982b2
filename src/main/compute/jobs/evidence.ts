import { verdictsOf, type Witness } from '../../../shared/analysis/comparison/evidence.ts';
import { distanceDecay, familyDistances } from '../../../shared/analysis/matrices/distance-decay.ts';
import { kilometres, type Place } from '../../../shared/analysis/matrices/geography.ts';
import { mantel } from '../../../shared/analysis/matrices/mantel.ts';
import { submatrix, type DistanceMatrix } from '../../../shared/analysis/matrices/matrix.ts';
import { partialMantel } from '../../../shared/analysis/matrices/partial-mantel.ts';
import type { Tree } from '../../../shared/analysis/trees/tree.ts';
import { distancesOf, type Measurement } from '../../../shared/runs/measurement.ts';
import type { Run } from '../../../shared/runs/run.ts';
import type { View } from '../../../shared/runs/view.ts';

/** Distances that a run measured, or that its languages' places or families give. `rows` go with the first run's. */
export type MantelSide = { rows: number[] } & (
  { measurement: Measurement; view: View } | { places: Place[] } | { families: string[] }
);

function matrixOfSide(side: MantelSide, labels: string[]): DistanceMatrix {
  if ('places' in side)
    return kilometres(
      labels,
      side.rows.map((row) => side.places[row]),
    );
  if ('families' in side)
    return familyDistances(
      labels,
      side.rows.map((row) => side.families[row]),
    );
  return submatrix(distancesOf(side.measurement, side.view), side.rows);
}

export const EVIDENCE_JOBS = {
  verdicts: ({ tree, witnesses }: { tree: Tree; witnesses: Witness[] }) =>
    witnesses.map((witness) => verdictsOf(tree, witness)),
  distanceDecay: ({
    run,
    measurement,
    view,
    between,
  }: {
    run: Run;
    measurement: Measurement;
    view: View;
    between: string[];
  }) => distanceDecay(distancesOf(measurement, view), run.languages, between, run.seed),
  mantel({ sides, seed }: { sides: MantelSide[]; seed: number }) {
    const [first, second, given] = sides.map((side) => matrixOfSide(side, side.rows.map(String)));
    return {
      plain: mantel(first, second, seed),
      partial: given ? partialMantel(first, second, given, seed) : null,
    };
  },
};
