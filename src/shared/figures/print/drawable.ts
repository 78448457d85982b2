import type { Side } from '../../analysis/comparison/compare.ts';
import { displayNames } from '../../languages.ts';
import type { Figure } from '../figure.ts';
import type { LegendEntry } from '../legend.ts';
import type { FigureStyle } from '../style.ts';
import type { PrintStyle } from './design.ts';

export interface Drawable {
  draw(style: FigureStyle): Figure;
  caption: string;
  legend?: LegendEntry[];
  /** What could not be done as it was asked. */
  notes?: string[];
}

type Named = Pick<Side['tips'][number], 'label' | 'name' | 'iso' | 'glottocode'>;

/** A code is the label, unless that is the name itself. */
export function namesOf(languages: Named[], labels: PrintStyle['labels']): string[] {
  if (labels === 'none') return languages.map(() => '');
  if (labels === 'names') return displayNames(languages);
  return displayNames(
    languages.map(({ label, name, iso, glottocode }) => ({
      label,
      name: label === name ? (iso ?? glottocode ?? label) : label,
    })),
  );
}
