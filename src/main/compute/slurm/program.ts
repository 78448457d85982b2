// What a job runs on: Stammbaum's built code, with Node and perhaps WebGPU for Linux.
import { createReadStream, existsSync } from 'node:fs';
import { copyFile, cp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS, TOO_LARGE } from '../../../shared/limits.ts';
import type { EngineName } from '../../../shared/sources/text/engines.ts';
import { inFile } from '../../file-errors.ts';
import { makeFolder } from '../../folders.ts';
import { builtFile, requireInstalled } from '../../installation.ts';
import type { InputFile } from '../reading/files.ts';

const NODE_MAJOR = process.versions.node.split('.')[0];
const ELF_MAGIC = '\x7fELF';
/** By the machine field of an ELF header. */
const PROCESSORS: Record<number, string> = { 0x3e: 'x64', 0xb7: 'arm64' };

/** Takes the program out of one of Node's own archives, and says which processor it is for. */
async function unpackNode(archive: string, to: string): Promise<string> {
  const members = extract();
  // An error reaches the loop below.
  pipeline(createReadStream(archive), createGunzip(), members, () => {});
  let node: Buffer | undefined;
  let major: string | undefined;
  for await (const member of members) {
    const { name, size } = member.header;
    if (size! > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
    if (name.endsWith('/bin/node')) node = await buffer(member);
    else if (name.endsWith('/node_version.h'))
      major = /#define NODE_MAJOR_VERSION (\d+)/.exec(String(await buffer(member)))?.[1];
    else member.resume();
  }
  const processor = node?.toString('latin1', 0, 4) === ELF_MAGIC && PROCESSORS[node[18]];
  if (!processor || major !== NODE_MAJOR)
    throw new InputError(`It is not Node ${NODE_MAJOR} for Linux, on x64 or arm64, as a .tar.gz file.`);
  await writeFile(to, node!, { mode: 0o755 });
  return processor;
}

async function copyWebGpu(to: string, processor: string): Promise<void> {
  const from = dirname(requireInstalled.resolve('webgpu'));
  const binary = join('dist', `linux-${processor}`);
  if (!existsSync(join(from, binary))) {
    throw new InputError(
      `This copy of Stammbaum has no WebGPU for Linux on ${processor}. Write the job with the command line ` +
        'from npm, which has, or start the run on the processor engine.',
    );
  }
  for (const name of ['package.json', 'index.js', binary])
    await cp(join(from, name), join(to, name), { recursive: true });
}

/** Without an `archive` the job gets the Node that is running, which must be Linux's. Returns its processor. */
export async function copyProgram(to: string, engine: EngineName, archive?: InputFile): Promise<string> {
  const node = join(to, 'node');
  makeFolder(to);
  const processor = archive ? await inFile(archive.name, () => unpackNode(archive.path, node)) : process.arch;
  if (!archive) await copyFile(process.execPath, node);
  await cp(builtFile('main'), join(to, 'out/main'), { recursive: true });
  if (engine === 'webgpu') await copyWebGpu(join(to, 'node_modules/webgpu'), processor);
  return processor;
}
