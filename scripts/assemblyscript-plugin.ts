import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'assemblyscript:';

export async function compileToModule(entry: string): Promise<string> {
  const { main } = await import('assemblyscript/asc');
  let binary = '';
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importMemory'];
  const { error, stderr } = await main([entry, '--outFile', 'kernel.wasm', ...flags], {
    writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString('base64')),
  });
  if (error) throw new Error(stderr.toString());
  return `export default '${binary}'`;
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
