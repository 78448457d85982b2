import type { Ref } from 'vue';
import { describeClaims } from '../../shared/sources/syntax/conflicts.ts';
import { violation, type Implications } from '../../shared/sources/syntax/implications.ts';
import {
  isFuzzy,
  nameOf,
  symbolOf,
  type SyntaxTable,
  type Value,
} from '../../shared/sources/syntax/table.ts';
import type { GridContent, GridLayout } from '../editing/grid.ts';
import { valueClass } from './value-class.ts';

export const TABLE_LAYOUT: GridLayout = {
  cellWidth: 28,
  cellHeight: 24,
  rowHeadingWidth: 170,
  columnHeadingHeight: 76,
};

export const tableContent = (
  table: Readonly<Ref<SyntaxTable>>,
  implications: Readonly<Ref<Implications>>,
): GridContent => ({
  rowHeading(row) {
    const language = table.value.languages[row];
    return { text: nameOf(language), title: language.label, class: { excluded: language.excluded } };
  },
  columnHeading(column) {
    const { label, name, excluded } = table.value.parameters[column];
    const problem = implications.value.problems.get(column);
    return { text: label, title: `${label} ${name}`, class: { excluded }, problem };
  },
  cell(row, column) {
    const { values, notes, excluded } = table.value.languages[row];
    const conflict = notes?.[column]?.conflict;
    return {
      title: conflict && `A conflict: ${describeClaims(conflict)}`,
      text: symbolOf(values[column]).replace('-', '−').slice(0, 4),
      class: [
        valueClass(values[column]),
        {
          noted: notes?.[column],
          marked: conflict,
          excluded: excluded || table.value.parameters[column].excluded,
        },
      ],
      problem: violation(implications.value, values, column),
    };
  },
  copy({ top, bottom, left, right }) {
    const block = table.value.languages
      .slice(top, bottom + 1)
      .map(({ values }) => values.slice(left, right + 1));
    const spell = block.flat().some(isFuzzy) ? (value: Value): string => String(value ?? '?') : symbolOf;
    return block.map((values) => values.map(spell));
  },
});
