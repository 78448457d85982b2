import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data, noData } from '../../../test/data.ts';
import { fromUpper } from '../../../test/matrices.ts';
import { toyTable } from '../../../test/tables.ts';
import { readMatrix } from '../../main/compute/reading/matrix.ts';
import { InputError } from '../errors.ts';
import { interpretMatrix } from '../sources/matrix/interpret.ts';
import { interpretTable } from '../sources/syntax/reading.ts';
import { readSupport } from '../sources/tree/adopt.ts';
import { buildTree } from '../analysis/trees/linkage.ts';
import { pathLengths } from '../analysis/trees/path-lengths.ts';
import { toTree } from '../analysis/trees/tree.ts';
import { readAligned } from './aligned.ts';
import { readDelimited } from './delimited.ts';
import { decodeText } from './decode.ts';
import { readMatrixSheet } from './matrix-sheet.ts';
import { writeMatrixTable } from './matrix-table.ts';
import { writeNewick } from './newick.ts';
import { readNexusCharacters, writeNexusCharacters } from './nexus-characters.ts';
import { readNexusDistances, writeNexusDistances } from './nexus-distances.ts';
import { readPhylip, strictNames, writePhylip } from './phylip.ts';
import { layOutSheet } from './sheet-layout.ts';
import { readSyntaxSheet } from './syntax-sheet.ts';
import { readTrees, writeNexusTree } from './tree-files.ts';

const UPPER = [1, 4, 5.5, 4.25, 6, 2];
const asDistances = (written) => interpretMatrix(written, { kind: 'distances' }).measurement.distances;

test('any names survive a round trip through every format', async () => {
  const name = fc.stringMatching(/^[a-b1'"_[(%Čה中][a-b 12'"_[\]():;,%=中]{0,14}[a-b\])']$/);
  await fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 4, maxLength: 4 }), (labels) => {
      const matrix = fromUpper(labels, UPPER);
      const tree = toTree(buildTree(matrix, 'average'));
      for (const write of [writeNewick, writeNexusTree])
        expect(writeNewick(readTrees(write(tree))[0])).toBe(writeNewick(tree));
      expect(asDistances(readNexusDistances(writeNexusDistances(matrix)))).toEqual(matrix);
      for (const lower of [false, true])
        expect(asDistances(readPhylip(writePhylip(matrix, { lower })))).toEqual(matrix);
      expect(readPhylip(writePhylip(matrix, { strict: true })).values).toEqual(matrix.values);
    }),
  );
});

test('long names never collide in ten letters', () => {
  const names = strictNames([
    ...Array.from({ length: 120 }, (_, k) => `Greek of Calabria ${k}`),
    'Greek_of~2',
    '中',
    '话',
  ]);
  expect([new Set(names).size, Math.max(...names.map(({ length }) => length))]).toEqual([123, 10]);
});

test.each([
  ['3\nOld Norse 1 2\nb         3\nc', readPhylip],
  [
    '#NEXUS begin distances; dimensions ntax=3; format triangle=upper nodiagonal; matrix a 1 2 b 3 c; end;',
    readNexusDistances,
  ],
  [
    '#NEXUS begin distances; dimensions ntax=3; format interleave; matrix\na 0\nb 1 0\nc 2 3\nc 0\n; end;',
    readNexusDistances,
  ],
])('reads %j', (text, read) =>
  expect([...asDistances(read(text)).values]).toEqual([0, 1, 2, 1, 0, 3, 2, 3, 0]),
);

test.each([
  ['((a,b),\n(c,d);', 'Line 2: expected "," or ")"'],
  ['(a,b:x);', 'a branch length'],
  ['(a,a);', 'both called "a"'],
  ["(a,'b);", 'never closes'],
  ['(a,,b);', 'a name'],
  ['(Old Irish,Welsh);', 'goes in straight quotation marks'],
])('refuses the tree %j', (text, message) => expect(() => readTrees(text)).toThrow(message));

test.each([
  ['((a:0,12,b:1,5E-2):2,c:0,25);', '((a:0.12,b:0.015):2,c:0.25);'],
  ['((1:1,2):1,3[&rate=2]:2);', '((1:1,2):1,3:2);'],
  ['((a:1,2:1):1,c:2);', '((a:1,2:1):1,c:2);'],
  ['((a:1,b:1):1[95],c:2);', '((a:1,b:1)95:1,c:2);'],
  [' 3  1\n((a,b),c);', '((a,b),c);'],
])('reads the tree %j', (text, plain) => expect(writeNewick(readTrees(text)[0]).trim()).toBe(plain));

test('support may have a percent sign', () =>
  expect(readSupport(readTrees('((a,b)95%,(c,d)1%);')[0]).shares.slice(4, 6)).toEqual([0.95, 0.01]));

test('a tree 15,000 deep is read and written', () => {
  const newick = `${'('.repeat(15_000)}x${Array.from({ length: 15_000 }, (_, k) => `,t${k})`).join('')};\n`;
  expect(writeNewick(readTrees(newick)[0])).toBe(newick);
  expect(() => readTrees('('.repeat(1e6))).toThrow(InputError);
});

describe('fuzzing: a damaged file gives a value or an InputError', () => {
  const matrix = fromUpper(['a', 'b c', "d'", 'e'], UPPER);
  const tree = toTree(buildTree(matrix, 'nj'));
  const sheet = (split) => (text) =>
    interpretTable(
      readSyntaxSheet(
        split(text),
        layOutSheet(split(text), {}, () => false),
        '',
      ),
      { multistate: 'split' },
    );
  const pieces = [
    ...'()[]{},;:=\'"\n\t -+01?.e',
    '',
    '9999999999',
    '\r',
    'matrix',
    'end;',
    'begin trees;',
    'format interleave;',
    '__proto__',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...pieces)), {
    minLength: 1,
    maxLength: 5,
  });
  test.each([
    ['Newick', writeNewick(tree), readTrees],
    ['NEXUS trees', '#NEXUS begin trees; translate 1 a, 2 b; tree t = [&R] ((1,2)90:1,c); end;', readTrees],
    ['NEXUS distances', writeNexusDistances(matrix), (text) => asDistances(readNexusDistances(text))],
    [
      'NEXUS characters',
      writeNexusCharacters(toyTable({ a: '+-0', b: '?++' })),
      (text) => interpretTable(readNexusCharacters(text), {}),
    ],
    ['PHYLIP', writePhylip(matrix), (text) => asDistances(readPhylip(text))],
    ['a matrix', writeMatrixTable(matrix), (text) => asDistances(readMatrixSheet(readDelimited(text)))],
    ['a table', 'Label,Implication,a,b\nA,,+,-\nB,"+A, -A",+,0', sheet(readDelimited)],
    ['aligned text', '    A B C\na b + - 0\nc   - - +', sheet(readAligned)],
  ])('%s', async (_, sample, read) => {
    await fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce(
          (old, [at, cut, piece]) =>
            old.slice(0, at % (old.length + 1)) + piece + old.slice((at % (old.length + 1)) + cut),
          sample,
        );
        try {
          read(text);
        } catch (error) {
          expect(error, JSON.stringify(text)).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 4000 },
    );
  });
});

describe.skipIf(noData())("other people's files", () => {
  const treesIn = (file) => readTrees(decodeText(readFileSync(data(file))));

  test.each([
    ['phylo/bouckaert2012/summary.trees', 1, 103, 'Friulian', 568.7242409941014],
    ['phylo/dendropy/bird_orders.newick', 1, 23, 'Struthioniformes', 21.8],
    ['phylo/dendropy/pythonidae.mle.nex', 1, 33, 'Python_regius', 0.1058922755],
    ['phylo/dendropy/curated-with-translate-block-and-no-taxa-block.nex', 3, 8, 'i', 17],
    ['phylo/biopython/ByteOrderMarkFile.nwk', 1, 3, '中', undefined],
    ['phylo/biopython/int_node_labels.nwk', 1, 28, 'Cephalotaxus', 125],
    ['phylo/bioperl/puzzle.tre', 2, 7, 'anid', 0.11568],
    ['syntax/ceolin2020/beast_consensus_tree.nex', 1, 69, 'Afrikaans', expect.any(Number)],
    ['syntax/ceolin2020/consensus_tree_jaccard.nex', 1, 69, 'Cantonese', 1000],
    ['syntax/ceolin2020/consensus_tree_jaccard.nwk', 1, 69, 'Can', 1000],
    ['syntax/ceolin2020/consensus_tree_hamming.nwk', 1, 69, 'Hi', 1000],
    ['syntax/ceolin2021/consensus_tree.nwk', 1, 58, 'Yu', 1000],
    ['syntax/hartmann2024/summary.trees', 1, 121, 'Shupamem', 1.000002],
  ])('%s', (file, ...facts) => {
    const trees = treesIn(file);
    expect([trees.length, trees[0].labels.length, trees[0].labels[0], trees[0].nodes[0].length]).toEqual(
      facts,
    );
  });

  const matrixIn = async (file) =>
    (await readMatrix({ path: data(file), name: file }, { kind: 'distances' })).measurement.distances;

  test.each([
    ['phylo/dendropy/wpupgmaex.csv', 5, 'a', 'b', 17],
    ['phylo/bioperl/phylipdist-36.out', 39, 'CBG01299', 'CBG01300', 0.0817],
    ['phylo/scikit-bio/phylip_dm_valid_sq.dist', 5, 'Alpha', 'Beta', 1],
    ['phylo/scikit-bio/phylip_dm_valid_lt.dist', 14, 'Mouse', 'Bovine', 1.7043],
    ['phylo/scikit-bio/phylip_dm_good_simple_strict_square.dist', 4, 'catcatcatc', 'dog', 0.2],
    ['phylo/splitstree/SaitouNei1987-Table1.nex', 8, 't1', 't2', 7],
    ['phylo/splitstree/table3.nex', 20, 'Man', 'Candida', 66],
    ['phylo/splitstree/FourTaxaSimple.nex', 4, 'A', 'D', 4],
    ['syntax/ceolin2020/jaccard_distances_romance.txt', 16, 'Siciliano_Ragusa', 'Calabrese_Southern', 0.04],
  ])('%s', async (file, size, first, other, distance) => {
    const { labels, values } = await matrixIn(file);
    expect([labels.length, labels[0], values[labels.indexOf(other)]]).toEqual([size, first, distance]);
  });

  test("Saitou & Nei's own example comes back exactly, and Ceolin et al.'s matrix gives their tree's root", async () => {
    const example = await matrixIn('phylo/splitstree/SaitouNei1987-Table1.nex');
    expect([...pathLengths(toTree(buildTree(example, 'nj')))]).toEqual(
      [...example.values].map((value) => expect.closeTo(value, 10)),
    );
    const { merges } = buildTree(await matrixIn('syntax/ceolin2021/jaccard_distances.phy'), 'average');
    expect(Math.max(...pathLengths(treesIn('syntax/ceolin2021/upgma_tree.nwk')[0]))).toBeCloseTo(
      merges.at(-1).height,
      3,
    );
  });
});
