import type { InputPlace, InputState } from '../api/supplements.ts';
import type { Run } from '../runs/run.ts';
import { formatDuration, formatPercent, listSome, plural } from '../wording.ts';

const PLACES: Record<InputPlace, string> = {
  supplement: 'in the supplement',
  library: 'in this library',
  'built in': 'built into Stammbaum',
  file: 'in the files that you named',
};

export const missingOf = (inputs: InputState[]): InputState[] => inputs.filter(({ found }) => !found);

/** Where the inputs were found, if any was. */
export function describeFound(inputs: InputState[]): string {
  const counts = Object.entries(PLACES).flatMap(([place, words]) => {
    const count = inputs.filter(({ found }) => found === place).length;
    return count ? `${plural(count, 'input')} ${words}` : [];
  });
  return counts.length ? `Found ${counts.join(', ')}.` : '';
}

/** Which are missing, if any is. */
export function describeMissing(inputs: InputState[]): string {
  const names = missingOf(inputs).map(
    ({ label, origin, hash }) => `${label} (${origin}, SHA-256 ${hash.slice(0, 12)}…)`,
  );
  if (names.length === 0) return '';
  const missing = `${plural(names.length, 'input is', 'inputs are')} missing: ${listSome(names, 25)}.`;
  return missingOf(inputs).some(({ edited }) => edited)
    ? `${missing} It was edited after it was read, so its original file may no longer match. Ask the author for a supplement with its inputs.`
    : missing;
}

export const describeProgress = ({ progress, secondsLeft }: Pick<Run, 'progress' | 'secondsLeft'>): string =>
  `Repeating the run, ${formatPercent(progress, 0)}${secondsLeft === null ? '' : `, ${formatDuration(secondsLeft)} left`}`;

export function describeOpening({
  name,
  added,
  revised,
}: {
  name: string;
  added: boolean;
  revised: boolean;
}): string {
  if (added) return `Added ${name}.`;
  return `The library already has ${name}.${revised ? ' It now has the view and the figures of this supplement.' : ''}`;
}
