import type { Layout, SheetChoice } from '../../formats/layout.ts';
import type { Orientation } from './raw-table.ts';
import type { Reading } from './reading.ts';

/** How a file would be read, as far as it can be. */
export interface TablePreview extends SheetChoice {
  layout?: Layout & { orientation?: Orientation };
  reading?: Reading;
  /** What must be settled before it can be imported. */
  question: string | null;
  /** Each with its number of languages. */
  families: [string, number][];
  /** Its top left corner as it is written. */
  corner?: { languages: string[]; parameters: string[]; symbols: string[][] };
}
