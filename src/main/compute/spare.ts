import type { ChildProcess } from 'node:child_process';
import { builtFile } from '../installation.ts';
import { startChild } from '../processes.ts';

const NODE_FLAGS = [
  // V8 then pairs the kernel's 128-bit vectors where the processor has AVX2: faster, and the same bits.
  '--experimental-wasm-revectorize',
  '--expose-gc',
];

let spare: ChildProcess | undefined;

function start(): ChildProcess {
  const child = startChild(builtFile('main/compute.cjs'), NODE_FLAGS);
  child.stderr!.resume();
  return child;
}

/** Starts a compute process ahead of its first job, so that it loads while its parent does. Returns how to end it if no job comes. */
export function startSpare(drawing: boolean): () => void {
  // If it fails to start, the first job starts another and hears why.
  spare = start().once('error', () => (spare = undefined));
  if (drawing) spare.send('load the figures', () => {});
  return () => spare?.kill('SIGKILL');
}

export function startCompute(): ChildProcess {
  const child = spare?.connected ? spare : start();
  spare = undefined;
  return child;
}
