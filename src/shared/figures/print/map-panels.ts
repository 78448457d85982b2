import { displayNames } from '../../languages.ts';
import { describeDistanceMap, describeScalingMap, OUTLINES } from '../../reporting/maps.ts';
import { shownDistances } from '../../runs/result.ts';
import { listSome } from '../../wording.ts';
import { distanceColours, scalingColours, siteOf, type SiteColours } from '../map-colours.ts';
import type { MapData } from '../map.ts';
import { mapContent } from '../run-figures.ts';
import { rowsOf } from './clades.ts';
import { hasLegend } from './kinds.ts';
import { cutWords, legendOf, scalingOf, type Drawing, type Panels, type Subject } from './subject.ts';

function mapOf(subject: Subject): { content: MapData; notes: string[] } {
  const { projection, clades } = subject.panel;
  const focus = clades.flatMap((clade) => (clade.focused ? [...rowsOf(clade, subject.cast)] : []));
  const content = { ...mapContent(subject), projection, focus: focus.length ? focus : undefined };
  const missing = subject.run.languages.filter((_, row) => !content.places[row]).map(({ name }) => name);
  return { content, notes: missing.length ? [`No place is known for ${listSome(missing)}.`] : [] };
}

async function dialectPanel(subject: Subject, colouring: SiteColours, about: string): Promise<Drawing> {
  const [{ dialectMap }, { baseMap }] = await Promise.all([
    import('../map-dialects.ts'),
    import('../base-map.ts'),
  ]);
  const { content, notes } = mapOf(subject);
  const key = hasLegend(subject.panel.kind, subject.panel.legend);
  return {
    words: [about, ...notes, OUTLINES],
    notes,
    draw: (style) => dialectMap({ ...content, colouring, key }, subject.cast, style, baseMap),
  };
}

export const MAP_PANELS = {
  async map(subject) {
    const [{ languageMap }, { baseMap }] = await Promise.all([import('../map.ts'), import('../base-map.ts')]);
    const { content, notes } = mapOf(subject);
    const sizes = content.sizes && 'The larger a marker, the more often that language is taken for others.';
    return {
      words: [cutWords(subject), sizes, ...notes, OUTLINES],
      notes,
      legend: legendOf(subject),
      draw: (style) => languageMap(content, subject.cast, style, baseMap),
    };
  },
  async 'mds-map'(subject) {
    const [scaling, isGrey] = [await scalingOf(subject), subject.look.palette === 'grey'];
    return dialectPanel(subject, scalingColours(scaling), describeScalingMap(scaling, isGrey));
  },
  'distance-map'(subject) {
    const { run, panel } = subject;
    const site = siteOf(run.languages, panel.site);
    const name = displayNames(run.languages)[site];
    const colouring = distanceColours(shownDistances(subject.result), site, name);
    return dialectPanel(subject, colouring, describeDistanceMap(name));
  },
} satisfies Panels;
