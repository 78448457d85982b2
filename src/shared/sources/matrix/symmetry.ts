// From numbers as they were written to distances, which are the same both ways.
import { mirrored, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import type { WrittenMatrix } from '../../formats/written-matrix.ts';
import { plural, quote } from '../../wording.ts';

/** What single precision leaves where a zero belongs. */
const NOISE = 1e-6;
/** Of a distance: a last digit in three, rounded the other way. */
const ROUNDING = 0.004;
/** Tree methods take heights within 1e-12 for a tie, and some checks square distances in single precision. */
const [LEAST, MOST] = [1e-8, 1e15];

export function place({ labels, lines, lineOf }: WrittenMatrix, i: number, j: number): string {
  const line = lineOf?.(i, j) ?? lines[i];
  const pair = `${quote(labels[i])} and ${quote(labels[j])}`;
  return !line
    ? `The value for ${pair}`
    : lineOf
      ? `Line ${line}, for ${pair},`
      : `Line ${line}, column ${quote(labels[j])}`;
}

export const diagonalOf = ({ labels: { length }, values }: WrittenMatrix): number[] =>
  range(length).map((i) => values[i * length + i] || 0);

/** The half that has zeros and nothing else, where the other has more. */
export function halfOfZeros({
  labels: { length: size },
  values,
}: WrittenMatrix): 'upper' | 'lower' | undefined {
  const [upper, lower] = [(i: number, j: number) => i * size + j, (i: number, j: number) => j * size + i].map(
    (at) => {
      let zeros = 0;
      for (let i = 0; i < size; i++) {
        for (let j = i + 1; j < size; j++) {
          if (values[at(i, j)]) return 'numbers';
          zeros += Number(values[at(i, j)] === 0);
        }
      }
      return zeros ? 'zeros' : 'nothing';
    },
  );
  return upper === 'zeros' && lower === 'numbers'
    ? 'upper'
    : lower === 'zeros' && upper === 'numbers'
      ? 'lower'
      : undefined;
}

/** The advice depends on what the whole matrix looks like, since the wrong kind would give a wrong tree. */
function asymmetry(matrix: WrittenMatrix, [i, j]: number[], count: number): InputError {
  const {
    labels: { length: size },
    values,
  } = matrix;
  const found = `${place(matrix, i, j)} is ${values[i * size + j]}, but the other way round it is ${values[j * size + i]}.`;
  const isConfusion = diagonalOf(matrix).every(
    (self, i) => self > 0 && values.subarray(i * size, (i + 1) * size).every((value) => !(value > self)),
  );
  const errors =
    'say how often the row\'s language was taken for the column\'s, choose "errors" as the kind of matrix';
  if (isConfusion)
    return new InputError(
      `${found} The diagonal is highest, so these are not distances. If they ${errors}.`,
      { flags: '--kind errors' },
    );
  if (count === 1 || 8 * count <= size * (size - 1))
    return new InputError(
      `${found} Distances are the same both ways, so correct one of the two.${count > 1 ? ` In all, ${count} pairs differ.` : ''}`,
    );
  return new InputError(
    `${found} If a larger number means that two languages differ more, choose to average the two directions. Only if the numbers ${errors}.`,
    { flags: '--average, or --kind errors' },
  );
}

/** Either triangle is enough; where both are given they must agree, unless the user asks for their `average`. It uses up the matrix. */
export function asDistances(matrix: WrittenMatrix, remarks: string[], average = false): DistanceMatrix {
  const { labels, values } = matrix;
  const size = labels.length;
  const zeros = halfOfZeros(matrix);
  let largest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
  const noise = NOISE * Math.min(1, largest);
  const differing = { rounded: 0, count: 0, first: [0, 0] };

  function reconciled(i: number, j: number): number {
    const upper = zeros === 'upper' ? NaN : values[i * size + j];
    const lower = zeros === 'lower' ? NaN : values[j * size + i];
    if (upper === lower && upper > 0) return upper;
    if (Number.isNaN(upper) && Number.isNaN(lower))
      throw new InputError(`${matrix.lineOf?.(j, i) ? place(matrix, j, i) : place(matrix, i, j)} is empty.`);
    const value = Number.isNaN(upper) ? lower : Number.isNaN(lower) ? upper : upper / 2 + lower / 2;
    const gap = Math.abs(upper - lower);
    const isWhole = Number.isInteger(upper) && Number.isInteger(lower);
    if (gap > (isWhole ? NOISE * Math.abs(value) : Math.max(ROUNDING * value, value < noise ? noise : 0))) {
      if (differing.count++ === 0) differing.first = [i, j];
      if (!average) return upper;
    } else if (gap > 0) differing.rounded++;
    return value < 0 && value > -noise ? 0 : value;
  }
  for (let i = 0; i < size; i++) for (let j = i + 1; j < size; j++) values[i * size + j] = reconciled(i, j);
  if (differing.count > 0 && !average) throw asymmetry(matrix, differing.first, differing.count);
  const diagonal = diagonalOf(matrix);
  for (let i = 0; i < size; i++) values[i * size + i] = 0;
  const distances = mirrored(labels, values);

  // Muljačić's distance has a diagonal above zero, but no distance puts a language nearer to another.
  const odd = diagonal.findIndex(
    (self, i) => self > noise && labels.some((_, j) => j !== i && distances.values[i * size + j] < self),
  );
  if (odd >= 0)
    throw new InputError(
      `${place(matrix, odd, odd)}: a language's distance to itself is ${diagonal[odd]}, more than to another ` +
        `language. These look like similarities. Turn them into distances first, as by taking each from ${largest}.`,
    );
  if (largest > MOST || (largest > 0 && largest < LEAST))
    throw new InputError(
      `The largest distance is ${largest}, and it must lie between ${LEAST.toExponential()} and ${MOST.toExponential()}. Multiply or divide them all by one number, which leaves the tree as it is.`,
    );

  if (zeros) remarks.push(`Left out the ${zeros} half, which has only zeros.`);
  if (diagonal.some((self) => self > noise)) remarks.push('Left out the diagonal, which is not all zeros.');
  if (differing.count > 0)
    remarks.push(`Averaged the two directions, which differ for ${plural(differing.count, 'pair')}.`);
  else if (differing.rounded > 0)
    remarks.push(
      `Averaged the two directions of ${plural(differing.rounded, 'pair')}, which differ only by rounding.`,
    );
  return distances;
}
