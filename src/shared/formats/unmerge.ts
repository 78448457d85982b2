import type { Row, Sheet } from './cells.ts';

/**
 * The rows with a merged cell's value in each cell that it covers, as where one family or one + stands for several
 * languages. Titles and section headings, which are alone in their rows, stay as they are. So do rows and columns
 * with nothing of their own, which only make a cell larger.
 */
export function unmerged({ rows, merges = [] }: Sheet): Row[] {
  if (merges.length === 0) return rows;
  const isInTable = ({ cells }: Row): boolean => cells.findIndex(Boolean) < cells.length - 1;
  const byLine = new Map(rows.filter(isInTable).map(({ line, cells }) => [line, [...cells]]));
  const used = new Set<number>();
  for (const cells of byLine.values()) cells.forEach((cell, at) => cell && used.add(at));
  const [lastLine, width] = [rows.at(-1)!.line, Math.max(...used) + 1];
  // Merges that overlap, as no spreadsheet writes them, would cost more than the sheet's size.
  let left = lastLine * width;
  for (const { lines, columns } of merges) {
    const value = byLine.get(lines[0])?.[columns[0]];
    for (let line = lines[0]; value && left > 0 && line <= Math.min(lines[1], lastLine); line++)
      for (let at = columns[0]; at <= Math.min(columns[1], width - 1); at++, left--)
        if (byLine.has(line) && used.has(at)) byLine.get(line)![at] ||= value;
  }
  return rows.map((row) => ({
    ...row,
    cells: Array.from(byLine.get(row.line) ?? row.cells, (cell = '') => cell),
  }));
}
