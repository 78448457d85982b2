// A figure as it is saved: what it shows and how it looks, with nothing that depends on one layout.
import { z } from 'zod';
import { groupingSchema } from '../../analysis/relatedness/groups.ts';
import { comparand, type Comparand } from '../../api/comparisons.ts';
import { MOST_WITNESSES } from '../../api/evidence.ts';
import { runView } from '../../api/fields.ts';
import { colouringSchema, USUAL_COLOURING, type Colouring } from '../../groups/colouring.ts';
import { changedView, exactly, type View, type ViewChange } from '../../runs/view.ts';
import { PROJECTION_TITLES, type Projection } from '../projections.ts';
import { FIGURE_KIND_NAMES } from './kinds.ts';

export const FIGURE_LIMITS = {
  leastMm: 30,
  mostMm: 5000,
  leastPoints: 4,
  mostPoints: 36,
  panels: 26,
  leastDpi: 150,
  mostDpi: 2400,
};

const millimetres = z.number().min(FIGURE_LIMITS.leastMm).max(FIGURE_LIMITS.mostMm);
const words = z.string().trim().max(200);

export const printStyleSchema = z.object({
  widthMm: millimetres.default(180),
  /** Null for whatever the content needs. */
  heightMm: millimetres.nullable().default(null),
  font: words.default('Arimo'),
  fontSize: z.number().min(FIGURE_LIMITS.leastPoints).max(FIGURE_LIMITS.mostPoints).default(8),
  lineWidth: z.number().min(0.1).max(6).default(0.9),
  palette: z.enum(['okabe-ito', 'tol', 'grey']).default('okabe-ito'),
  labels: z.enum(['names', 'codes', 'none']).default('names'),
  support: z.enum(['all', 'majority', 'none']).default('all'),
  columns: z.int().min(1).max(6).default(2),
  journal: words.nullable().default(null),
  dpi: z.int().min(FIGURE_LIMITS.leastDpi).max(FIGURE_LIMITS.mostDpi).default(600),
});
export type PrintStyle = z.output<typeof printStyleSchema>;

/** What is done to a clade in one panel. Its name and colour are those of the group with its members. */
export const cladeSchema = z.object({
  members: z.array(z.string()).min(1),
  rotated: z.boolean().default(false),
  collapsed: z.boolean().default(false),
  /** A map is fitted to it. */
  focused: z.boolean().default(false),
});
export type CladeStyle = z.output<typeof cladeSchema>;

/** `clades`, with the one that has these members changed, or added. */
export function withClade(
  clades: CladeStyle[],
  members: string[],
  change: Partial<CladeStyle>,
): CladeStyle[] {
  const known = findClade(clades, members);
  const clade = { ...(known ?? cladeSchema.parse({ members })), ...change };
  return known ? clades.map((one) => (one === known ? clade : one)) : [...clades, clade];
}

export function findClade(clades: CladeStyle[], members: string[]): CladeStyle | undefined {
  const wanted = new Set(members);
  return clades.find(
    (clade) => clade.members.length === wanted.size && clade.members.every((label) => wanted.has(label)),
  );
}

const ems = z.number().min(-5000).max(5000);
const labelEditSchema = z.object({
  id: z.string(),
  /** As it read when it was edited, to list it by. */
  name: z.string(),
  hidden: z.boolean().optional(),
  offset: z.tuple([ems, ems]).optional(),
});

export const panelSchema = runView.extend({
  kind: z.enum(FIGURE_KIND_NAMES),
  title: words.default(''),
  /** It has a row to itself. */
  wide: z.boolean().default(false),
  caption: z.boolean().default(false),
  cut: z.union([z.enum(['best', 'none']), z.int().min(1)]).optional(),
  clades: z.array(cladeSchema).default([]),

  /** In place of the figure's. */
  colouring: colouringSchema.optional(),
  brackets: z.boolean().optional(),
  /** The labels that the user moved or hid. */
  labelEdits: z.array(labelEditSchema).default([]),

  legend: z.boolean().optional(),
  ruler: z.enum(['axis', 'bar', 'none']).default('axis'),
  matrix: z.enum(['errors', 'distances', 'unsymmetrised']).default('distances'),
  projection: z.enum(Object.keys(PROJECTION_TITLES) as Projection[]).default('equalEarth'),
  /** The label of the language that a map shows the distances from. */
  site: z.string().optional(),
  second: comparand.optional(),
  others: z.array(comparand).max(MOST_WITNESSES).optional(),
  /** Families whose pairs with each other get a line of their own. */
  between: z.array(z.string()).optional(),
  /** By label. Without any, those that favour the tree most. */
  characters: z.array(z.string()).optional(),
  pair: z.tuple([z.string(), z.string()]).optional(),
  groups: groupingSchema.optional(),
  logarithmic: z.boolean().default(false),
  inRowOrder: z.boolean().default(false),
  perClass: z.int().min(1).max(3).default(1),
});
export type Panel = z.output<typeof panelSchema>;
export type PanelRequest = z.input<typeof panelSchema>;

/** The runs and trees that a panel sets beside its own. */
export const comparandsOf = ({ second, others = [] }: Panel): Comparand[] =>
  second ? [second, ...others] : others;

/** The view that a panel asks for. With no cut it is drawn without the clusters' colours. */
export const viewChangeOf = ({ distance, linkage, outgroup, cut }: Panel): ViewChange => ({
  distance,
  linkage,
  outgroup,
  cut: cut === 'none' ? 'best' : cut,
});

/** The panel with all of its view spelled out, so that it stays as it is when its run's view changes. */
export function pinned(panel: Panel, own: View | null): Panel {
  if (!own) return panel;
  const view = exactly(changedView(own, viewChangeOf(panel)));
  return { ...panel, ...view, cut: panel.cut ?? view.cut };
}

export const letterOf = (panel: number): string => String.fromCharCode(65 + panel);

export const designSchema = z.object({
  style: printStyleSchema.prefault({}),
  /** Without one, that of its first run. */
  colouring: colouringSchema.optional(),
  panels: z.array(panelSchema).min(1).max(FIGURE_LIMITS.panels),
});
export type Design = z.output<typeof designSchema>;

export const colouringIn = (design: Design, panel: Panel): Colouring =>
  panel.colouring ?? design.colouring ?? USUAL_COLOURING;

/** What a panel is of, which no other figure's style changes. */
const OWN_KEYS: (keyof Panel)[] = [
  'run',
  'distance',
  'linkage',
  'outgroup',
  'second',
  'others',
  'between',
  'characters',
  'pair',
  'groups',
  'site',
  'title',
  'wide',
  'labelEdits',
];

/** `design` in the style of `model`. Each panel also takes the look of the model's first panel of its kind. */
export function restyled(design: Design, model: Design): Design {
  return {
    style: model.style,
    colouring: model.colouring,
    panels: design.panels.map((panel) => {
      const like = model.panels.find(({ kind }) => kind === panel.kind);
      return { ...(like ?? panel), ...Object.fromEntries(OWN_KEYS.map((key) => [key, panel[key]])) };
    }),
  };
}
