import { foldSize, inputCount, mistakeWords, trainingSize, type Course, type Stack } from '../../engine.ts';
import { instantiate, WEIGHTS } from './kernel.ts';
import { tilingOf, Units } from './units.ts';

/** A stack of one network, which is what stays in a core's cache. */
export function simdStack(course: Course): Stack {
  const { settings, samples, alphabetSize } = course;
  const { length, batch, rate } = settings;
  const { lanes, tileBytes } = tilingOf(course);
  const width = (length + 7) & ~7;
  const [training, heldOut, words] = [trainingSize(settings), foldSize(settings), mistakeWords(settings)];
  const total = 2 * settings.samples;
  const longest = Math.max(...samples.map(({ symbols }) => symbols.length));

  let end = WEIGHTS + Math.ceil(settings.hidden / lanes) * tileBytes;
  /** With slack, since a vector may reach past the last item. */
  const reserve = (bytes: number): number => {
    const address = Math.ceil(end / 64) * 64;
    end = address + bytes + 16;
    return address;
  };
  const [scores, gradients, partials] = [4, 4, 16].map((bytes) => reserve(bytes * Math.max(batch, 32)));
  const texts = [reserve(2 * longest), reserve(2 * longest)];
  const sourcesAt = reserve(4 * total);
  const targetsAt = reserve(4 * training);
  const mistakesAt = reserve(8 * words);
  const letters = reserve(4 * width * total);

  const { kernel, buffer } = instantiate(end);
  const [pull, keep] = [rate * settings.l1, 1 - 2 * rate * settings.l2];
  kernel.configure(width, inputCount(course), batch, rate, pull, keep, scores, gradients, partials);
  const units = new Units(buffer, course);
  const sources = new Uint32Array(buffer, sourcesAt, total);
  const targets = new Float32Array(buffer, targetsAt, training);
  const mistakes = new Uint32Array(buffer, mistakesAt, 2 * words);
  let occupied = false;

  return {
    hasRoom: () => !occupied,
    add({ languages, order, firstHeldOut, layers }) {
      const starts = languages.map((language, output) => {
        new Uint16Array(buffer, texts[output], longest).set(samples[language].symbols);
        return samples[language].starts;
      });
      for (let k = 0; k < training; k++) {
        const output = order[k] & 1;
        sources[k] = texts[output] + 2 * starts[output][order[k] >> 1];
        targets[k] = 2 * output - 1;
      }
      for (let output = 0; output < 2; output++) {
        for (let k = 0; k < heldOut; k++) {
          sources[training + output * heldOut + k] = texts[output] + 2 * starts[output][firstHeldOut + k];
        }
      }
      kernel.spellOut(sourcesAt, total, length, alphabetSize, Math.log2(4 * lanes), letters);
      units.write(layers);
      occupied = true;
      return 0;
    },
    async advance() {
      if (lanes === 1) kernel.trainSingle(letters, targetsAt, training);
      else kernel.trainTiled(letters, targetsAt, training, units.tiles, tileBytes);
      units.dropDead();
      for (let output = 0; output < 2; output++) {
        const from = letters + 4 * width * (training + output * heldOut);
        const to = mistakesAt + 4 * words * output;
        if (lanes === 1) kernel.validateSingle(from, heldOut, output, to);
        else kernel.validateTiled(from, heldOut, output, to, units.tiles, tileBytes);
      }
      return () => mistakes;
    },
    layers: async () => units.read(),
    remove: () => void (occupied = false),
    close() {},
  };
}
