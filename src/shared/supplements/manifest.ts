// Format 1 is a promise: whatever these schemas accept today, every later release must open.
import { z } from 'zod';
import { DISTANCES } from '../api/fields.ts';
import { firstRepeat } from '../arrays.ts';
import { designSchema, type Design } from '../figures/print/design.ts';
import { editableFactsSchema } from '../languages.ts';
import { LIMITS } from '../limits.ts';
import { MATRIX_KINDS } from '../sources/matrix/interpret.ts';
import { distancesFor, measuresErrors, type Method } from '../runs/run.ts';
import { pivotSchema } from '../sources/syntax/pivot.ts';
import { ENGINE_NAMES } from '../sources/text/engines.ts';
import { EXPERIMENT_NAMES } from '../sources/experiment/experiments.ts';
import { networkSettingsSchema, PRESET_NAMES } from '../sources/text/settings.ts';
import { TREE_METHODS } from '../analysis/trees/linkage.ts';

export const FORMAT = 1;

/** The files that Stammbaum reads back. The others are for people and other programs. */
export const PATHS = {
  manifest: 'supplement.json',
  checksums: 'SHA256SUMS',
  matrix: 'data/matrix.f64',
  clustering: 'data/clustering.json',
  networks: 'data/networks.jsonl',
  table: 'inputs/table.json',
} as const;

const sha256 = z.string().regex(/^[\da-f]{64}$/);
const words = z.string().max(100_000);
const label = words.min(1);
const count = z.int().min(0);
const replicates = count.max(LIMITS.replicates);
const engine = z.enum(ENGINE_NAMES);
const ngramLength = z.int().min(1).max(6);
const training = { preset: z.enum(PRESET_NAMES), network: networkSettingsSchema, alphabet: label, engine };

const methodSchema = z.discriminatedUnion('source', [
  z.object({ source: z.literal('text'), ...training, bootstrap: replicates }),
  z.object({
    source: z.literal('experiment'),
    kind: z.enum(EXPERIMENT_NAMES),
    repetitions: z.int().min(1).max(100),
    ...training,
  }),
  z.object({
    source: z.literal('ngram'),
    lengths: z.tuple([ngramLength, ngramLength]).refine(([from, to]) => from <= to),
  }),
  z.object({
    source: z.literal('matrix'),
    kind: z.enum(MATRIX_KINDS),
    file: words,
    credit: words.optional(),
  }),
  z.object({
    source: z.literal('syntax'),
    table: z.object({ name: words, hash: sha256, parameters: count }),
    credit: words.optional(),
    reading: z.array(words),
    pivot: pivotSchema,
    pivots: replicates,
    bootstrap: replicates,
  }),
]);

const textSchema = z.object({
  label,
  /** A file's name without its folder, or udhr:CODE. */
  origin: words,
  licence: words,
  sentences: count,
  letters: count,
  /** Of its letters, and of its sentences. */
  hash: sha256,
  textHash: sha256,
  rules: words.optional(),
  native: z.boolean().optional(),
  /** Where its sentences are in the zip, if they are. */
  file: words.nullable(),
});

const shape = z.object({
  format: z.literal(FORMAT),
  savedWith: z.object({ stammbaum: words, node: words, system: words }),
  run: z.guid().lowercase(),
  name: label,
  created: z.iso.datetime(),
  /** Of the Stammbaum that made the run. */
  version: words,
  seconds: z.number().min(0),
  seed: count,
  method: methodSchema,
  view: z.object({
    distance: z.enum(DISTANCES).nullable(),
    linkage: z.enum(TREE_METHODS),
    outgroup: z.array(label).min(1).optional(),
  }),
  trainers: z.array(z.object({ engine, device: words })),
  notes: z.array(words),
  languages: z
    .array(
      editableFactsSchema.extend({ label, hash: sha256.nullable(), independent: count.min(1).optional() }),
    )
    .min(2)
    .max(LIMITS.languages),
  /** How many of the languages have their place from Glottolog. */
  glottolog: count,
  texts: z.array(textSchema).max(LIMITS.trainedLanguages),
  /** The hash of a table's or a matrix's labels and values, which is the same whatever file they were read from. */
  cells: sha256.nullable(),
  figures: z.array(z.object({ figure: z.guid(), name: label, design: designSchema })).max(1000),
});

export type Manifest = z.infer<typeof shape>;
export type TextInput = Manifest['texts'][number];

export const labelsOf = ({ languages }: { languages: { label: string }[] }): string[] =>
  languages.map(({ label }) => label);

function textsFit({ method, texts, languages }: Manifest): boolean {
  if (method.source === 'matrix' || method.source === 'syntax') return texts.length === 0;
  if (method.source === 'experiment' && languages.length !== 2) return false;
  // The control's two languages are halves of one text.
  if (method.source === 'experiment' && method.kind === 'control') return texts.length === 1;
  return (
    texts.length === languages.length &&
    texts.every(({ label, hash }, row) => label === languages[row].label && hash === languages[row].hash)
  );
}

function viewFits(manifest: Manifest): boolean {
  const { distance, linkage, outgroup } = manifest.view;
  const possible = distancesFor(withTable(manifest.method, ''));
  return (
    (distance ? possible.includes(distance) : possible.length === 0) &&
    (!outgroup || (linkage === 'nj' && outgroup.every((name) => labelsOf(manifest).includes(name))))
  );
}

/** A supplement's method as a library has it, where a table has an id. */
export const withTable = (method: Manifest['method'], id: string): Method =>
  method.source === 'syntax' ? { ...method, table: { id, ...method.table } } : method;

/** Whether a figure needs nothing but this run, and perhaps Glottolog. */
export const showsOnly = ({ panels }: Design, run: string): boolean =>
  panels.every((panel) => panel.run === run && (panel.second === undefined || panel.second === 'glottolog'));

export const manifestSchema = shape
  .refine((manifest) => firstRepeat(labelsOf(manifest)) === undefined, 'Two languages have one label')
  .refine(
    ({ figures, run }) => figures.every(({ design }) => showsOnly(design, run)),
    'A figure is of another run',
  )
  .refine(textsFit, 'The texts are not those of the languages')
  .refine(viewFits, 'The distance or the outgroup does not suit the run')
  .refine(
    ({ method, languages }) =>
      !measuresErrors(withTable(method, '')) || languages.every(({ independent }) => independent),
    'A language lacks its number of samples',
  );
