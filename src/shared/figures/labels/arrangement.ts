import { range } from '../../arrays.ts';
import { Obstacles } from '../obstacles.ts';
import type { Patch } from './patches.ts';

/** A place for a label. `patches` are the room that it and any leader line take. */
export interface Option {
  cost: number;
  patches: Patch[];
}

/** One label's options, cheapest first. They are worked out only as far as they are asked for. */
export type Options<O> = (rank: number) => O | undefined;

export function lazily<O>(all: Iterator<O>): Options<O> {
  const known: O[] = [];
  return (rank) => (known[rank] ??= all.next().value);
}

/** The repair gives up after this many steps for each label that had no place, or this many in all. */
const [STEPS_EACH, MOST_STEPS] = [40, 400];
const PASSES = 3;

/**
 * One option for each label, so that no two touch. The problem is NP-hard, so this is a local search: a greedy start,
 * weighted min-conflicts repair (Minton et al. 1992; Morris 1993), then exchanges that lower the cost. Nothing is random.
 */
export class Arrangement<O extends Option> {
  readonly chosen: (O | undefined)[];
  readonly #taken = new Obstacles<number>();
  #options: Options<O>[];

  /** Earlier labels choose first. */
  constructor(options: Options<O>[]) {
    this.#options = options;
    this.chosen = options.map(() => undefined);
    options.forEach((_, label) => this.#put(label, this.#firstFree(label)));
  }

  /** The labels with no place. */
  get left(): number[] {
    return range(this.chosen.length).filter((label) => !this.chosen[label]);
  }

  #put(label: number, option: O | undefined): void {
    for (const patch of this.chosen[label]?.patches ?? []) this.#taken.remove(patch);
    for (const patch of option?.patches ?? []) this.#taken.add(patch, label);
    this.chosen[label] = option;
  }

  /** The other labels in the way of `option`, unless they are more than `most`. */
  #inTheWay(label: number, { patches }: O, most: number): number[] | undefined {
    const others: number[] = [];
    const isTooMany = (other: number): boolean =>
      other !== label && !others.includes(other) && others.push(other) > most;
    return patches.some((patch) => this.#taken.meets(patch, isTooMany)) ? undefined : others;
  }

  #firstFree(label: number, mostCost = Infinity): O | undefined {
    for (let rank = 0, option; (option = this.#options[label](rank)) && option.cost < mostCost; rank++)
      if (this.#inTheWay(label, option, 0)) return option;
    return undefined;
  }

  /** Those with no place take one from others, who look again. Whoever was often left out is left alone. */
  repair(): this {
    const waiting = this.left.filter((label) => this.#options[label](0));
    const weights = this.chosen.map(() => 1);
    const steps = Math.min(MOST_STEPS, STEPS_EACH * waiting.length);
    let best = { left: waiting.length, chosen: [...this.chosen] };
    for (let step = 0; waiting.length && step < steps; step++) {
      const label = waiting.shift()!;
      let least: { harm: number; option?: O; others: number[] } = { harm: Infinity, others: [] };
      for (let rank = 0, option; least.harm > 0 && (option = this.#options[label](rank)); rank++) {
        const others = this.#inTheWay(label, option, Math.min(4, least.harm));
        const harm = others?.reduce((total, other) => total + weights[other], 0) ?? Infinity;
        if (harm < least.harm) least = { harm, option, others: others! };
      }
      for (const other of least.others) this.#put(other, undefined);
      this.#put(label, least.option);
      weights[label]++;
      waiting.push(...(least.option ? least.others : [label]));
      if (waiting.length < best.left) best = { left: waiting.length, chosen: [...this.chosen] };
    }
    best.chosen.forEach((option, label) => option !== this.chosen[label] && this.#put(label, option));
    return this;
  }

  /** Gives `label` the option if those in its way find other places, at a lower cost in all. */
  #exchange(label: number, option: O): boolean {
    const others = this.#inTheWay(label, option, 2);
    if (!others) return false;
    const before = [label, ...others].map((one) => [one, this.chosen[one]!] as const);
    let allowance = before.reduce((total, [, { cost }]) => total + cost, -option.cost - 1e-6);
    for (const other of others) this.#put(other, undefined);
    this.#put(label, option);
    const isDone = others.every((other) => {
      this.#put(other, this.#firstFree(other, allowance));
      allowance -= this.chosen[other]?.cost ?? 0;
      return this.chosen[other];
    });
    if (!isDone) for (const [one, old] of before) this.#put(one, old);
    return isDone;
  }

  /** Moves labels to cheaper places, which may be among new `options`. */
  improve(options: Options<O>[] = this.#options): this {
    this.#options = options;
    for (let pass = 0, changed = true; changed && pass < PASSES; pass++) {
      changed = false;
      this.chosen.forEach((own, label) => {
        for (let rank = 0, option; own && (option = options[label](rank)) && option.cost < own.cost; rank++)
          if (this.#exchange(label, option)) return void (changed = true);
      });
    }
    return this;
  }

  /** Gives a label with no place the first of `options` that is free, or else the first. */
  force(label: number, options: O[]): O {
    this.#put(label, options.find((option) => this.#inTheWay(label, option, 0)) ?? options[0]);
    return this.chosen[label]!;
  }

  /** Puts labels where the user did. Only those in their way move, and only if there is another place. */
  pin(pins: Map<number, O>): this {
    for (const [label, option] of pins) this.#put(label, option);
    for (const [label, option] of pins)
      for (const other of this.#inTheWay(label, option, Infinity)!)
        if (!pins.has(other)) this.#put(other, this.#firstFree(other) ?? this.chosen[other]);
    return this;
  }
}
