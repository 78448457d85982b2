import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import { displayNames } from '../../../shared/languages.ts';
import type { Run, TextRun } from '../../../shared/runs/run.ts';
import {
  analyseExperiment,
  conditionsOf,
  EXPERIMENTS,
  PREDICTED_LENGTH,
  type ExperimentResult,
  type NetworkErrors,
} from '../../../shared/sources/experiment/experiments.ts';
import type { ExperimentMethod } from '../../../shared/sources/experiment/method.ts';
import { networksPerPair, resolveSettings } from '../../../shared/sources/text/settings.ts';
import { plural } from '../../../shared/wording.ts';
import type { Context } from '../../context.ts';
import { storeContent } from '../../library/contents.ts';
import type { Database } from '../../library/database.ts';
import { RunNetworks } from '../../library/networks.ts';
import { getRun, setTrainers } from '../../library/runs.ts';
import { addRun } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import type { MainSource } from '../source.ts';
import { checkLanguages, withTextInputs } from '../text/inputs.ts';
import { importedLines } from '../text/runs.ts';
import { engineFor, repeatedTraining } from '../text/start.ts';
import { checkTraining, trainRun } from '../text/train.ts';

export function startExperiment(
  context: Context,
  queue: Starter,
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
    if (kind !== 'control') checkLanguages(context, inputs);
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
      return addRun(
        db,
        {
          topic: EXPERIMENTS[kind][0],
          seed,
          method: { source: 'experiment', kind, repetitions, preset, network, alphabet, engine },
          view: null,
          notes,
          languages: halves?.map(({ label, hash }) => ({ ...corpora[0], label, hash })) ?? corpora,
        },
        request,
      );
    }, request.threads);
  });
}

/** Each condition is a text run of the one pair, and its networks are stored and shared as any run's are. */
const stepsOf = (
  db: Database,
  { method, ...run }: Run<ExperimentMethod>,
): { x: number; run: TextRun; networks: RunNetworks }[] =>
  conditionsOf(method.kind, method.network, run.seed, method.repetitions).map(({ x, network, seed }) => {
    const step = { ...run, seed, method: { ...method, source: 'text', network, bootstrap: 0 } } as const;
    return { x, run: step, networks: new RunNetworks(db, step, step.method) };
  });

async function trainConditions(
  context: Context,
  run: Run<ExperimentMethod>,
  work: { signal: AbortSignal; threads: number },
): Promise<void> {
  const { db } = context;
  const steps = stepsOf(db, run);
  for (const [k, step] of steps.entries()) {
    await trainRun(context, step.run, step.networks, {
      ...work,
      span: [k / steps.length, (k + 1) / steps.length],
    });
    // The control's two halves have one corpus's letter frequencies, so chance is no failure there.
    checkTraining(context, step.run, step.networks.errors());
  }
  const trainers = new Map(
    steps.flatMap(({ networks }) => networks.trainers()).map((trainer) => [JSON.stringify(trainer), trainer]),
  );
  setTrainers(db, run.run, [...trainers.values()]);
}

/** By condition. */
function conditionNetworks(db: Database, run: Run<ExperimentMethod>): NetworkErrors[][] {
  const { imported } = run.method;
  return imported
    ? importedLines(db, imported).map((line) => JSON.parse(line))
    : stepsOf(db, run).map(({ networks }) => networks.ofPair(0, 1));
}

export function experimentResult(db: Database, id: string): ExperimentResult {
  const run = getRun(db, id);
  if (run.method.source !== 'experiment' || run.status !== 'finished')
    throw new InputError(`Run ${run.run} is not a finished experiment.`);
  const { kind, network, repetitions } = run.method;
  const networks = conditionNetworks(db, { ...run, method: run.method });
  const trained = conditionsOf(kind, network, run.seed, repetitions).map(({ x }, k) => ({
    x,
    networks: networks[k],
  }));
  return analyseExperiment(kind, trained, displayNames(run.languages));
}

export const experimentSource: MainSource<ExperimentMethod> = {
  measure: trainConditions,
  test: null,
  trainings: async (db, run) => conditionNetworks(db, run),
  contribution: null,
  document: null,
  repeat: async (context, queue, { manifest: { method, seed }, corpora, ...choices }) =>
    startExperiment(context, queue, {
      ...(await repeatedTraining(context, method, choices)),
      seed,
      corpora,
      kind: method.kind,
      repetitions: method.repetitions,
    }),
};
