import { INPUTS } from './inputs.ts';

const { needs, rows, families } = INPUTS.table;

/** The made-up table, with its implications and families. */
export const peerTable = (cells = rows) => ({
  parameters: needs.map((need, k) => ({
    label: `P${k}`,
    name: '',
    condition: need ? `${'-+'[need.value]}P${need.column}` : '',
  })),
  languages: cells.map((values, row) => ({ label: `L${row}`, values, facts: { family: families[row] } })),
});

/** The made-up word list, in IPA. */
export const peerWords = () => ({
  notation: 'ipa',
  concepts: INPUTS.words[0].map((_, k) => ({ label: `c${k}` })),
  languages: INPUTS.words.map((cells, row) => ({
    label: `L${row}`,
    cells: cells.map((forms) =>
      forms.map(({ segments, set, loan }) => ({ text: segments.join(''), sets: [set], loan })),
    ),
  })),
});
