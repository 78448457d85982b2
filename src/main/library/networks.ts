import type { Matrix } from '../../shared/analysis/matrices/matrix.ts';
import { group } from 'd3-array';
import { range, sum } from '../../shared/arrays.ts';
import type { Run } from '../../shared/runs/run.ts';
import type { NetworkErrors } from '../../shared/sources/experiment/experiments.ts';
import type { Trainer } from '../../shared/sources/text/engines.ts';
import type { TextMethod } from '../../shared/sources/text/method.ts';
import type { BlockErrors } from '../../shared/sources/text/resample-text.ts';
import { keyedSettings, networksPerPair } from '../../shared/sources/text/settings.ts';
import { foldSize } from '../compute/training/engine.ts';
import { packId } from '../compute/training/networks.ts';
import { blockOf, BLOCKS_PER_FOLD, type NetworkResult } from '../compute/training/protocol.ts';
import { bytesOf, type Database } from './database.ts';

interface Pair {
  id: number;
  firstId: number;
  secondId: number;
  networks: number;
  firstMistakes: number;
  secondMistakes: number;
}

/** A run's pairs of inputs, among all the pairs of its protocol. */
const OF_RUN = `
  protocol_id = (SELECT id FROM protocols WHERE definition = :definition)
  AND first_id IN (SELECT content_id FROM run_languages WHERE run_id = :run)
  AND +second_id IN (SELECT content_id FROM run_languages WHERE run_id = :run)`;

/** The stored networks of one text run, whichever run trained them. */
export class RunNetworks {
  readonly #db: Database;
  readonly #run: Run;
  readonly #method: TextMethod;
  readonly #key: { definition: string; run: string };
  /** By language. */
  readonly #contentIds: number[];

  constructor(db: Database, run: Run, method: TextMethod) {
    const { network, alphabet, engine } = method;
    const settings = Object.fromEntries(keyedSettings(network));
    this.#db = db;
    this.#run = run;
    this.#method = method;
    this.#key = {
      definition: JSON.stringify({ ...settings, alphabet, engine, seed: run.seed }),
      run: run.run,
    };
    this.#contentIds = db
      .all<{ id: number }>(
        'SELECT content_id AS id FROM run_languages WHERE run_id = ? ORDER BY position',
        run.run,
      )
      .map(({ id }) => id);
  }

  /** Visits each pair of languages, the one with the smaller hash first, with what is stored for it. */
  #forPairs(visit: (first: number, second: number, pair: Pair | undefined) => void): void {
    const key = (firstId: number, secondId: number): number => firstId * 2 ** 26 + secondId;
    const pairs = this.#db.all<Pair>(
      `SELECT id, first_id AS firstId, second_id AS secondId, networks,
         first_mistakes AS firstMistakes, second_mistakes AS secondMistakes
       FROM pairs WHERE ${OF_RUN}`,
      this.#key,
    );
    const stored = new Map(pairs.map((pair) => [key(pair.firstId, pair.secondId), pair]));
    const { languages } = this.#run;
    for (let i = 0; i < languages.length; i++) {
      for (let j = i + 1; j < languages.length; j++) {
        const [a, b] = [languages[i], languages[j]];
        const [first, second] = (a.hash === b.hash ? a.label < b.label : a.hash! < b.hash!) ? [i, j] : [j, i];
        visit(first, second, stored.get(key(this.#contentIds[first], this.#contentIds[second])));
      }
    }
  }

  /** The packed ids of the networks still to train. */
  pending(): Uint32Array {
    const { network } = this.#method;
    const perPair = networksPerPair(network);
    const ids: number[] = [];
    this.#forPairs((first, second, pair) => {
      if (pair?.networks === perPair) return;
      const done = pair
        ? this.#db.all<{ replicate: number }>('SELECT replicate FROM networks WHERE pair_id = ?', pair.id)
        : [];
      for (let replicate = 0; replicate < perPair; replicate++) {
        if (done.some((row) => row.replicate === replicate)) continue;
        ids.push(packId({ first, second, replicate }, this.#run.size, network));
      }
    });
    return Uint32Array.from(ids);
  }

  /** A network that is already stored stays as it is. */
  save(trainer: Trainer, results: NetworkResult[]): void {
    const db = this.#db;
    /** Inserts a row unless it is there, and gives its id. */
    const idOf = (table: string, columns: string[], ...values: unknown[]): number =>
      (
        db.get<{ id: number }>(
          `SELECT id FROM ${table} WHERE (${columns}) = (${values.map(() => '?')})`,
          ...values,
        ) ??
        db.get<{ id: number }>(
          `INSERT INTO ${table} (${columns}) VALUES (${values.map(() => '?')}) RETURNING id`,
          ...values,
        )!
      ).id;
    db.write(() => {
      const protocol = idOf('protocols', ['definition'], this.#key.definition);
      const trainerId = idOf('trainers', ['engine', 'device'], trainer.engine, trainer.device);
      for (const ofPair of group(results, ({ first, second }) => first * this.#run.size + second).values()) {
        const inputs = [ofPair[0].first, ofPair[0].second].map((language) => this.#contentIds[language]);
        const pair = idOf('pairs', ['protocol_id', 'first_id', 'second_id'], protocol, ...inputs);
        const added = ofPair.filter(({ replicate, epoch, curve, blocks }) =>
          db.run(
            'INSERT OR IGNORE INTO networks VALUES (?, ?, ?, ?, ?, ?)',
            ...[pair, replicate, trainerId, epoch, bytesOf(curve), bytesOf(blocks)],
          ),
        );
        db.run(
          `UPDATE pairs SET networks = networks + ?,
             first_mistakes = first_mistakes + ?, second_mistakes = second_mistakes + ? WHERE id = ?`,
          ...[added.length, ...[0, 1].map((side) => sum(added.map(({ mistakes }) => mistakes[side]))), pair],
        );
      }
    });
  }

  /** Each error, averaged over the pair's finished networks; NaN where there are none, and on the diagonal. */
  errors(): Matrix {
    const { size, languages } = this.#run;
    const values = new Float64Array(size * size).fill(NaN);
    this.#forPairs((first, second, pair) => {
      if (!pair) return;
      const answers = pair.networks * foldSize(this.#method.network);
      values[first * size + second] = pair.firstMistakes / answers;
      values[second * size + first] = pair.secondMistakes / answers;
    });
    return { labels: languages.map(({ label }) => label), values };
  }

  /** Each network's errors, with language `a` first. */
  ofPair(a: number, b: number): NetworkErrors[] {
    const answers = foldSize(this.#method.network);
    let networks: NetworkErrors[] = [];
    this.#forPairs((first, second, pair) => {
      if (Math.min(a, b) !== Math.min(first, second) || Math.max(a, b) !== Math.max(first, second)) return;
      networks = this.#db
        .all<{ epoch: number; curve: Buffer }>(
          'SELECT epoch, curve FROM networks WHERE pair_id = ? ORDER BY replicate',
          pair!.id,
        )
        .map(({ epoch, curve }) => {
          const curves = (first === a ? [0, 1] : [1, 0]).map((side) =>
            range(curve.length / 4).map((k) => curve.readUInt16LE(4 * k + 2 * side) / answers),
          );
          return { curves, errors: curves.map((errors) => errors[epoch - 1]) };
        });
    });
    return networks;
  }

  blockErrors(): BlockErrors {
    const { size } = this.#run;
    const { network } = this.#method;
    const blocks = network.folds * BLOCKS_PER_FOLD;
    const answers = new Array<number>(blocks).fill(0);
    for (let replicate = 0; replicate < networksPerPair(network); replicate++) {
      for (let k = 0; k < foldSize(network); k++)
        answers[(replicate % network.folds) * BLOCKS_PER_FOLD + blockOf(k, network)]++;
    }
    const mistakes = new Uint16Array(size * size * blocks);
    this.#forPairs((first, second, pair) => {
      for (const row of this.#db.all<{ replicate: number; blocks: Buffer }>(
        'SELECT replicate, blocks FROM networks WHERE pair_id = ?',
        pair!.id,
      )) {
        for (let k = 0; k < 2 * BLOCKS_PER_FOLD; k++) {
          const cell = k % 2 ? second * size + first : first * size + second;
          mistakes[cell * blocks + (row.replicate % network.folds) * BLOCKS_PER_FOLD + (k >> 1)] +=
            row.blocks.readUInt16LE(2 * k);
        }
      }
    });
    return { answers, mistakes };
  }

  trainers(): Trainer[] {
    return this.#db.all(
      `SELECT engine, device FROM trainers
       WHERE id IN (SELECT trainer_id FROM pairs JOIN networks ON pair_id = pairs.id WHERE ${OF_RUN})`,
      this.#key,
    );
  }
}
