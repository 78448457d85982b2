// Each released format is a promise: whatever these schemas accepted then, every later release must open.
import { z } from 'zod';
import { isBuilt, isRooted } from '../analysis/trees/tree-methods.ts';
import type { Comparand } from '../api/comparisons.ts';
import { firstRepeat } from '../arrays.ts';
import { comparandsOf, pinned, type Design, type Panel } from '../figures/print/design.ts';
import { savedDesignSchema } from '../figures/print/saved-design.ts';
import { editableFactsSchema } from '../languages.ts';
import { LIMITS } from '../limits.ts';
import { viewSchema } from '../runs/view.ts';
import { count, sha256, words } from '../sources/fields.ts';
import { distancesFor, inputsOf, measuresErrors, sourceOf } from '../sources/index.ts';
import { methodSchema } from '../sources/methods.ts';
import { ENGINE_NAMES } from '../sources/text/engines.ts';
import { textInputSchema } from '../sources/text/method.ts';
import { fileNameOf } from './privacy.ts';

export const FORMAT = 2;

/** The files that Stammbaum reads back. The others are for people and other programs. */
export const PATHS = {
  manifest: 'supplement.json',
  checksums: 'SHA256SUMS',
  matrix: 'data/matrix.f64',
  clustering: 'data/clustering.json',
  networks: 'data/networks.jsonl',
} as const;

/** Of a table or the like. */
export const documentPath = (noun: string): string => `inputs/${fileNameOf(noun)}.json`;

const label = words.min(1);

const shape = z.object({
  format: z.int().min(1).max(FORMAT),
  savedWith: z.object({ stammbaum: words, node: words, system: words }),
  run: z.guid().lowercase(),
  name: label,
  created: z.iso.datetime(),
  /** Of the Stammbaum that made the run. */
  version: words,
  seconds: z.number().min(0),
  seed: count,
  method: methodSchema,
  view: viewSchema.nullable(),
  trainers: z.array(z.object({ engine: z.enum(ENGINE_NAMES), device: words })),
  notes: z.array(words),
  languages: z
    .array(
      editableFactsSchema.extend({ label, hash: sha256.nullable(), independent: count.min(1).optional() }),
    )
    .min(2)
    .max(LIMITS.languages),
  /** How many of the languages have their place from Glottolog. */
  glottolog: count,
  texts: z.array(textInputSchema).max(LIMITS.trainedLanguages),
  /** The hash of a table's or a matrix's labels and values, which is the same whatever file they were read from. */
  cells: sha256.nullable(),
  figures: z.array(z.object({ figure: z.guid(), name: label, design: savedDesignSchema })).max(1000),
});

export type Manifest = z.infer<typeof shape>;

export const labelsOf = ({ languages }: { languages: { label: string }[] }): string[] =>
  languages.map(({ label }) => label);

/** Format 1 gave an experiment a view, and its figures could leave theirs to the run. */
function fromFormat1(manifest: Manifest): Manifest {
  const view = sourceOf(manifest.method).hasTree ? manifest.view : null;
  const ofOwnView = ['consensus', 'pivots', 'pivot-distances'];
  const withView = ({ distance, linkage, outgroup, ...panel }: Panel): Panel =>
    pinned(ofOwnView.includes(panel.kind) ? panel : { ...panel, distance, linkage, outgroup }, view);
  const figures = manifest.figures.map((figure) => ({
    ...figure,
    design: { ...figure.design, panels: figure.design.panels.map(withView) },
  }));
  return { ...manifest, format: 2, view, figures };
}

export const upgraded = (manifest: Manifest): Manifest =>
  manifest.format === 1 ? fromFormat1(manifest) : manifest;

function textsFit({ method, texts, languages, view }: Manifest): boolean {
  const inputs = inputsOf(method);
  if (inputs.kind !== 'texts') return texts.length === 0;
  if (!view && languages.length !== 2) return false;
  if (inputs.halved) return texts.length === 1;
  return (
    texts.length === languages.length &&
    texts.every(({ label, hash }, row) => label === languages[row].label && hash === languages[row].hash)
  );
}

function viewFits(manifest: Manifest): boolean {
  const { method, view } = manifest;
  if (!view) return !sourceOf(method).hasTree;
  const { distance, linkage, outgroup } = view;
  const possible = distancesFor(method);
  return (
    (distance ? possible.includes(distance) : possible.length === 0) &&
    isBuilt(linkage) !== Boolean(sourceOf(method).givesTree) &&
    (!outgroup || (!isRooted(linkage) && outgroup.every((name) => labelsOf(manifest).includes(name))))
  );
}

const isOf = (run: string, other: Comparand): boolean =>
  other === 'glottolog' || ('run' in other && other.run === run);

/** Whether a figure needs nothing but this run, and perhaps Glottolog. */
export const showsOnly = ({ panels }: Design, run: string): boolean =>
  panels.every((panel) => panel.run === run && comparandsOf(panel).every((other) => isOf(run, other)));

export const manifestSchema = shape
  .transform(upgraded)
  .refine((manifest) => firstRepeat(labelsOf(manifest)) === undefined, 'Two languages have one label.')
  .refine(
    ({ figures, run }) => figures.every(({ design }) => showsOnly(design, run)),
    'A figure is of another run.',
  )
  .refine(textsFit, 'The texts are not those of the languages.')
  .refine(viewFits, 'The distance or the outgroup does not suit the run.')
  .refine(
    ({ method, view, languages }) =>
      !view || !measuresErrors(method) || languages.every(({ independent }) => independent),
    'A language lacks its number of samples.',
  );
