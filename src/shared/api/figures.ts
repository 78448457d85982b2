import { z } from 'zod';
import type { Forks } from '../figures/figure.ts';
import { designSchema, type Design } from '../figures/print/design.ts';
import { FIGURE_FORMATS } from '../figures/print/formats.ts';
import { journalSchema, type Journal } from '../figures/print/journals.ts';
import type { LabelHandle } from '../figures/print/label-edits.ts';
import type { Offer } from '../figures/print/offers.ts';
import { file, id, name, nothing } from './fields.ts';

const design = z.object({ design: designSchema });

export const FIGURE_REQUESTS = {
  'figures.list': nothing,
  /** By its id, the start of that, or its name. */
  'figures.get': z.object({ figure: name }),
  'figures.create': design.extend({ name }),
  'figures.change': z.object({ figure: id, name: name.optional(), design: designSchema.optional() }),
  'figures.setDeleted': z.object({ figure: id, deleted: z.boolean() }),
  /** These three give a changed design, and save nothing. */
  'figures.restyle': design.extend({ model: designSchema }),
  'figures.changeRun': design.extend({ panel: z.int().min(0), run: id }),
  /** Without `from`, the run of its first panel is the one that is replaced. */
  'figures.ontoRun': design.extend({ run: id, from: id.optional() }),
  'figures.preview': design,
  'figures.offers': design,
  /** With `widen`, a figure that does not fit takes the width that it needs. */
  'figures.export': design.extend({ format: z.enum(FIGURE_FORMATS), widen: z.boolean().default(false) }),
  'figures.fonts': nothing,
  'figures.addFont': z.object({ file }),
  'figures.removeFont': z.object({ name }),
  'figures.journals': nothing,
  'figures.saveJournal': journalSchema,
  /** A built-in journal goes back to its first rules. */
  'figures.removeJournal': z.object({ name }),
} as const;

export interface FigureSummary {
  figure: string;
  name: string;
  changed: string;
}

export interface SavedFigure extends FigureSummary {
  design: Design;
}

/** Sizes are in millimetres, and `forks` in points. */
export interface Proof {
  widthMm: number;
  heightMm: number;
  /** By panel. */
  forks: (Forks | undefined)[];
  caption: string;
  /** Why it can't be exported at this size. */
  misfits: string[];
  /** The letters that no font has, in words. */
  lacking: string | null;
  notes: string[];
  /** Those that its text is set in. */
  fonts: string[];
  /** What its journal would say against its fonts and, once it is exported, its format. */
  objections: string[];
}

export interface Preview extends Proof {
  svg: string;
  /** By panel, in points. */
  labels: LabelHandle[][];
}

/** A file is made only of a figure with no misfit and no lacking letter. */
export type Exported = Proof & ({ bytes: Uint8Array } | { offers: Offer[] });

/** With what became of its groups and panels on the way to another run. */
export interface Carried {
  design: Design;
  notes: string[];
}

export interface FigureReplies {
  'figures.restyle': Carried;
  'figures.changeRun': Carried;
  'figures.ontoRun': Carried;
  'figures.list': SavedFigure[];
  'figures.get': SavedFigure;
  'figures.create': { figure: string };
  'figures.change': undefined;
  'figures.setDeleted': undefined;
  'figures.preview': Preview;
  'figures.offers': Offer[];
  'figures.export': Exported;
  'figures.fonts': { name: string; bundled: boolean }[];
  'figures.addFont': { name: string };
  'figures.removeFont': undefined;
  'figures.journals': (Journal & { builtIn: boolean; edited: boolean })[];
  'figures.saveJournal': undefined;
  'figures.removeJournal': undefined;
}
