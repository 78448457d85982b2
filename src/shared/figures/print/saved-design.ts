// A design as a library or a supplement has it. In 0.2.0 each panel named and coloured its own clades.
import { z } from 'zod';
import { isEqual } from '../../editing/equal.ts';
import { groupSchema, USUAL_COLOURING, type Colouring } from '../../groups/colouring.ts';
import {
  cladeSchema,
  designSchema,
  FIGURE_LIMITS,
  panelSchema,
  viewChangeOf,
  type Design,
  type Panel,
} from './design.ts';
import { FIGURE_KINDS, takes } from './kinds.ts';
import { isColoured } from './panel-groups.ts';

const savedPanel = panelSchema.extend({ clades: z.array(cladeSchema.extend(groupSchema.shape)).default([]) });

function withOwnColouring({ clades, ...panel }: z.output<typeof savedPanel>): Panel {
  const groups = clades
    .filter(({ name, colour }) => name || colour !== null)
    .map(({ name, members, colour }) => ({ name, members, colour }));
  const by = groups.some(({ colour }) => colour !== null) ? 'own' : 'cut';
  const colouring: Colouring = { ...USUAL_COLOURING, by, groups, knownNames: false };
  const styled = clades.filter(({ rotated, collapsed, focused }) => rotated || collapsed || focused);
  return {
    ...panel,
    clades: styled.map((clade) => cladeSchema.parse(clade)),
    colouring,
    // Groups were not named unasked.
    ...(by === 'own' && {
      brackets: false,
      legend: panel.legend ?? FIGURE_KINDS[panel.kind].legend ?? false,
    }),
  };
}

/** The figure takes one panel's groups. Another panel keeps its own, unless it looks the same with the figure's. */
function withFigureColouring(panels: Panel[]): Pick<Design, 'panels' | 'colouring'> {
  const coloured = panels.filter(isColoured);
  const lead = coloured.find(({ colouring }) => colouring!.groups.length) ?? coloured[0] ?? panels[0];
  const cutOf = (panel: Panel): unknown => [panel.run, viewChangeOf(panel), panel.cut === 'none'];
  const follows = (panel: Panel): boolean =>
    panel === lead ||
    (isColoured(panel)
      ? isEqual(panel.colouring, lead.colouring) &&
        !panel.legend &&
        !lead.legend &&
        (lead.colouring!.by === 'own' || isEqual(cutOf(panel), cutOf(lead)))
      : !takes(panel.kind, 'clades') || panel.colouring!.groups.length === 0);
  return {
    colouring: lead.colouring,
    panels: panels.map((panel) => {
      const { colouring: _, ...rest } = panel;
      return follows(panel) ? rest : panel;
    }),
  };
}

/** Every design that is saved now has its colouring. */
export const savedDesignSchema = designSchema
  .extend({ panels: z.array(savedPanel).min(1).max(FIGURE_LIMITS.panels) })
  .transform((design): Design =>
    designSchema.parse(
      design.colouring ? design : { ...design, ...withFigureColouring(design.panels.map(withOwnColouring)) },
    ),
  );
