import { isFuzzy, symbolOf, UNDEFINED, type SyntaxTable, type Value } from '../sources/syntax/table.ts';

export const TABLE_FORMATS = { csv: 'CSV', xlsx: 'Excel (xlsx)', nex: 'NEXUS' } as const;
export type TableFormat = keyof typeof TABLE_FORMATS;

type Sheet = (string | number)[][];

/** A parameter to a row, as PCM-Hub has it, in symbols that read back the same. */
export function valueSheet({ languages, parameters }: SyntaxTable): Sheet {
  const fuzzy = languages.some(({ values }) => values.some(isFuzzy));
  // With no 0 beside it, ? would be read as undefined.
  const unknown = fuzzy || languages.some(({ values }) => values.includes(UNDEFINED)) ? '?' : 'NA';
  const cell = (value: Value): string | number =>
    value === null ? unknown : fuzzy ? value : symbolOf(value);
  return [
    ['Label', 'Parameter', 'Implicational Condition(s)', ...languages.map(({ label }) => label)],
    ...parameters.map(({ label, name, condition }, column) => [
      label,
      name,
      condition,
      ...languages.map(({ values }) => cell(values[column])),
    ]),
  ];
}

export const languageSheet = ({ languages }: SyntaxTable): Sheet => [
  ['Label', 'Language', 'ISO 639-3', 'Glottocode', 'Family', 'Latitude', 'Longitude'],
  ...languages.flatMap(({ label, facts }) =>
    facts
      ? [
          [label, facts.name, facts.iso, facts.glottocode, facts.family, facts.latitude, facts.longitude].map(
            (fact) => fact ?? '',
          ),
        ]
      : [],
  ),
];

export const noteSheet = ({ languages, parameters }: SyntaxTable): Sheet => [
  ['Language', 'Parameter', 'Source', 'Comment'],
  ...languages.flatMap(({ label, notes = [] }) =>
    notes.flatMap((note, column) =>
      note ? [[label, parameters[column].label, note.source, note.comment]] : [],
    ),
  ),
];
