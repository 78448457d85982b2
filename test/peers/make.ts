// node test/peers/make.ts [python | r | torch]    has independent programs work out their values for inputs.ts
//   apt-get install r-cran-ape r-cran-phangorn r-cran-vegan r-cran-jsonlite
//   micromamba create -p ./.cache/peers -c conda-forge pytorch-cpu scipy scikit-bio rapidfuzz
// STAMMBAUM_PYTHON names that environment's Python.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INPUTS } from './inputs.ts';
import { INPUTS_HASH, valuesFile } from './values.ts';

const python = process.env.STAMMBAUM_PYTHON ?? 'python3';
const PEERS = { python: [python, 'distances.py'], torch: [python, 'networks.py'], r: ['Rscript', 'trees.R'] };

mkdirSync(join(import.meta.dirname, 'values'), { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PEERS)) {
  const [program, script] = PEERS[name];
  const output = execFileSync(program, [join(import.meta.dirname, script)], {
    input: JSON.stringify(INPUTS),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const values = { inputs: INPUTS_HASH, ...JSON.parse(String(output)) };
  const short = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(11)) : value);
  const lines = Object.entries(values).map(([key, value]) => `  "${key}": ${JSON.stringify(value, short)}`);
  writeFileSync(valuesFile(name), `{\n${lines.join(',\n')}\n}\n`);
}
