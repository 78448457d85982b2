import type { CheckedRequest, Estimate } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { checkLabels } from '../../shared/matrices/matrix.ts';
import { trainingSeconds } from '../../shared/text/cost.ts';
import { LATIN } from '../../shared/text/alphabet.ts';
import { networkCount, PRESETS, resolveSettings } from '../../shared/text/settings.ts';
import { formatCount, listSome } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import { stageCorpora } from '../datasets/handlers.ts';
import { loadContent } from '../library/contents.ts';
import { addCorpus, findCorpus } from '../library/corpora.ts';
import { createRun } from '../library/runs.ts';
import { chooseEngine } from './engines.ts';
import { threadsOr } from './hardware.ts';
import type { RunQueue } from './queue.ts';

export async function estimateText(
  context: Context,
  request: CheckedRequest<'runs.estimate'>,
): Promise<Estimate> {
  const threads = threadsOr(request.threads);
  const settings = resolveSettings(request.preset, request.changes);
  const networks = networkCount(request.languages, settings);
  const engine = await chooseEngine(context.hardware, {
    wanted: request.engine,
    settings,
    networks,
    threads,
  });
  return {
    networks,
    engine,
    seconds: trainingSeconds(settings, networks, await context.hardware.speed({ engine, threads })),
  };
}

function checkLanguages(labels: string[], leftOut: string[]): void {
  if (labels.length > LIMITS.trainedLanguages) {
    const [count, limit] = [labels.length, LIMITS.trainedLanguages].map(formatCount);
    throw new InputError(`There are ${count} languages; the limit for training is ${limit}.`);
  }
  try {
    checkLabels(labels);
  } catch (error) {
    throw new InputError([(error as InputError).message, ...leftOut].join('\n'));
  }
}

/** Everything is read and checked before the first write, so bad input leaves the library as it was. */
export async function startText(
  context: Context,
  queue: RunQueue,
  request: CheckedRequest<'runs.startText'>,
): Promise<string> {
  const { db, compute } = context;
  const { preset, seed } = request;
  const threads = threadsOr(request.threads);
  const wanted = resolveSettings(preset, request.changes);
  const stored = request.corpora.map((id) => findCorpus(db, id));
  const { corpora: staged, notes } = await stageCorpora(context, request.sources);
  const labels = [...stored, ...staged].map(({ label }) => label);
  checkLanguages(labels, notes);

  const texts = [
    ...stored.map(({ label, hash }) => ({ label, hash, bytes: loadContent(db, hash) })),
    ...staged.map(({ label, letters }) => ({ label, ...letters })),
  ];
  const twins = texts.filter(({ hash }, k) => texts.some((other, j) => j !== k && other.hash === hash));
  if (twins.length)
    notes.push(`Some texts have exactly the same letters: ${listSome(twins.map(({ label }) => label))}.`);
  const { settings, independent } = await compute.run('planSamples', { texts, settings: wanted });
  const networks = networkCount(labels.length, settings);
  const engine = await chooseEngine(context.hardware, {
    wanted: request.engine,
    settings,
    networks,
    threads,
  });

  return queue.start(() => {
    const corpora = [...stored, ...staged.map((corpus) => addCorpus(db, corpus))];
    return createRun(db, {
      name: request.name ?? listSome(labels, 4),
      seed,
      method: { source: 'text', preset, network: settings, alphabet: LATIN, engine },
      view: { distance: request.distance ?? PRESETS[preset].distance, linkage: request.linkage ?? 'average' },
      notes,
      languages: corpora.map((corpus, k) => ({ ...corpus, independent: independent[k] })),
    });
  }, threads);
}
