import { citeData } from '../../reporting/credit.ts';
import { applying, type Credit } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import type { View } from '../../runs/view.ts';
import { formatCount, plural } from '../../wording.ts';
import { DISTANCES } from '../distances.ts';
import type { Circumstances, Source } from '../source.ts';
import { tableCharacters } from './characters.ts';
import { SYNTAX_DISTANCES, type SyntaxDistance } from './distances.ts';
import { countsUndefined, takesPivot } from './feature-terms.ts';
import type { SyntaxMethod } from './method.ts';
import { describePivot } from './pivot.ts';
import { answeredTable, type QuestionMark } from './question-mark.ts';
import { describeAlternative, sideBySide } from './side-by-side.ts';
import { findLanguage, type SyntaxTable } from './table.ts';

/** Above this many languages, four more trees are built only when the window asks. */
const MOST_SIDE_BY_SIDE = 500;

const credit = ({ table, credit }: SyntaxMethod): Credit | undefined =>
  credit ? { title: table.name, text: credit, edited: table.edited } : undefined;

/** A run keeps its pivot under a distance that has none, and says nothing of it there. */
const usesPivot = (view: View | null): boolean => takesPivot(view!.distance as SyntaxDistance);

const characters = ({ table }: SyntaxMethod): string =>
  plural(table.parameters, table.multistate ? 'feature' : 'parameter');

/** Nor does it speak of ? under a distance to which that makes no difference. */
const questionMarkUnder = ({ questionMark }: SyntaxMethod, view: View | null): QuestionMark | undefined =>
  countsUndefined(view!.distance as SyntaxDistance) ? questionMark : undefined;

function pivotWords({ pivot }: SyntaxMethod, { languages }: Circumstances): string {
  if (typeof pivot === 'string') return `the string in which every parameter is ${pivot}`;
  if ('values' in pivot) return `the string (${pivot.values.join(', ')})`;
  return languages.find(({ label }) => label === pivot.language)?.name ?? pivot.language;
}

/** With z = x, the Steinhaus transform is 1 for every y that differs from x. */
function pivotCaveat({ pivot }: SyntaxMethod, table: SyntaxTable, names: string[]): string | false {
  if (typeof pivot === 'string' || 'values' in pivot) return false;
  const name = names[table.languages.indexOf(findLanguage(table, pivot.language)!)];
  return (
    Boolean(name) &&
    `${name} is the pivot, which puts it as far as can be from every language that differs from it. Its place in the tree means nothing, whatever the support.`
  );
}

export const syntaxSource: Source<SyntaxMethod> = {
  title: 'tables',
  hasTree: true,
  inputs: (method) => ({
    kind: 'document',
    noun: 'table',
    version: method.table,
    changed: (facts) => ({ ...method, table: { ...method.table, ...facts } }),
  }),
  measures: () => 'distances',
  distances: () => SYNTAX_DISTANCES,
  tests: {
    bootstrap: {
      title: 'bootstrap',
      replicate: 'bootstrap replicate',
      describe: (cite) =>
        `For the bootstrap${cite(REFERENCES.bootstrap)}, the table's characters were drawn with replacement.`,
    },
    pivots: {
      title: 'random pivots',
      replicate: 'random pivot',
      describe: (cite) =>
        `The tree was rebuilt with pivots drawn uniformly at random${cite(REFERENCES.franzoi)}, and each such tree was ` +
        `compared with it by the Robinson-Foulds distance${cite(REFERENCES.robinsonFoulds)}.`,
      applies: usesPivot,
    },
    sixColumns: {
      title: 'six columns',
      replicate: 'six-column replicate',
      describe: (cite) =>
        `In six-column resampling${cite(REFERENCES.ceolin)}, six characters were overwritten with copies of six drawn at ` +
        'random. All the others stay, so its values are far higher than the bootstrap’s and are no measure of support.',
    },
  },
  support: 'bootstrap',
  relatedness: 'possibleLanguages',

  describe: (method, view) =>
    applying([
      characters(method),
      questionMarkUnder(method, view) && `? read as ${method.questionMark}`,
      usesPivot(view) && method.pivot !== 'undefined' && `pivot ${describePivot(method.pivot)}`,
    ]).join(', '),
  settings: (method, view) => ({
    Table: `${method.table.name}, version ${method.table.hash.slice(0, 12)}`,
    ...(questionMarkUnder(method, view) && { 'Meaning of ?': method.questionMark }),
    ...(usesPivot(view) && { Pivot: describePivot(method.pivot) }),
  }),
  methods: (method, run, cite) => [
    `We compared ${plural(run.languages.length, 'language')} on ${characters(method)} ` +
      `of the table “${method.table.name}”${citeData(credit(method), cite)}.`,
    Boolean(method.table.multistate) &&
      `Each feature with several states (${formatCount(method.table.multistate!)} of them) counted as one character.`,
    questionMarkUnder(method, run.view) && `The symbol ? was read as ${method.questionMark}.`,
    usesPivot(run.view) && `The pivot was ${pivotWords(method, run)}.`,
  ],
  caveats: (method, { measurement, view }, names) => [
    usesPivot(view) && 'table' in measurement && pivotCaveat(method, measurement.table, names),
    'table' in measurement &&
      answeredTable(measurement).languages.some(({ values }) => values.includes(null)) &&
      'A value that is unknown in either language is left out for that pair, which can break the triangle inequality.',
  ],
  characters: ({ questionMark }, json) =>
    tableCharacters(answeredTable({ table: JSON.parse(json), questionMark })),
  credit,
  reading: ({ reading }) => reading,
  fidelity: ({ pivot }, view) => ({
    authors: 'Franzoi, Sgarro, Dinu & Dinu',
    departures: applying([
      view.distance !== 'steinhaus' &&
        `the ${DISTANCES[view.distance!].title} distance in place of the Steinhaus distance`,
      usesPivot(view) && pivot !== 'undefined' && `pivot ${describePivot(pivot)}`,
    ]),
  }),
  findings({ measurement, view, tree }) {
    if (!('table' in measurement) || tree.labels.length > MOST_SIDE_BY_SIDE) return { json: {}, lines: [] };
    const alternatives = sideBySide(measurement, view.linkage);
    return {
      json: { sideBySide: alternatives.map((other) => ({ ...other, tree: undefined })) },
      lines: alternatives.map(
        (other) =>
          `Under the ${DISTANCES[other.distance].title} distance: ${describeAlternative(other, view.linkage)}`,
      ),
    };
  },
};
