import { RESOURCE_HELP } from '../slurm/resources.ts';
import { SETTING_HELP } from '../sources/text/settings.ts';

const asSubjects = (help: Record<string, [string, string]>): Record<string, string> =>
  Object.fromEntries(Object.entries(help).map(([key, [name]]) => [key, `the setting "${name}"`]));

/** What a sentence calls the value under each key. */
const TITLES: Record<string, string> = {
  ...asSubjects(SETTING_HELP),
  ...asSubjects(RESOURCE_HELP),
  annotation: 'the note',
  bootstrap: 'the number of bootstrap replicates',
  collection: 'the collection',
  colour: 'the colour',
  columns: 'the number of columns',
  corpora: 'the list of corpora',
  cut: 'the cut',
  distance: 'the distance',
  dpi: 'the resolution',
  engine: 'the engine',
  family: 'the family',
  figure: 'the figure',
  file: 'the file',
  files: 'the list of files',
  font: 'the font',
  fontSize: 'the size of the text',
  format: 'the format',
  glottocode: 'the Glottocode',
  groups: 'each group',
  heightMm: 'the height',
  iso: 'the ISO code',
  label: 'the label',
  languageCoverage: 'the coverage of languages',
  languages: 'the list of languages',
  latitude: 'the latitude',
  leastDpi: 'the least resolution',
  leastFont: 'the smallest text',
  lengths: 'the length of an n-gram',
  licence: 'the licence',
  lineWidth: 'the width of the lines',
  linkage: 'the tree method',
  loans: 'the choice about loans',
  longitude: 'the longitude',
  mostDpi: 'the greatest resolution',
  mostFont: 'the largest text',
  mostHeight: 'the greatest height',
  mostMegabytes: 'the largest file',
  name: 'the name',
  notation: 'the notation',
  note: 'the note',
  number: 'the number of the tree',
  outgroup: 'the outgroup',
  panels: 'the list of panels',
  parameterCoverage: 'the coverage of parameters',
  parameters: 'the list of parameters',
  path: 'the path of the file',
  perClass: 'the number of languages for each class',
  pivot: 'the pivot',
  pivots: 'the number of random pivots',
  repetitions: 'the number of repetitions',
  run: 'the run',
  seed: 'the seed',
  sixColumns: 'the number of six-column replicates',
  separators: 'the list of separators',
  sounds: 'the choice of sounds',
  sources: 'the list of texts',
  tags: 'the list of tags',
  threads: 'the number of threads',
  title: 'the title',
  values: 'each value',
  widthMm: 'the width',
  widths: 'each width',
};

/** A key is never shown as it is, since it means nothing to the user. */
export function titleOf(path: readonly PropertyKey[]): string {
  const key = path.findLast((step) => typeof step === 'string');
  return key !== undefined && Object.hasOwn(TITLES, key) ? TITLES[key] : 'a value';
}
