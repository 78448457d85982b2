// npm run bench [-- PART...]
import { registerHooks } from 'node:module';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { benchCpu } from './cpu.ts';
import { benchFigures } from './figures.ts';
import { benchGpu } from './gpu.ts';
import { hasData } from './harness.ts';
import { benchLarge } from './large.ts';
import { benchTexts } from './texts.ts';

/** A part that calls the source directly. */
async function fromSource(part: string): Promise<{ default(): Promise<void> }> {
  const { compileToModule } = await import('../scripts/assemblyscript-plugin.ts');
  const source = await compileToModule(join(import.meta.dirname, '../src/shared/kernels/assembly/index.ts'));
  const url = `data:text/javascript,${encodeURIComponent(source)}`;
  registerHooks({
    resolve: (name, context, next) => next(name.startsWith('assemblyscript:') ? url : name, context),
  });
  return import(part);
}

const PARTS: Record<string, () => void | Promise<void>> = {
  cpu: benchCpu,
  gpu: benchGpu,
  texts: benchTexts,
  large: benchLarge,
  figures: benchFigures,
  window: async () => (await import('./window.ts')).benchWindow(),
  syntax: async () => (await fromSource('./syntax.ts')).default(),
  words: async () => (await fromSource('./words.ts')).default(),
  relatedness: async () => (await fromSource('./relatedness.ts')).default(),
  trees: async () => (await fromSource('./trees.ts')).default(),
  accuracy: async () => (await fromSource('./accuracy/index.ts')).default(),
};

const wanted = process.argv.slice(2);
if (wanted.some((part) => !(part in PARTS)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
if (hasData) {
  console.log(`${cpus()[0].model}, ${cpus().length} threads, Node ${process.version}`);
  for (const part of wanted.length ? wanted : Object.keys(PARTS)) {
    console.log(`\n${part}`);
    await PARTS[part]();
  }
} else {
  console.log('Skipped: the benchmarks need the reference data (set STAMMBAUM_DATA).');
}
