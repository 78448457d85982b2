import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { lacks } from '../../../test/data.ts';
import { ODD_NAMES } from '../../../test/odd-names.ts';
import { toyTable } from '../../../test/tables.ts';
import { matchTips } from '../../shared/analysis/comparison/matching.ts';
import { CHARACTER_WRITERS } from '../../shared/formats/character-files.ts';
import { readTrees } from '../../shared/formats/tree-files.ts';
import { Random } from '../../shared/random.ts';
import { tableCharacters } from '../../shared/sources/syntax/characters.ts';
import { tableFile } from './table-files.ts';
import { wordListFile } from './word-list-files.ts';

const LABELS = [
  ...ODD_NAMES,
  "Tu'a",
  'Tua',
  'Old [High] "German"; (A)',
  '12',
  'matrix',
  'a_b',
  'a b',
  'en',
  'tr',
  'Tree',
  'end',
];
const isThere = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;
const noPrograms = lacks(
  'BEAST 2, MrBayes, IQ-TREE and a JDK',
  ['beast2-mcmc', 'mb', 'iqtree2', 'javac'].every(isThere),
);

function exported() {
  const random = new Random(1, 'test');
  const pick = (length, choices) => Array.from({ length }, () => choices[random.below(choices.length)]);
  const plain = toyTable(Object.fromEntries(LABELS.map((_, k) => [`L${k}`, pick(12, '+++---0?').join('')])));
  const table = {
    languages: plain.languages.map((row, k) => ({ ...row, label: LABELS[k] })),
    parameters: plain.parameters.map((one, k) => ({ ...one, label: LABELS.at(-1 - k), excluded: k === 11 })),
  };
  const parameters = table.parameters.map((one, k) => (k < 3 ? { ...one, feature: 'order' } : one));
  const { characters } = tableCharacters({ ...table, parameters });
  const list = {
    notation: 'spelling',
    concepts: ['hand', 'to go', 'é'].map((label) => ({ label })),
    languages: LABELS.map((label, row) => ({
      label,
      cells: pick(3, 'abc').map((set, k) => (row === k ? [] : [{ text: set, sets: [set] }])),
    })),
  };
  const provenance = { credit: "O'Neil & Čech [2020; end; begin data", original: '0a' };
  return {
    'table.nex': [12, tableFile({ table, format: 'nex', provenance })],
    'states.nex': [10, CHARACTER_WRITERS.nex(LABELS, characters, provenance.credit)],
    'cognates.nex': [9, wordListFile({ list, format: 'nex' })],
    'table.phy': [11, tableFile({ table, format: 'phy' })],
    'states.phy': [10, CHARACTER_WRITERS.phy(LABELS, characters)],
    'cognates.phy': [9, wordListFile({ list, format: 'phy' })],
  };
}

test.skipIf(noPrograms)(
  'BEAST 2, MrBayes and IQ-TREE read the characters, and their trees match the languages',
  { timeout: 120_000 },
  async () => {
    const { write, path } = workspace();
    const files = exported();
    const all = Object.entries(files).map(([name, [, content]]) => write(name, content));
    const nexus = all.filter((name) => name.endsWith('.nex'));
    async function run(program, ...args) {
      const running = promisify(execFile)(program, args, { cwd: path('.'), timeout: 60_000 });
      running.child.stdin.end();
      return (await running.catch((error) => expect.fail(`${error.message}\n${error.stdout.slice(-800)}`)))
        .stdout;
    }
    function expectMatched(file) {
      const tipsOf = (labels) => labels.map((label) => ({ label, name: label, iso: null, glottocode: null }));
      const [tree] = readTrees(readFileSync(path(file), 'utf8'), 1);
      const written = String(files['table.phy'][1]).split('\n').slice(1, -1);
      const partners = matchTips(tipsOf(LABELS), tipsOf(tree.labels)).map(({ rows }) => tree.labels[rows[1]]);
      expect(partners, file).toEqual(written.map((line) => line.split(' ')[0]));
    }

    for (const file of all) {
      const model = file.startsWith('states') ? ['-st', 'MORPH', '-m', 'MK'] : ['-st', 'BIN', '-m', 'JC2'];
      const said = await run('iqtree2', '-s', file, ...model, '-fast', '-seed', '1');
      expect(said).toContain(`${LABELS.length} sequences with ${files[file][0]} columns`);
      expectMatched(`${file}.treefile`);
    }
    for (const file of nexus) {
      const commands = `set autoclose=yes nowarn=yes; execute ${file}; mcmc ngen=100 samplefreq=20 nruns=1 nchains=1; sumt; quit;`;
      const said = await run(
        'mb',
        write('mb.nex', `#NEXUS\nbegin mrbayes;\n${commands.replaceAll('; ', ';\n')}\nend;\n`),
      );
      expect(said).toContain(`${LABELS.length} taxa and ${files[file][0]} characters`);
      expectMatched(`${file}.con.tre`);
    }
    const said = await run(
      'java',
      ...['-XX:TieredStopAtLevel=1', '-Djava.awt.headless=true', `-Duser.home=${path('.')}`],
      ...['-cp', ['BEAST.base', 'launcher'].map((jar) => `/usr/share/beast2-mcmc/${jar}.jar`).join(':')],
      ...[resolve(import.meta.dirname, '../../../test/RunBeast.java'), ...nexus],
    );
    for (const file of nexus) {
      expect(said).toContain(`${file}: ${LABELS.length} by ${files[file][0]}`);
      expectMatched(`${file}.trees`);
    }
  },
);
