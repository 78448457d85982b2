// npm run setup:tensorflow              TensorFlow's own download, which uses CUDA where it is installed
// npm run setup:tensorflow -- FOLDER    against the libtensorflow in FOLDER/lib and FOLDER/include
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { node, prepare, root } from './checkout.js';

const tfjs = join(root, 'node_modules/@tensorflow/tfjs-node-gpu');

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} program @param {string[]} args @param {string} advice */
function run(program, args, advice) {
  if (spawnSync(program, args, { cwd: tfjs, stdio: 'inherit' }).status !== 0) fail(advice);
}

/** @param {string} folder */
function buildAgainst(folder) {
  const [include, lib] = ['include', 'lib'].map((name) => join(folder, name));
  if (!existsSync(join(include, 'tensorflow/c/c_api.h')))
    fail(`${folder} has no include/tensorflow/c/c_api.h.`);
  const sources = readdirSync(join(tfjs, 'binding')).filter((name) => name.endsWith('.cc'));
  mkdirSync(join(tfjs, 'lib/napi-v8'), { recursive: true });
  const args = [
    ...'-std=c++17 -O2 -w -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding'.split(' '),
    ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
    `-I${join(root, 'node_modules/node-api-headers/include')}`,
    `-I${include}`,
    ...sources.map((name) => join('binding', name)),
    ...[`-L${lib}`, '-ltensorflow', '-ltensorflow_framework', `-Wl,-rpath,${lib}`],
    ...['-o', 'lib/napi-v8/tfjs_binding.node'],
  ];
  run(process.env.CXX ?? 'c++', args, 'The binding did not build. It needs a C++ compiler.');
}

prepare();
if (!existsSync(tfjs)) fail('The optional package is missing. Run npm ci --include=optional first.');
const [folder] = process.argv.slice(2);
if (folder) {
  buildAgainst(resolve(process.env.INIT_CWD ?? '.', folder));
} else {
  const advice = 'The download failed. With a libtensorflow of your own: npm run setup:tensorflow -- FOLDER';
  run(node, [process.env.npm_execpath, 'run', 'install'], advice);
}
console.error('TensorFlow is set up. Check it with: npm run -s cli -- doctor');
