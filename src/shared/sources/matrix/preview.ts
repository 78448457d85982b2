import type { Layout, SheetChoice } from '../../formats/layout.ts';

/** How a matrix's file would be read, as far as it can be. */
export interface MatrixPreview extends SheetChoice {
  layout?: Layout;
  reading: string[];
  /** What must be settled before a tree can be built. */
  question: string | null;
  /** Its top left corner as it was understood. An empty cell is null. */
  corner?: { labels: string[]; values: (number | null)[][] };
}
