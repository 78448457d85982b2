/** A matrix as CSV. Another `scale` makes it another matrix. */
export const matrixOf = (labels, scale = 1) =>
  [
    ['', ...labels],
    ...labels.map((label, i) => [
      label,
      ...labels.map((_, j) => (i === j ? 0 : scale * (1 + Math.abs(i - j)))),
    ]),
  ].join('\n');

/** A table as CSV, in which no two rows are alike. Another `shift` makes it another table. */
export const tableOf = (labels, shift = 0) =>
  [
    ['Language', 'P1', 'P2', 'P3', 'P4', 'P5'],
    ...labels.map((label, row) => [
      label,
      ...[0, 1, 2, 3, 4].map((bit) => (((row + shift + 1) >> bit) & 1 ? '+' : '-')),
    ]),
  ].join('\n');
