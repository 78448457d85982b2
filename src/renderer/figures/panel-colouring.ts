import { computed, type Ref } from 'vue';
import { colouringIn, type Design } from '../../shared/figures/print/design.ts';
import type { Colouring } from '../../shared/groups/colouring.ts';

/** With the colouring that a panel follows changed: the figure's, unless it has its own. */
export const recoloured = (design: Design, place: number, colouring: Colouring): Design =>
  design.panels[place].colouring
    ? { ...design, panels: design.panels.with(place, { ...design.panels[place], colouring }) }
    : { ...design, colouring };

export const usePanelColouring = (design: Ref<Design>, place: () => number): Ref<Colouring> =>
  computed({
    get: () => colouringIn(design.value, design.value.panels[place()]),
    set: (colouring) => (design.value = recoloured(design.value, place(), colouring)),
  });
