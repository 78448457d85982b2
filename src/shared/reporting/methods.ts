import { TREE_METHODS } from '../analysis/trees/tree-methods.ts';
import { comparandsOf, type Panel } from '../figures/print/design.ts';
import { FIGURE_KINDS } from '../figures/print/kinds.ts';
import type { Result } from '../runs/result.ts';
import { DISTANCES } from '../sources/distances.ts';
import { sourceOf } from '../sources/index.ts';
import type { Manifest } from '../supplements/manifest.ts';
import { plural } from '../wording.ts';
import { applying, paragraph, type Cite, type Sentences } from './prose.ts';
import { REFERENCES, shortCitation, writeBibtex, type Reference } from './references.ts';
import { describeFidelity, distanceName } from './run.ts';
import {
  describeBestCut,
  describeCut,
  describeLowerBounds,
  describeNoSupport,
  describeTest,
  describeTies,
  describeTree,
  describeUnresolved,
  describeValues,
  sourceCaveats,
} from './tree.ts';

function resultSentences(run: Manifest, result: Result, cite: Cite): Sentences {
  const { method } = run;
  const source = sourceOf(method);
  const fidelity = describeFidelity(method, result.view);
  const distance = result.view.distance && DISTANCES[result.view.distance];
  return [
    distance &&
      `The distance between two languages was ${distance.definition}${distance.reference ? cite(distance.reference) : ''}.`,
    // Here it can't be read as speaking of the cut or the tests.
    fidelity && `This is ${fidelity[0].toLowerCase()}${fidelity.slice(1)}`,
    describeLowerBounds(result),
    ...sourceCaveats(run, result),
    describeTree(run, result, cite),
    describeTies(run, result),
    describeCut(result, cite),
    describeBestCut(result),
    ...result.tests.flatMap((test) => [
      source.tests[test]!.describe(cite),
      describeTest(method, result, test),
    ]),
    describeValues(method, result),
    describeNoSupport(run, result),
    describeUnresolved(result),
  ];
}

function figureSentences(
  { figures, glottolog, method, view }: Manifest,
  elsewhere: Panel[],
  cite: Cite,
): Sentences {
  const panels = [...figures.flatMap(({ design }) => design.panels), ...elsewhere];
  const otherViews = figures.flatMap(({ name, design }) =>
    design.panels.flatMap(({ distance, linkage }) => {
      const differences = applying([
        distance && distance !== view?.distance && `the ${distanceName({ distance })}`,
        linkage &&
          linkage !== view?.linkage &&
          TREE_METHODS[linkage].title + cite(TREE_METHODS[linkage].reference!),
      ]);
      return differences.length
        ? `The figure “${name}” shows the same data under ${differences.join(' and ')}.`
        : [];
    }),
  );
  return [
    ...new Set([...panels.map(({ kind }) => FIGURE_KINDS[kind].methods?.(cite, method)), ...otherViews]),
    panels.some((panel) => comparandsOf(panel).includes('glottolog')) &&
      `The tree was compared with the classification of Glottolog${cite(REFERENCES.glottolog)}.`,
    glottolog > 0 &&
      `The map has the places of ${plural(glottolog, 'language')} from Glottolog${cite(REFERENCES.glottolog)}.`,
  ];
}

/**
 * What was done, as a paragraph for an article, and BibTeX for just the works that it names. An experiment has no result.
 * `elsewhere` are the run's panels in figures that also show other runs, and so are not in its supplement.
 */
export function describeMethods(
  manifest: Manifest,
  result?: Result,
  elsewhere: Panel[] = [],
): { paragraph: string; bibtex: string } {
  const cited = new Set<Reference>();
  const cite: Cite = (reference) => {
    cited.add(reference);
    return reference.authors ? ` (${shortCitation(reference)})` : '';
  };
  const { version, seed, method } = manifest;
  const source = sourceOf(method);
  const random = source.trainings || result?.tests.some((test) => source.tests[test]!.replicate);
  const software: Reference = {
    key: 'stammbaum',
    type: 'misc',
    fields: { title: 'Stammbaum', note: `Software, version ${version}` },
  };
  const sentences = [
    ...source.methods(method, manifest, cite),
    ...(result
      ? [...resultSentences(manifest, result, cite), ...figureSentences(manifest, elsewhere, cite)]
      : []),
    `The analysis was run in Stammbaum ${version}${cite(software)}${random ? ` with the random seed ${seed}` : ''}.`,
  ];
  return { paragraph: `${paragraph(sentences)}\n`, bibtex: [...cited].map(writeBibtex).join('\n') };
}
