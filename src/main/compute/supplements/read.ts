import { basename } from 'node:path';
import { errorMatrix } from '../../../shared/analysis/matrices/error-distance.ts';
import { mirrored } from '../../../shared/analysis/matrices/matrix.ts';
import { isRooted } from '../../../shared/analysis/trees/tree-methods.ts';
import { firstRepeat } from '../../../shared/arrays.ts';
import type { NetworkErrors } from '../../../shared/sources/experiment/experiments.ts';
import { inputsOf, measuresErrors, sourceOf } from '../../../shared/sources/index.ts';
import type { TextInput } from '../../../shared/sources/text/method.ts';
import { speller } from '../../../shared/sources/text/spelling.ts';
import type { Findings, TreeFindings } from '../../../shared/supplements/agreement.ts';
import { clusteringSchema } from '../../../shared/supplements/clustering.ts';
import {
  documentPath,
  labelsOf,
  manifestSchema,
  PATHS,
  type Manifest,
} from '../../../shared/supplements/manifest.ts';
import { networksSchema } from '../../../shared/supplements/networks.ts';
import { quote } from '../../../shared/wording.ts';
import { inFile } from '../../file-errors.ts';
import { makeScratch, removeScratch } from '../../scratch.ts';
import { plainContent, type Content } from '../content.ts';
import { packStaged, type PackedContent } from '../packed-content.ts';
import type { StagedCorpus } from '../reading/corpora.ts';
import { CorpusWriter } from '../reading/corpus-writer.ts';
import { readBytes, type InputFile } from '../reading/files.ts';
import { computeSourceOf } from '../sources/index.ts';
import { damaged, openArchive, parseJson, textOf } from './archive.ts';
import { sha256 } from './findings.ts';

export type SuppliedText = Pick<StagedCorpus, 'origin' | 'licence' | 'counts' | 'profile'> &
  Record<'text' | 'letters', PackedContent>;

/** A supplement that has been read and checked. */
export interface Supplement {
  manifest: Manifest;
  findings: Findings;
  /** What a library keeps beside the run. */
  kept: { manifest: Content; networks: Content | null };
  texts: SuppliedText[];
  document: Content | null;
}

type Read = (path: string) => Uint8Array;

function readTree(manifest: Manifest, read: Read): TreeFindings {
  const labels = labelsOf(manifest);
  const size = labels.length;
  const bytes = read(PATHS.matrix);
  if (bytes.length !== 8 * size * size)
    throw damaged(`${PATHS.matrix} is not a matrix of ${size} languages.`);
  const values = new Float64Array(
    bytes.length === bytes.buffer.byteLength ? bytes.buffer : new Uint8Array(bytes).buffer,
  );
  const clustering = parseJson(
    PATHS.clustering,
    textOf(read(PATHS.clustering)),
    clusteringSchema(labels, !isRooted(manifest.view!.linkage)),
  );
  if (!measuresErrors(manifest.method)) {
    for (let i = 0; i < size; i++) values[i * size + i] = 0;
    return { measurement: { distances: mirrored(labels, values) }, clustering };
  }
  if (!values.every((error) => error >= 0 && error <= 1))
    throw damaged(`${PATHS.matrix} has an impossible error rate.`);
  const independent = manifest.languages.map((language) => language.independent!);
  return { measurement: { errors: errorMatrix(labels, values, independent) }, clustering };
}

function readTrainings({ method, seed, languages: { length } }: Manifest, text: string): NetworkErrors[][] {
  const trainings = sourceOf(method).trainings?.(method, { size: length, seed });
  if (!trainings) throw damaged('it has networks, and its run trained none.');
  const lines = text.split('\n');
  if (lines.length !== trainings.count)
    throw damaged(`${PATHS.networks} should have ${trainings.count} lines.`);
  const schema = networksSchema(trainings.settings);
  return lines.map((line) => parseJson(PATHS.networks, line, schema));
}

function readDocument(manifest: Manifest, files: Map<string, Uint8Array>): Content | null {
  const { method } = manifest;
  const inputs = inputsOf(method);
  if (inputs.kind !== 'document') return null;
  const path = documentPath(inputs.noun);
  if (!files.has(path)) return null;
  const text = textOf(files.get(path)!);
  const content = plainContent(text);
  const fits = computeSourceOf(method).isDocumentOf!(manifest, method, (schema) =>
    parseJson(path, text, schema),
  );
  if (!fits || content.hash !== inputs.version.hash)
    throw damaged(`${path} is not the ${inputs.noun} that the run used.`);
  return content;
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
    const isExperiment = manifest.view === null;
    const networks = isExperiment || files.has(PATHS.networks) ? textOf(read(PATHS.networks)) : null;
    const trainings = networks === null ? [] : readTrainings(manifest, networks);
    return {
      manifest,
      findings: isExperiment ? { trainings } : readTree(manifest, read),
      kept: {
        manifest: plainContent(JSON.stringify(manifest)),
        networks: networks === null ? null : plainContent(networks),
      },
      document: readDocument(manifest, files),
      texts: await readTexts(manifest, read, basename(file.name)),
    };
  });
