import { spawn, type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { computeNode } from './installation.ts';

/** Windows never changes a process's parent, but there Node ends its children by itself. */
const WATCH = `setInterval(() => {
  if (process.ppid !== require('node:worker_threads').workerData) process.kill(process.pid, 'SIGKILL');
}, 100)`;

const SIGKILL_BIT = 1n << 8n;

/** A killed process still answers to its id while it ends, and until its parent collects it. Only Linux tells. */
function isKilled(pid: number): boolean {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'latin1');
    const pending = BigInt(`0x${/^ShdPnd:\s*(\w+)/m.exec(status)?.[1] ?? 0}`);
    return /^State:\s*[ZX]/m.test(status) || (pending & SIGKILL_BIT) > 0;
  } catch {
    return false;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return !isKilled(pid) && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Starts a script on the plain Node. It must call `endWithParent`. */
export const startChild = (script: string, flags: string[] = []): ChildProcess =>
  spawn(computeNode(), [...flags, script, String(process.pid)], {
    windowsHide: true,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });

/** A thread of its own watches, since the main one hears nothing during a long calculation. */
export function endWithParent(): void {
  new Worker(WATCH, { eval: true, workerData: Number(process.argv[2]) }).unref();
  // Ctrl-C reaches the whole process group. The parent decides what it means.
  process.on('SIGINT', () => {});
}
