import { sharesPasses } from '../../../../../shared/sources/text/cost.ts';
import { foldSize, mistakeWords, trainingSize, type Course, type Stack } from '../../engine.ts';
import { abreastStack } from './abreast.ts';
import { tilingOf, Units } from './units.ts';
import { heldOutItems, workspace } from './workspace.ts';

export const simdStack = (course: Course): Stack =>
  sharesPasses(course.settings) ? abreastStack(course) : loneStack(course);

/** A stack of one network, which is what stays in a core's cache. */
function loneStack(course: Course): Stack {
  const { settings } = course;
  const { lanes, tileBytes } = tilingOf(course);
  const [training, heldOut, words] = [trainingSize(settings), foldSize(settings), mistakeWords(settings)];
  const { kernel, buffer, at, load, spell, letters, targets } = workspace(course, {
    weightBytes: Math.ceil(settings.hidden / lanes) * tileBytes,
    rowBytes: 4 * lanes,
    places: 2 * settings.samples,
    parts: { mistakes: 8 * words },
  });
  const units = new Units(buffer, course);
  const mistakes = new Uint32Array(buffer, at.mistakes, 2 * words);
  let occupied = false;

  return {
    hasRoom: () => !occupied,
    add({ languages, order, firstHeldOut, layers }) {
      load(languages);
      spell(order, 0);
      for (const output of [0, 1])
        spell(heldOutItems(firstHeldOut, heldOut, output), training + output * heldOut);
      units.write(layers);
      occupied = true;
      return 0;
    },
    async advance() {
      if (lanes === 1) kernel.trainSingle(letters(0), targets(0), training);
      else kernel.trainTiled(letters(0), targets(0), training, units.tiles, tileBytes);
      units.dropDead();
      for (const output of [0, 1]) {
        const from = letters(training + output * heldOut);
        const to = at.mistakes + 4 * words * output;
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
