// npm run bench [-- PART...]
import { cpus } from 'node:os';
import { benchCpu } from './cpu.ts';
import { benchGpu } from './gpu.ts';
import { hasData } from './harness.ts';

const PARTS: Record<string, () => void | Promise<void>> = { cpu: benchCpu, gpu: benchGpu };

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
