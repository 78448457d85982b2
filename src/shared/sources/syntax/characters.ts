import {
  placeIn,
  singleStates,
  UNDEFINED_CELL,
  UNKNOWN_CELL,
  type Character,
  type Characters,
} from '../../analysis/characters/characters.ts';
import { applying } from '../../reporting/prose.ts';
import { featureName, readFeatures, stateName } from './explain.ts';
import type { Feature } from './features.ts';
import { isFuzzy, type SyntaxTable } from './table.ts';

function characterOf(table: SyntaxTable, feature: Feature): Character {
  const { columns, stands } = feature;
  const first = table.parameters[columns[0]];
  const isBinary = columns.length === 1;
  const hasNone = stands.some((stand) => stand?.at(-1));
  const states = isBinary
    ? ['−', '+']
    : [...columns.map((column) => stateName(table, feature, column)), ...(hasNone ? ['none'] : [])];
  const sets = singleStates(states.length);
  const codes = stands.map((stand) => {
    if (!stand) return UNKNOWN_CELL;
    const set = (isBinary ? stand.toReversed() : stand).flatMap((leaning, axis) => (leaning > 0 ? axis : []));
    return set.length ? placeIn(sets, set) : UNDEFINED_CELL;
  });
  return {
    label: isBinary ? first.label : first.feature!,
    name: featureName(table, feature),
    states,
    sets,
    cells: Int16Array.from(feature.states, (stand) => codes[stand]),
  };
}

/** A feature with several states is one character. */
export function tableCharacters(table: SyntaxTable): Characters {
  const features = readFeatures(table);
  return {
    noun: features.length < table.parameters.length ? 'feature' : 'parameter',
    characters: features.map((feature) => characterOf(table, feature)),
    coding: applying([
      table.languages.some(({ values }) => values.some(isFuzzy)) &&
        'A fuzzy value counts as the value that it is nearer to.',
    ]),
  };
}
