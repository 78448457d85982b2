// The null distribution of a table: the distances between its possible languages.
import { bisectRight } from 'd3-array';
import { familiesOf, type Group, type Member } from '../../analysis/relatedness/groups.ts';
import { drawsNeeded, tallyDraws, TIE, type NullModel } from '../../analysis/relatedness/relatedness.ts';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';
import type { TableMeasurement } from '../../runs/measurement.ts';
import { listSome, plural } from '../../wording.ts';
import type { SyntaxDistance } from './feature-terms.ts';
import { drawLanguages, drawnFeatures } from './possible-languages.ts';
import { answeredTable } from './question-mark.ts';
import { BATCH, rulerOf } from './ruler.ts';

const POSSIBLE_LANGUAGES = 5000;
/** Each possible language is paired with about 80 others. More would add little, as the languages are themselves a sample. */
const NULL_PAIRS = 200_000;
/** What a wide table is held to: the cells of the possible languages, and the steps of one null. */
const MOST = { cells: 2e7, steps: 5e7 };
/** Below this, leaving the tested pair's own values in the rates makes the test much too cautious. */
const FEW_FAMILIES = 10;

/** What the rates are averaged over. A language without a family counts with its group, or else alone. */
function lineagesOf(languages: Member[], groups: Group[]): { lineages: number[][]; unplaced: number } {
  const families = familiesOf(languages).map(({ rows }) => rows);
  const placed = new Set(families.flat());
  const grouped = groups.map(({ rows }) => rows.filter((row) => !placed.has(row)));
  for (const row of grouped.flat()) placed.add(row);
  const alone = range(languages.length).filter((row) => !placed.has(row));
  return {
    lineages: [...families, ...grouped.filter(({ length }) => length), ...alone.map((row) => [row])],
    unplaced: languages.length - families.flat().length,
  };
}

export function possibleLanguageModel(
  { table: given, pivot, questionMark }: TableMeasurement,
  distance: SyntaxDistance,
  { languages, groups, seed }: { languages: Member[]; groups: Group[]; seed: number },
): NullModel {
  // While ? is left open, the distance leaves it out, and so it is a gap.
  const table = answeredTable({ table: given, questionMark: questionMark ?? 'unknown' });
  const { lineages, unplaced } = lineagesOf(languages, groups);
  const { features, lost } = drawnFeatures(table, lineages);
  const width = features.length;
  const size = Math.min(POSSIBLE_LANGUAGES, BATCH * Math.floor(MOST.cells / width / BATCH));
  const random = new Random('possible languages', seed);
  const ruler = rulerOf(features, drawLanguages(features, size, random), distance, pivot);
  const most = Math.max(drawsNeeded(groups), Math.min(NULL_PAIRS, Math.floor(MOST.steps / width)));

  const known = new Map(
    groups
      .flatMap(({ rows }) => rows)
      .map((row) => [row, Uint8Array.from(features, ({ stands, states }) => Number(!!stands[states[row]]))]),
  );
  const hasGaps = [...known.values()].some((row) => row.includes(0));

  /** Draws pairs of possible languages, each with the gaps of two real ones: fewer features make chance likenesses commoner. */
  function drawer(sides: () => Group[]): () => number {
    let drawn = 0;
    let batch: Float64Array;
    return () => {
      if (drawn % BATCH === 0) {
        if (hasGaps) {
          const [x, y] = sides().map(({ rows }) => known.get(rows[random.below(rows.length)])!);
          ruler.restrict(x, y);
        }
        // Each language meets the next batch after its own, and in each later round the one after that.
        const a = (drawn / BATCH) % size;
        const round = Math.floor(drawn / BATCH / size);
        batch = ruler.measure(a, (a - (a % BATCH) + BATCH * (1 + round)) % size);
      }
      return batch[drawn++ % BATCH];
    };
  }
  const shuffled = [...groups];
  const draw = drawer(() => random.shuffle(shuffled, 2).slice(0, 2));
  const distances = new Float64Array(most);
  let count = 0;
  for (let k = 0; k < most; k++) if (!Number.isNaN((distances[count] = draw()))) count++;
  const sample = distances.subarray(0, count).sort();

  const notes = [];
  if (lineages.length < FEW_FAMILIES)
    notes.push(
      `The rates come from only ${plural(lineages.length, 'family', 'families')}, so the possible languages are much like the real ones, and p is too large. Add languages of other families.`,
    );
  if (unplaced)
    notes.push(
      `${plural(unplaced, 'language has', 'languages have')} no family. In the rates, each counted with its group or else as a family of its own, which makes p too large if some are related.`,
    );
  if (lost.length)
    notes.push(
      `${plural(lost.length, 'implication')} could not be used, as when a parameter is left out: ${listSome(lost, 8)}. There, possible languages were undefined as often as real ones.`,
    );
  if (!features.some(({ condition }) => condition))
    notes.push(
      'The table has no implications, so every parameter was drawn by itself. If some do depend on others, p is too small.',
    );
  if (hasGaps)
    notes.push(
      'Some values are unknown, so each pair was tested against possible languages with its own gaps. The histogram pools these.',
    );
  return {
    test: 'possibleLanguages',
    size,
    notes,
    sample: () => sample,
    judge: (first, second, value) => ({
      value,
      ...(hasGaps
        ? tallyDraws(
            value,
            most,
            drawer(() => [first, second]),
          )
        : { hits: bisectRight(sample, value + TIE), draws: sample.length }),
    }),
  };
}
