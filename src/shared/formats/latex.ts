// Fragments for \input. Any script beyond Latin needs LuaLaTeX or XeLaTeX, and a font that has it.
import { range } from '../arrays.ts';
import { nodePlaces, type DrawnTree } from '../figures/trees/drawn-tree.ts';
import type { Matrix } from '../analysis/matrices/matrix.ts';

const SPELT: Record<string, string> = {
  '\\': 'textbackslash',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  '"': 'textquotedbl',
  '`': 'textasciigrave',
};

/** Text that LaTeX prints as it stands. The braces keep `[` and `*` from being read as part of a row's end. */
export const escapeLatex = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\~^<>|"`]|[&%$#_{}]|[[\]*]|([-,'])(?=\1)/g, (sign) =>
      sign in SPELT
        ? `\\${SPELT[sign]}{}`
        : /[&%$#_{}]/.test(sign)
          ? `\\${sign}`
          : /[[\]*]/.test(sign)
            ? `{${sign}}`
            : `${sign}\\/`,
    );

/** Enough decimals to give the largest value four digits. */
export function writeLatexMatrix({ values }: Matrix, names: string[]): string {
  const size = names.length;
  const largest = values.reduce((most, value) => Math.max(most, value), 0) || 1;
  const decimals = Math.min(
    12,
    Math.max(
      0,
      3 - Math.max(0, Math.floor(Math.log10(largest))) + Math.max(0, -Math.ceil(Math.log10(largest))),
    ),
  );
  const escaped = names.map(escapeLatex);
  const rows = escaped.map(
    (name, i) =>
      `${name} & ${range(size)
        .map((j) => values[i * size + j].toFixed(decimals))
        .join(' & ')} \\\\`,
  );
  return [
    '% Needs \\usepackage{graphicx}. To fit a page, put it in \\resizebox{\\linewidth}{!}{...}.',
    `\\begin{tabular}{l*{${size}}{r}}`,
    '\\hline',
    `${['', ...escaped.map((name) => `\\rotatebox{90}{${name}}`)].join(' & ')} \\\\`,
    '\\hline',
    ...rows,
    '\\hline',
    '\\end{tabular}\n',
  ].join('\n');
}

const TREE_MM = 80;

/** For the forest package: the root on the left, branches to scale, and support above them. */
export function writeForest(tree: DrawnTree, names: string[], remarks: string[] = []): string {
  const { nodes, deepest } = tree;
  const rows = nodePlaces(tree, (rank) => rank);
  const lines: string[] = [];
  const pending: [number | undefined, number][] = [[nodes.length - 1, 0]];
  for (let next; (next = pending.pop());) {
    const [node, level] = next;
    const indent = ' '.repeat(Math.min(level, 40));
    if (node === undefined) {
      lines.push(`${indent}]`);
      continue;
    }
    const { children, depth, label, unresolved } = nodes[node];
    const place = `place={${((TREE_MM * depth) / (deepest || 1)).toFixed(2)}}{${Number(rows[node].toFixed(3))}}`;
    if (children.length === 0) lines.push(`${indent}[{${escapeLatex(names[node])}}, ${place}]`);
    else {
      lines.push(
        `${indent}[, coordinate, ${place}${unresolved ? ', edge=dashed' : ''}${label ? `, support={${escapeLatex(label)}}` : ''}`,
      );
      pending.push(
        [undefined, level],
        ...children.toReversed().map((child): [number, number] => [child, level + 1]),
      );
    }
  }
  return [
    `% Needs \\usepackage{forest}. ${TREE_MM} mm stand for a distance of ${Number(deepest.toPrecision(4))}.`,
    ...remarks.map((remark) => `% ${remark}`),
    '\\begin{forest}',
    'place/.style 2 args={before drawing tree={x=#1mm, y=-#2*1.2em}},',
    'support/.style={edge label={node[pos=1, above left, inner sep=1pt, font=\\tiny]{#1}}},',
    "for tree={anchor=west, inner ysep=0pt, inner xsep=2pt, edge path'={(!u) |- (.west)}}",
    ...lines,
    '\\end{forest}\n',
  ].join('\n');
}
