import type { CheckedRequest } from '../../../shared/api/contract.ts';
import type { Confusion } from '../../../shared/api/runs.ts';
import { InputError } from '../../../shared/errors.ts';
import type { NetworkErrors } from '../../../shared/sources/experiment/experiments.ts';
import { pairsOf } from '../../../shared/supplements/networks.ts';
import type { Context } from '../../context.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import { packedContent } from '../../library/contents.ts';
import { findCorpus } from '../../library/corpora.ts';
import { Database } from '../../library/database.ts';
import { RunNetworks } from '../../library/networks.ts';
import { withTextFiles } from '../../library/text-files.ts';
import { threadsOr } from '../../runs/hardware.ts';
import { importedLines, textRun } from './runs.ts';

function findPair(db: Database, request: CheckedRequest<'runs.pair'>): { run: TextRun; rows: number[] } {
  const run = textRun(db, request.run);
  if (run.status !== 'finished') throw new InputError(`Run ${run.run} is not a finished run of networks.`);
  const rows = request.labels.map((wanted) => run.languages.findIndex(({ label }) => label === wanted));
  if (rows.includes(-1) || rows[0] === rows[1])
    throw new InputError(`${request.labels.join(' and ')} are not two labels of this run.`);
  return { run, rows };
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
