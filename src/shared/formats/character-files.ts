// Characters as BEAST 2, MrBayes and IQ-TREE read them.
import { singleStates, UNDEFINED_CELL, type Character } from '../analysis/characters/characters.ts';
import { range } from '../arrays.ts';
import { writeNexusData, type DataRows } from './nexus-characters.ts';
import { writeOwnBlock } from './nexus-extras.ts';
import { plainNames } from './plain-names.ts';

/** BEAST and MrBayes take only digits for states. */
const MOST_STATES = 10;

/** A character with too many states becomes a yes-or-no one for each. */
function writable(character: Character): Character[] {
  const { label, states, sets, cells } = character;
  if (states.length <= MOST_STATES) return [character];
  return states.map((name, state) => ({
    label: `${label}=${name}`,
    name: '',
    states: ['−', '+'],
    sets: singleStates(2),
    cells: cells.map((cell) => (cell < 0 ? cell : Number(sets[cell].includes(state)))),
  }));
}

function rowsOf(labels: string[], columns: Character[], several: (set: number[]) => string): DataRows {
  const symbols = columns.map(({ sets }) => sets.map((set) => (set.length > 1 ? several(set) : `${set[0]}`)));
  const symbol = (cell: number, column: number): string =>
    cell >= 0 ? symbols[column][cell] : cell === UNDEFINED_CELL ? '-' : '?';
  return labels.map((label, row) => [label, columns.map(({ cells }, k) => symbol(cells[row], k)).join('')]);
}

function nexus(labels: string[], characters: Character[], credit?: string): string {
  const columns = characters.flatMap(writable);
  const states = columns.reduce((most, { states }) => Math.max(most, states.length), 2);
  const rows = rowsOf(labels, columns, (set) => `{${set.join('')}}`);
  return (
    writeNexusData(rows, columns.length, range(states).join('')) +
    writeOwnBlock({ languages: labels, characters: columns.map(({ label }) => label), credit })
  );
}

/** Relaxed and sequential. It has no way to write several states, so those cells are unknown. */
function phylip(labels: string[], characters: Character[]): string {
  const columns = characters.flatMap(writable);
  const rows = rowsOf(plainNames(labels), columns, () => '?');
  return `${labels.length} ${columns.length}\n${rows.map(([name, cells]) => `${name.padEnd(10)} ${cells}\n`).join('')}`;
}

export const CHARACTER_WRITERS: Record<'nex' | 'phy', typeof nexus> = { nex: nexus, phy: phylip };
