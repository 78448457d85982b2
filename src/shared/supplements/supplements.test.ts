import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { textsIn } from '../../../test/supplements.ts';
import { errorMatrix, errorsToDistances } from '../analysis/matrices/error-distance.ts';
import { cluster } from '../analysis/trees/clustering.ts';
import { TREE_METHOD_NAMES } from '../analysis/trees/tree-methods.ts';
import { describeMethods } from '../reporting/methods.ts';
import { REFERENCES, shortCitation, writeBibtex } from '../reporting/references.ts';
import { compareFindings, describeAgreement } from './agreement.ts';
import { labelsOf, manifestSchema } from './manifest.ts';
import { publicNote } from './privacy.ts';

const files = textsIn(readFileSync(join(import.meta.dirname, '../../../test/supplements/text-format-1.zip')));
const manifest = manifestSchema.parse(JSON.parse(files['supplement.json']));
const values = Float64Array.from({ length: manifest.languages.length ** 2 }, (_, cell) => 0.1 + cell / 1000);
const result = {
  ...JSON.parse(files['data/clustering.json']),
  measurement: {
    errors: errorMatrix(
      labelsOf(manifest),
      values,
      manifest.languages.map(() => 1000),
    ),
  },
  view: manifest.view,
  tests: ['bootstrap'],
};
const keysOf = (bibtex) => [...bibtex.matchAll(/^@\w+\{(\w+),/gm)].map(([, key]) => key);

test('the bibliography has just the works that the paragraph names', () => {
  expect(keysOf(describeMethods(manifest, result).bibtex)).toEqual([
    'mariano2015',
    'green1966',
    'sokal1958',
    'sokal1962',
    'felsenstein1985',
    'stammbaum',
  ]);
  for (const linkage of TREE_METHOD_NAMES) {
    for (const distance of ['inverse', 'dprime', 'log']) {
      const { paragraph, bibtex } = describeMethods(manifest, { ...result, view: { distance, linkage } });
      for (const reference of Object.values(REFERENCES).filter(({ authors }) => authors))
        expect(keysOf(bibtex).includes(reference.key)).toBe(paragraph.includes(shortCitation(reference)));
      expect(paragraph).not.toMatch(/undefined|NaN|false/);
    }
  }
});

test('the paragraph says when the networks are as published, and what else they were', () => {
  const paragraph = (changes) =>
    describeMethods(
      { ...manifest, method: { ...manifest.method, network: { ...manifest.method.network, ...changes } } },
      result,
    ).paragraph;
  const paper = {
    samples: 10_000,
    sampling: 'openings',
    hidden: 500,
    start: 'random',
    epochs: 200,
    report: 'best',
  };
  expect(paragraph(paper)).toMatch(
    /sentence openings\. Following the published training.*500 tanh units.*least validation error/,
  );
  expect(paragraph({ ...paper, optimiser: 'adam', secondLayer: 30, activation: 'relu' })).toMatch(
    /a variant.*500 and 30 ReLU units.*Adam \(Kingma & Ba 2014\)/,
  );
});

test("a user's words stay inside their BibTeX field", async () => {
  const entry = (note) => writeBibtex({ key: 'k', type: 'misc', authors: ['A, B'], fields: { note } });
  expect(entry('a_b & 5% }\n@x{')).toContain(
    'note = {a\\_b \\& 5\\% \\textbraceright{} @x\\textbraceleft{}}',
  );
  const staysInside = (note) => {
    let depth = 0;
    for (const sign of /note = \{(.*)\}\n\}\n$/s.exec(entry(note))[1])
      if ((depth += { '{': 1, '}': -1 }[sign] ?? 0) < 0) return false;
    return depth === 0;
  };
  await fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'{}\\%"@,a\n') }), staysInside), {
    seed: 1,
  });
});

test('notes lose their folders, crash reports and cells', () => {
  expect(
    [
      'C:\\Users\\A B\\field notes\\x.txt: 3.0% of its letters have no spelling in a-z.',
      'Training with webgpu was interrupted. At /home/a/b.js:1. It went on after a restart.',
      '2 cells break an implication. Aa has + for FGM.',
    ].map(publicNote),
  ).toEqual([
    'x.txt: 3.0% of its letters have no spelling in a-z.',
    'Training with webgpu was interrupted. It went on after a restart.',
    '2 cells break an implication.',
  ]);
});

test('another engine may move the errors a little, but not the tree', () => {
  function findings(ab, ac) {
    const values = Float64Array.of(0, ab, ac, 0.1, ab, 0, 0.1, 0.1, ac, 0.1, 0, 0.2, 0.1, 0.1, 0.2, 0);
    const measurement = { errors: errorMatrix([...'abcd'], values, Array(4).fill(1000)) };
    return { measurement, clustering: cluster(errorsToDistances(measurement.errors, 'dprime'), 'average') };
  }
  const against = (ab, ac, exact) => compareFindings(findings(0.3, 0.299), findings(ab, ac), exact);
  expect(against(0.3, 0.299, true).outcome).toBe('identical');
  expect(against(0.302, 0.299, true).outcome).toBe('different');
  expect(describeAgreement(against(0.302, 0.299, false))).toEqual([
    'The result matches, up to rounding.',
    'The error rates differ by at most 0.2 percentage points.',
    'The trees have the same splits.',
  ]);
  expect(against(0.31, 0.299, false).outcome).toBe('different');
  expect(against(0.299, 0.3, false)).toMatchObject({ outcome: 'different', robinsonFoulds: 2 });
});
