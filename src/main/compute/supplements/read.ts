import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { firstRepeat } from '../../../shared/arrays.ts';
import { errorMatrix } from '../../../shared/analysis/matrices/error-distance.ts';
import { distanceMatrix } from '../../../shared/analysis/matrices/matrix.ts';
import { measuresErrors } from '../../../shared/runs/run.ts';
import type { Findings } from '../../../shared/supplements/agreement.ts';
import { clusteringSchema } from '../../../shared/supplements/clustering.ts';
import {
  labelsOf,
  manifestSchema,
  PATHS,
  withTable,
  type Manifest,
  type TextInput,
} from '../../../shared/supplements/manifest.ts';
import { trainingSchema } from '../../../shared/supplements/networks.ts';
import { checkTableSize, languageRowSchema, parameterSchema } from '../../../shared/sources/syntax/table.ts';
import { conditionsOf, type NetworkErrors } from '../../../shared/sources/experiment/experiments.ts';
import { speller } from '../../../shared/sources/text/spelling.ts';
import { quote } from '../../../shared/wording.ts';
import { inFile } from '../../file-errors.ts';
import { makeScratch, removeScratch } from '../../scratch.ts';
import { plainContent, type Content } from '../content.ts';
import { packStaged, type PackedContent } from '../packed-content.ts';
import type { StagedCorpus } from '../reading/corpora.ts';
import { CorpusWriter } from '../reading/corpus-writer.ts';
import { readBytes, type InputFile } from '../reading/files.ts';
import { damaged, openArchive, parseJson, textOf } from './archive.ts';
import { fitTable, sha256, type TableVersion, type TreeFindings } from './findings.ts';

export type SuppliedText = Pick<StagedCorpus, 'origin' | 'licence' | 'counts' | 'profile'> &
  Record<'text' | 'letters', PackedContent>;

/** A supplement that has been read and checked. */
export interface Supplement {
  manifest: Manifest;
  findings: Findings;
  /** What a library keeps beside the run. */
  kept: { manifest: Content; networks: Content | null };
  texts: SuppliedText[];
  table: TableVersion | null;
}

type Read = (path: string) => Uint8Array;

function readTree(manifest: Manifest, read: Read): TreeFindings {
  const labels = labelsOf(manifest);
  const size = labels.length;
  const bytes = read(PATHS.matrix);
  if (bytes.length !== 8 * size * size)
    throw damaged(`${PATHS.matrix} is not a matrix of ${size} languages.`);
  const values = new Float64Array(new Uint8Array(bytes).buffer);
  const clustering = parseJson(
    PATHS.clustering,
    textOf(read(PATHS.clustering)),
    clusteringSchema(labels, manifest.view.linkage === 'nj'),
  );
  if (!measuresErrors(withTable(manifest.method, '')))
    return { measurement: { distances: distanceMatrix(labels, (i, j) => values[i * size + j]) }, clustering };
  if (!values.every((error) => error >= 0 && error <= 1))
    throw damaged(`${PATHS.matrix} has an impossible error rate.`);
  const independent = manifest.languages.map((language) => language.independent!);
  return { measurement: { errors: errorMatrix(labels, values, independent) }, clustering };
}

function readTrainings({ method, seed, languages: { length } }: Manifest, text: string): NetworkErrors[][] {
  if (!('network' in method)) throw damaged('it has networks, and its run trained none.');
  const lines = text.split('\n');
  const expected =
    method.source === 'text'
      ? (length * (length - 1)) / 2
      : conditionsOf(method.kind, method.network, seed, method.repetitions).length;
  if (lines.length !== expected) throw damaged(`${PATHS.networks} should have ${expected} lines.`);
  const schema = trainingSchema(method.network);
  return lines.map((line) => parseJson(PATHS.networks, line, schema));
}

function readTable(manifest: Manifest, text: string): TableVersion {
  const { method, cells } = manifest;
  const schema = z.object({
    languages: z.array(languageRowSchema),
    parameters: z.array(parameterSchema).min(1),
  });
  const table = parseJson(PATHS.table, text, schema);
  checkTableSize(table.languages.length, table.parameters.length);
  const labels = labelsOf(manifest);
  const content = plainContent(text);
  const fits =
    method.source === 'syntax' &&
    content.hash === method.table.hash &&
    isDeepStrictEqual(labelsOf(table), labels) &&
    table.languages.every(({ values }) => values.length === table.parameters.length) &&
    fitTable({ table, labels, cells, pivot: method.pivot });
  if (!fits) throw damaged(`${PATHS.table} is not the table that the run used.`);
  return { table, content };
}

/** Its letters and counts are worked out here from its sentences, and never taken on trust. */
function readText(
  { file, textHash, licence, rules, native }: TextInput,
  read: Read,
  zipName: string,
  folder: string,
): SuppliedText {
  const bytes = read(file!);
  if (sha256(bytes) !== textHash) throw damaged(`${quote(file!)} is not the text that the run used.`);
  const writer = new CorpusWriter(folder, speller({ rules, native }));
  for (const line of textOf(bytes).split('\n')) writer.add(line);
  const { text, letters, counts, profile } = writer.finish();
  return {
    origin: `${zipName}/${file}`,
    licence,
    counts,
    profile: { ...profile, format: 'a supplement', rules, native },
    text: packStaged(text),
    letters: packStaged(letters),
  };
}

async function readTexts({ texts }: Manifest, read: Read, zipName: string): Promise<SuppliedText[]> {
  const supplied = texts.filter(({ file }) => file);
  if (supplied.length === 0) return [];
  if (firstRepeat(supplied.map(({ file }) => file))) throw damaged('two texts have one file.');
  const folder = makeScratch();
  try {
    return supplied.map((text) => readText(text, read, zipName, folder));
  } finally {
    await removeScratch(folder);
  }
}

export const readSupplement = (file: InputFile): Promise<Supplement> =>
  inFile(file.name, async () => {
    const files = await openArchive(await readBytes(file));
    const read: Read = (path) => {
      if (!files.has(path)) throw damaged(`${PATHS.checksums} does not list ${quote(path)}.`);
      return files.get(path)!;
    };
    const manifest = parseJson(PATHS.manifest, textOf(read(PATHS.manifest)), manifestSchema);
    const isExperiment = manifest.method.source === 'experiment';
    const networks = isExperiment || files.has(PATHS.networks) ? textOf(read(PATHS.networks)) : null;
    const trainings = networks === null ? [] : readTrainings(manifest, networks);
    return {
      manifest,
      findings: isExperiment ? { trainings } : readTree(manifest, read),
      kept: {
        manifest: plainContent(JSON.stringify(manifest)),
        networks: networks === null ? null : plainContent(networks),
      },
      table: files.has(PATHS.table) ? readTable(manifest, textOf(read(PATHS.table))) : null,
      texts: await readTexts(manifest, read, basename(file.name)),
    };
  });
