import type { CheckedRequest } from '../../shared/api/contract.ts';
import type { Confusion } from '../../shared/api/runs.ts';
import { InputError } from '../../shared/errors.ts';
import { displayNames } from '../../shared/languages.ts';
import type { ExperimentMethod, Imported, Run, TextRun } from '../../shared/runs/run.ts';
import {
  analyseExperiment,
  conditionsOf,
  EXPERIMENTS,
  PREDICTED_LENGTH,
} from '../../shared/sources/experiment/experiments.ts';
import type { ExperimentResult, NetworkErrors } from '../../shared/sources/experiment/experiments.ts';
import { networksPerPair, resolveSettings } from '../../shared/sources/text/settings.ts';
import { MOST_LANGUAGES_WITH_NETWORKS, pairsOf } from '../../shared/supplements/networks.ts';
import { plural } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import { withTextFiles } from '../library/text-files.ts';
import { loadContent, packedContent, storeContent } from '../library/contents.ts';
import { findCorpus } from '../library/corpora.ts';
import type { Database } from '../library/database.ts';
import { RunNetworks } from '../library/networks.ts';
import { createRun, getRun, setStatus, setTrainers } from '../library/runs.ts';
import { threadsOr } from './hardware.ts';
import type { RunQueue } from './queue.ts';
import { engineFor } from './start-text.ts';
import { checkLanguages, withTextInputs } from './text-inputs.ts';
import { trainRun } from './train.ts';

export function startExperiment(
  context: Context,
  queue: RunQueue,
  request: CheckedRequest<'runs.startExperiment'>,
): Promise<string> {
  const { db, compute } = context;
  const { kind, preset, seed } = request;
  const wanted = resolveSettings(preset, request.changes);
  return withTextInputs(context, request, async (inputs) => {
    const { labels, notes, alphabet } = inputs;
    const needed = kind === 'control' ? 1 : 2;
    if (labels.length !== needed)
      throw new InputError(
        [`This experiment takes ${plural(needed, 'text')}, not ${labels.length}.`, ...notes].join('\n'),
      );
    if (kind !== 'control') checkLanguages(inputs);
    const halves =
      kind === 'control'
        ? await inputs.withLetters(([text]) => compute.run('halveText', { text, seed }))
        : undefined;
    // Every length must give as many samples as the longest does, or the amount of text would vary too.
    const longest = { ...wanted, length: kind === 'length' ? PREDICTED_LENGTH : wanted.length };
    const { settings } = await inputs.withLetters((texts) =>
      compute.run('planSamples', { texts: halves ?? texts, settings: longest }),
    );
    const network = { ...settings, length: wanted.length };
    const repetitions = kind === 'scrambling' ? request.repetitions : 1;
    const engine = await engineFor(context, request, network, networksPerPair(network));
    return queue.start(() => {
      const corpora = inputs.commit();
      for (const half of halves ?? []) storeContent(db, half);
      return createRun(db, {
        name: request.name ?? `${EXPERIMENTS[kind][0]}: ${labels.join(' and ')}`,
        seed,
        method: { source: 'experiment', kind, repetitions, preset, network, alphabet, engine },
        view: { distance: null, linkage: 'average' },
        notes,
        languages: halves?.map(({ label, hash }) => ({ ...corpora[0], label, hash })) ?? corpora,
      });
    }, request.threads);
  });
}

/** Each condition is a text run of the one pair, and its networks are stored and shared as any run's are. */
const stepsOf = (
  db: Database,
  run: Run,
  method: ExperimentMethod,
): { x: number; run: TextRun; networks: RunNetworks }[] =>
  conditionsOf(method.kind, method.network, run.seed, method.repetitions).map(({ x, network, seed }) => {
    const step = { ...run, seed, method: { ...method, source: 'text', network, bootstrap: 0 } } as const;
    return { x, run: step, networks: new RunNetworks(db, step, step.method) };
  });

export async function performExperiment(
  context: Context,
  run: Run,
  method: ExperimentMethod,
  signal: AbortSignal,
  threads: number,
): Promise<void> {
  const { db } = context;
  const steps = stepsOf(db, run, method);
  for (const [k, step] of steps.entries()) {
    await trainRun(context, step.run, step.networks, {
      signal,
      threads,
      span: [k / steps.length, (k + 1) / steps.length],
    });
  }
  const trainers = new Map(
    steps.flatMap(({ networks }) => networks.trainers()).map((trainer) => [JSON.stringify(trainer), trainer]),
  );
  db.write(() => {
    setTrainers(db, run.run, [...trainers.values()]);
    setStatus(db, run.run, 'finished');
  });
}

/** A supplement's networks never enter the tables that runs share: they are a content, a training a line. */
function importedLines(db: Database, { networks }: Imported): string[] {
  if (networks) return loadContent(db, networks).toString().split('\n');
  throw new InputError(
    `The run came from a supplement, which has each pair's networks only for up to ${MOST_LANGUAGES_WITH_NETWORKS} languages.`,
  );
}

/** By condition. */
export function experimentNetworks(db: Database, run: Run, method: ExperimentMethod): NetworkErrors[][] {
  const { imported } = run.method;
  return imported
    ? importedLines(db, imported).map((line) => JSON.parse(line))
    : stepsOf(db, run, method).map(({ networks }) => networks.ofPair(0, 1));
}

export function experimentResult(db: Database, id: string): ExperimentResult {
  const run = getRun(db, id);
  if (run.method.source !== 'experiment' || run.status !== 'finished')
    throw new InputError(`Run ${run.run} is not a finished experiment.`);
  const { kind, network, repetitions } = run.method;
  const networks = experimentNetworks(db, run, run.method);
  const trained = conditionsOf(kind, network, run.seed, repetitions).map(({ x }, k) => ({
    x,
    networks: networks[k],
  }));
  return analyseExperiment(kind, trained, displayNames(run.languages));
}

function findPair(db: Database, request: CheckedRequest<'runs.pair'>): { run: TextRun; rows: number[] } {
  const run = getRun(db, request.run);
  if (run.method.source !== 'text' || run.status !== 'finished')
    throw new InputError(`Run ${run.run} is not a finished run of networks.`);
  const rows = request.labels.map((wanted) => run.languages.findIndex(({ label }) => label === wanted));
  if (rows.includes(-1) || rows[0] === rows[1])
    throw new InputError(`${request.labels.join(' and ')} are not two labels of this run.`);
  return { run: run as TextRun, rows };
}

export function pairNetworks(db: Database, request: CheckedRequest<'runs.pair'>): NetworkErrors[] {
  const { run, rows } = findPair(db, request);
  const { imported } = run.method;
  if (!imported) return new RunNetworks(db, run, run.method).ofPair(rows[0], rows[1]);
  const lines = importedLines(db, imported);
  const networks: NetworkErrors[] = JSON.parse(
    lines[pairsOf(run.size).findIndex((pair) => pair.every((row) => rows.includes(row)))],
  );
  return rows[0] < rows[1]
    ? networks
    : networks.map(({ errors, curves }) => ({ errors: errors.reverse(), curves: curves.reverse() }));
}

export async function pairConfusions(
  { db, compute }: Context,
  request: CheckedRequest<'runs.pair'>,
): Promise<Confusion[][]> {
  const { run, rows } = findPair(db, request);
  const { network: settings, alphabet, engine } = run.method;
  // A run from a supplement may have come without its texts.
  if (rows.some((row) => run.languages[row].corpus === null)) return [[], []];
  const asked = rows.map((row) => findCorpus(db, run.languages[row].corpus));
  const ordered = asked[0].hash <= asked[1].hash ? asked : asked.toReversed();
  const sentences = ordered.map(({ textHash }) => packedContent(db, textHash));
  const job = { engine, threads: threadsOr(), sentences, alphabet, settings, seed: run.seed };
  const found = await withTextFiles(db, ordered, (texts) =>
    compute.run('findConfusions', { ...job, texts }, { disposable: engine !== 'simd' }),
  );
  return ordered === asked ? found : found.reverse();
}
