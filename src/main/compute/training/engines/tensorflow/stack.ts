import { setImmediate } from 'node:timers/promises';
import { range } from '../../../../../shared/arrays.ts';
import { InputError } from '../../../../../shared/errors.ts';
import { foldSize, inputCount, mistakeWords, trainingSize } from '../../engine.ts';
import type { Course, Mistakes, Network, Stack } from '../../engine.ts';
import type { Tf } from './binding.ts';
import { StackedModel } from './model.ts';
import { livingUnits, rearranged } from './narrowing.ts';

interface Member extends Network {
  /** Which of the network's first units stands at each place. */
  units: number[];
}

/** A group of networks starts together and ends together. No tensor holds much more than `floats` numbers. */
export function tensorflowStack(tf: Tf, course: Course, floats: number): Stack {
  const { settings, samples, dropBelow } = course;
  const { length, batch, hidden } = settings;
  const capacity = Math.max(1, Math.floor(floats / (inputCount(course) * Math.max(hidden, batch))));
  const words = mistakeWords(settings);
  let members: Member[] = [];
  let removed = 0;
  let model: StackedModel | undefined;

  /** `itemAt` names each of a network's `count` samples as Network.order does. */
  function gather(count: number, itemAt: (network: Network, k: number) => number): [Int32Array, Int32Array] {
    const letters = new Int32Array(members.length * count * length);
    const outputs = new Int32Array(members.length * count);
    members.forEach((network, slot) => {
      for (let k = 0; k < count; k++) {
        const item = itemAt(network, k);
        const { symbols, starts } = samples[network.languages[item & 1]];
        const [from, to] = [starts[item >> 1], (slot * count + k) * length];
        for (let at = 0; at < length; at++) letters[to + at] = symbols[from + at];
        outputs[slot * count + k] = item & 1;
      }
    });
    return [letters, outputs];
  }

  /** Narrows the stack to its widest network. */
  function dropDead(): void {
    const networks = model!.read();
    const living = networks.map((layers) => livingUnits(layers, dropBelow));
    if (living.every((places, slot) => places.length === members[slot].units.length)) return;
    const width = Math.max(1, ...living.map((places) => places.length));
    members.forEach((member, slot) => (member.units = living[slot].map((place) => member.units[place])));
    model!.dispose();
    model = new StackedModel(
      tf,
      course,
      networks.map((layers, slot) => rearranged(layers, living[slot], width)),
    );
  }

  function validate(): Mistakes[] {
    const mistakes = members.map(() => new Uint32Array(2 * words));
    for (let first = 0; first < 2 * foldSize(settings); first += batch) {
      const count = Math.min(batch, 2 * foldSize(settings) - first);
      const [letters, outputs] = gather(count, ({ firstHeldOut }, k) => 2 * firstHeldOut + first + k);
      const logits = model!.answer(letters, count);
      if (!logits.every(Number.isFinite)) throw new InputError('Training diverged. Lower the learning rate.');
      outputs.forEach((output, at) => {
        const sample = (first + (at % count)) >> 1;
        const wrong = Number(logits[2 * at + 1] > logits[2 * at]) ^ output;
        mistakes[Math.floor(at / count)][output * words + (sample >> 5)] |= wrong << sample;
      });
    }
    return mistakes;
  }

  function close(): void {
    model?.dispose();
    [model, members, removed] = [undefined, [], 0];
  }

  return {
    hasRoom: () => !model && members.length < capacity,
    add: (network) => members.push({ ...network, units: range(hidden) }) - 1,
    async advance() {
      model ??= new StackedModel(
        tf,
        course,
        members.map(({ layers }) => layers),
      );
      for (let first = 0; first < trainingSize(settings); first += batch) {
        const count = Math.min(batch, trainingSize(settings) - first);
        model.learn(...gather(count, ({ order }, k) => order[first + k]), count);
        // TensorFlow's calls block, and this process must go on hearing from main.
        await setImmediate();
      }
      if (dropBelow > 0) dropDead();
      const mistakes = validate();
      return (slot) => mistakes[slot];
    },
    async layers(slot) {
      const layers = model!.read()[slot];
      const places = range(hidden).map((unit) => members[slot].units.indexOf(unit));
      return dropBelow > 0 ? rearranged(layers, places, hidden) : layers;
    },
    remove() {
      if (++removed === members.length) close();
    },
    close,
  };
}
