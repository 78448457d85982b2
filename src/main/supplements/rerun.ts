import type { CheckedRequest, Replies } from '../../shared/api/contract.ts';
import type { Verdict } from '../../shared/api/supplements.ts';
import { InputError } from '../../shared/errors.ts';
import type { Result } from '../../shared/runs/result.ts';
import { isActive, type Run } from '../../shared/runs/run.ts';
import { exactly } from '../../shared/runs/view.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import { listTrainers } from '../../shared/sources/text/describe.ts';
import type { Trainer } from '../../shared/sources/text/engines.ts';
import { describeAgreement, type Findings } from '../../shared/supplements/agreement.ts';
import type { Manifest } from '../../shared/supplements/manifest.ts';
import type { Supplement } from '../compute/supplements/read.ts';
import type { Context } from '../context.ts';
import { VERSION } from '../installation.ts';
import { addCorpus } from '../library/corpora.ts';
import { Database } from '../library/database.ts';
import { RunQueue } from '../runs/queue.ts';
import { resultOf } from '../runs/results.ts';
import { mainSourceOf } from '../sources/index.ts';
import type { FoundInputs } from './find-inputs.ts';

type Choices = Pick<CheckedRequest<'supplements.rerun'>, 'engine' | 'threads'>;

const POLL_MILLISECONDS = 200;
/** SQLite's name for a temporary file that it deletes itself. */
const SCRATCH = '';

const OF_A_FILE = {
  matrix: 'The matrix is the input of this run, so only its tree was built again.',
  tree: 'The tree is the input of this run, so there was nothing to build again.',
};

function circumstances({ version, method, trainers }: Manifest, now: Trainer[]): string[] {
  const inputs = inputsOf(method);
  return [
    inputs.kind === 'file' && OF_A_FILE[inputs.noun],
    now.length > 0 &&
      `This time the networks were trained by ${listTrainers(now)}; in the supplement, by ${listTrainers(trainers)}.`,
    version !== VERSION && `The run was made with Stammbaum ${version}, and this is ${VERSION}.`,
  ].filter((line) => line !== false);
}

/** A supplement's run, made again from its inputs in an empty library, so that nothing stored can stand in for the work. */
export class Rerun {
  readonly #home: Database;
  readonly #scratch: Context;
  readonly #queue: RunQueue;
  readonly #supplement: Supplement;
  readonly #controller = new AbortController();
  #progress: Pick<Run, 'progress' | 'secondsLeft'> = { progress: 0, secondsLeft: null };
  readonly verdict: Promise<Verdict>;

  /** The inputs are copied before this returns. */
  constructor(context: Context, supplement: Supplement, inputs: FoundInputs, choices: Choices) {
    this.#home = context.db;
    this.#scratch = { ...context, db: new Database(SCRATCH), repeating: true };
    this.#queue = new RunQueue(this.#scratch);
    this.#supplement = supplement;
    this.verdict = this.#judge(inputs, choices).finally(async () => {
      await this.#queue.close();
      this.#scratch.db.close();
    });
    // Whoever waits hears of a failure, and nobody may be waiting yet.
    this.verdict.catch(() => {});
  }

  get state(): Omit<Replies['supplements.wait'], 'verdict'> {
    return this.#progress;
  }

  cancel(): void {
    this.#controller.abort(new InputError('The rerun was cancelled.'));
  }

  #start({ texts, document }: FoundInputs, choices: Choices): Promise<string> {
    const { manifest, findings } = this.#supplement;
    const { method, seed, view } = manifest;
    const corpora = texts.map((text) => addCorpus(this.#scratch.db, text!.load()).corpus);
    const start = { seed, ...(view && exactly(view)) };
    const repetition = { ...choices, manifest, findings, corpora, document: document?.content, start };
    return mainSourceOf(method).repeat(this.#scratch, this.#queue, repetition);
  }

  async #finished(id: string): Promise<Run> {
    for (;;) {
      this.#controller.signal.throwIfAborted();
      // This throws once the application has closed, which ends the rerun with it.
      this.#home.revision();
      const run = await this.#queue.wait(id, POLL_MILLISECONDS);
      this.#progress = { progress: run.progress, secondsLeft: run.secondsLeft };
      if (!isActive(run.status)) return run;
    }
  }

  async #repeat(
    inputs: FoundInputs,
    choices: Choices,
  ): Promise<{ found: Result | Findings; trainers: Trainer[] }> {
    const run = await this.#finished(await this.#start(inputs, choices));
    const found = run.view
      ? (await resultOf(this.#scratch, { run: run.run }, { signal: this.#controller.signal })).result
      : { trainings: (await mainSourceOf(run.method).trainings!(this.#scratch.db, run))! };
    return { found, trainers: run.trainers };
  }

  async #judge(inputs: FoundInputs, choices: Choices): Promise<Verdict> {
    const { manifest, findings } = this.#supplement;
    const { found, trainers } = await this.#repeat(inputs, choices);
    // Only simd gives the same bits on every machine.
    const exact =
      trainers.length === 0 || [...trainers, ...manifest.trainers].every(({ engine }) => engine === 'simd');
    const agreement = await this.#scratch.compute.run('compareRerun', { saved: findings, found, exact });
    const lines = [...describeAgreement(agreement), ...circumstances(manifest, trainers)];
    return { ...agreement, matches: agreement.outcome !== 'different', trainers, lines };
  }
}
