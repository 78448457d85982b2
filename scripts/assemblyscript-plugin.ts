import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'assemblyscript:';

const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importMemory'];

async function compile(entry: string): Promise<string> {
  const { main } = await import('assemblyscript/asc');
  let binary = '';
  const { error, stderr } = await main([entry, '--outFile', 'kernel.wasm', ...FLAGS], {
    writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString('base64')),
  });
  if (error) throw new Error(stderr.toString());
  return `export default '${binary}'`;
}

/** Compiling takes seconds, so its result is kept under the hash of the kernel's folder, the flags and the compiler. */
export async function compileToModule(entry: string): Promise<string> {
  const sources = readdirSync(dirname(entry)).map((name) => join(dirname(entry), name));
  const inputs = [entry, ...sources, 'node_modules/assemblyscript/package.json'];
  const key = hash('sha256', [FLAGS, ...inputs.map((file) => readFileSync(file))].join('\0'));
  const kept = join('node_modules/.cache/kernels', key);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    const draft = `${kept}.${randomUUID()}`;
    writeFileSync(draft, await compile(entry));
    renameSync(draft, kept);
  }
  return readFileSync(kept, 'utf8');
}

/** `import base64 from 'assemblyscript:./kernel.ts'` gives the compiled WebAssembly. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!source.startsWith(PREFIX) || !importer) return null;
      return `\0${PREFIX}${resolve(dirname(importer), source.slice(PREFIX.length))}.wasm.js`;
    },
    load: (id) =>
      id.startsWith(`\0${PREFIX}`) ? compileToModule(id.slice(PREFIX.length + 1, -'.wasm.js'.length)) : null,
  };
}
