// Redraws the papers' figures: npm run figures -- [FOLDER] [--preset paper]
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { node, prepare, root } from './checkout.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { preset: { type: 'string', default: 'quick' } },
});
const folder = resolve(positionals[0] ?? join(root, 'demo/papers'));
const data = process.env.STAMMBAUM_DATA ?? join(root, '../shared/data');

/** @param {(string | number)[]} args */
function stammbaum(...args) {
  const command = [
    join(root, 'out/main/cli.cjs'),
    ...args.map(String),
    '--library',
    join(folder, 'library.sqlite'),
    '--json',
  ];
  return JSON.parse(execFileSync(node, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** As PDF for print, and as PNG to look at. @param {string} name @param {(string | number)[]} args */
function figure(name, ...args) {
  for (const format of ['pdf', 'png'])
    stammbaum('figure', ...args, '--dpi', 200, '--to', join(folder, `${name}.${format}`), '--force');
  console.log(join(folder, `${name}.pdf`));
}

/** Figs. 7 to 11 of Mariano, Parisi & Pascazio. @param {string} name @param {string} run */
function textResults(name, run) {
  figure(`${name}-07-errors`, run, 'heatmap', '--matrix', 'errors');
  figure(`${name}-07-distances`, run, 'heatmap', '--matrix', 'unsymmetrised');
  figure(
    `${name}-08-triangles`,
    run,
    'triangles',
    '--matrix',
    'unsymmetrised',
    '--in-row-order',
    '--width-mm',
    85,
  );
  figure(`${name}-09-tree`, run, 'dendrogram', '--width-mm', 85);
  figure(`${name}-10-entropy`, run, 'entropy', '--width-mm', 85);
  figure(`${name}-11-map`, run, 'map');
  figure(`${name}-overview`, run, 'dendrogram', 'network', 'map', 'entropy', '--font-size', 7);
}

prepare();
const training = ['--preset', values.preset];
const corpora = join(data, 'corpora/europe21');
const texts = readdirSync(corpora)
  .filter((name) => name.endsWith('.txt.gz'))
  .map((name) => join(corpora, name));

const published = stammbaum(
  'matrix',
  join(root, 'resources/examples/mariano_errors.tsv'),
  '--kind',
  'errors',
  '--name',
  'The published matrix',
).run;
textResults('text-published', published);
const trained = stammbaum('text', ...texts, ...training, '--distance', 'inverse', '--name', 'europe21').run;
textResults('text-europe21', trained);
figure('text-europe21-against-published', trained, 'tanglegram', 'scatter', '--against', published);

for (const [pair, lengthFigure, scramblingFigure] of [
  [['eng', 'ita'], '03', '05'],
  [['fra', 'swe'], '04', '06'],
]) {
  const experiment = (/** @type {string} */ kind) =>
    stammbaum('experiment', kind, ...pair.map((code) => join(corpora, `${code}.txt.gz`)), ...training).run;
  const length = experiment('length');
  figure(`text-europe21-${lengthFigure}-length`, length, 'experiment', '--width-mm', 85);
  figure(`text-europe21-${lengthFigure}-length-log`, length, 'experiment', '--logarithmic', '--width-mm', 85);
  figure(
    `text-europe21-${scramblingFigure}-scrambling`,
    experiment('scrambling'),
    'experiment',
    '--width-mm',
    85,
  );
  figure(
    `text-europe21-12-learning-${pair.join('-')}`,
    trained,
    'curves',
    '--pair',
    pair.join(),
    '--width-mm',
    85,
  );
}

// Franzoi et al. show Longobardi's tree, the Steinhaus tree and nine trees of random pivots.
const table = ['syntax/ceolin2020/FigS1.tsv', 'syntax/ceolin2020/TableS1.csv'].map((file) =>
  join(data, file),
);
const ceolin = ['syntax', table[0], '--languages', table[1]];
const syntax = stammbaum(...ceolin, '--distance', 'steinhaus', '--pivots', 1000, '--bootstrap', 0).run;
figure('syntax-a-jaccard', syntax, 'dendrogram', '--distance', 'jaccard');
figure('syntax-b-steinhaus', syntax, 'dendrogram');
figure('syntax-b-circular', syntax, 'circular', '--support', 'none', '--cut', 10);
figure('syntax-c-pivots', syntax, 'pivots', '--per-class', 3, '--font-size', 6);
figure('syntax-pivot-distances', syntax, 'pivot-distances', '--width-mm', 85);

// Ceolin et al. (2021) test families against possible languages, and set syntax against kilometres.
const later = stammbaum(
  ...['syntax', join(data, 'syntax/ceolin2021/table.txt'), '--distance', 'jaccard'],
  ...['--parameters', join(data, 'syntax/derived/ceolin2021_parameters.tsv')],
  ...['--languages', join(data, 'syntax/ceolin2021/TableS1.csv')],
).run;
figure('relatedness', later, 'relatedness');
figure('relatedness-grid', later, 'relatedness-grid');
figure('geography', later, 'geography', '--between', 'Turkic', 'Tungusic', 'Mongolic');

// The README's, with default settings.
figure('syntax-default', stammbaum(...ceolin).run, 'circular');
