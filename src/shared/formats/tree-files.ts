import { firstRepeat } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Tree, TreeNode } from '../analysis/trees/tree.ts';
import { formatCount, quote } from '../wording.ts';
import { readNumber } from './cells.ts';
import { writeNewick } from './newick.ts';
import { isNexus, readNexus, writeNexus } from './nexus.ts';
import { Scanner } from './scanner.ts';

/** A line break may fall inside a name, where a program wrapped its output. */
const NAME = /[^\s()[\],;:']+(\n[^\s()[\],;:']+)*/y;

/** BEAST, MrBayes and FigTree write a clade's support in a comment under a key, and RAxML by itself. */
const ANNOTATED_SUPPORT = /(?:[&,](?:posterior|prob|support|label)="?|^\[(?=[\d.]+\]))([\d.eE+/-]+)"?[,\]]/;

const LENGTH = /[\d.eE+-]+/y;
/** Where leaves have names, a bare number after a length's comma is its decimals, and no leaf. */
const LENGTH_WITH_COMMA = /-?\d+,\d+(e[+-]?\d+)?(?=\s*([,);[]|$))|[\d.e+-]+/iy;

const QUOTING =
  " A name with spaces, apostrophes or brackets goes in straight quotation marks, as in 'Old Irish' and 'Ts''ixa'.";

/** One Newick tree, up to its semicolon. It keeps a stack and never recurses, so a deep tree is fine. */
function readTree(scanner: Scanner, nameOf: (token: string) => string): Tree {
  const labels: string[] = [];
  const [leaves, inner]: TreeNode[][] = [[], []];
  /** The children so far of each open bracket. Until the leaves are counted, inner node k is -1 - k. */
  const open: number[][] = [];
  const readName = (): string => scanner.word(NAME).replaceAll('\n', '');
  let areNumbered = false;
  for (;;) {
    while (scanner.accept('('))
      if (open.push([]) + inner.length > LIMITS.treeBrackets)
        scanner.fail(
          `the tree opens more than ${formatCount(LIMITS.treeBrackets)} brackets, which is the limit.`,
        );
    const token = readName() || scanner.unexpected('a name');
    areNumbered ||= /^\d+$/.test(token);
    let id = labels.push(nameOf(token)) - 1;
    if (id === LIMITS.treeLeaves)
      scanner.fail(`the tree has more than ${formatCount(LIMITS.treeLeaves)} leaves, which is the limit.`);
    let node = (leaves[id] = { children: [] } as TreeNode);
    for (;;) {
      if (scanner.accept(':')) {
        node.length = readNumber(scanner.match(areNumbered ? LENGTH : LENGTH_WITH_COMMA));
        if (!Number.isFinite(node.length)) scanner.unexpected('a branch length');
      }
      const comments = scanner.takeComments();
      if (node.children.length) node.label ??= ANNOTATED_SUPPORT.exec(comments.join())?.[1];
      if (open.length === 0) break;
      open.at(-1)!.push(id);
      if (!scanner.accept(')')) break;
      node = { children: open.pop()!, label: readName() || undefined };
      id = -inner.push(node);
    }
    if (open.length === 0) break;
    if (!scanner.accept(','))
      scanner.unexpected(
        '"," or ")"',
        node.length === undefined && /[^;]/.test(scanner.peek()) ? QUOTING : '',
      );
  }
  if (scanner.peek() && scanner.peek() !== ';') scanner.unexpected('";"');
  const repeated = firstRepeat(labels);
  if (repeated !== undefined) scanner.fail(`two leaves are both called ${quote(repeated)}.`);
  for (const node of inner) node.children = node.children.map((id) => (id < 0 ? leaves.length - 1 - id : id));
  return { labels, nodes: [...leaves, ...inner] };
}

function readNexusTrees(text: string, most: number): Tree[] {
  const trees: Tree[] = [];
  const translation = new Map<string, string>();
  function tree(scanner: Scanner, { taxa }: { taxa: string[] }): void {
    if (trees.length === most) return;
    while (!scanner.accept('=')) scanner.name();
    const known = new Set(taxa);
    trees.push(
      readTree(
        scanner,
        (token) => translation.get(token) ?? (known.has(token) ? token : (taxa[Number(token) - 1] ?? token)),
      ),
    );
  }
  function translate(scanner: Scanner): void {
    do if (scanner.peek() !== ';') translation.set(scanner.name(), scanner.name());
    while (scanner.accept(','));
  }
  readNexus(text, { trees: { translate, tree, utree: tree } });
  return trees;
}

/** The first `most` trees of a Newick or NEXUS file. There is at least one. */
export function readTrees(text: string, most = Infinity): Tree[] {
  const trees = isNexus(text) ? readNexusTrees(text, most) : [];
  for (
    const scanner = new Scanner(text);
    !isNexus(text) && trees.length < most && scanner.peek();
    scanner.accept(';')
  ) {
    // PHYLIP and PAML begin with the number of trees, or of leaves and trees.
    if (trees.length === 0) scanner.match(/\d+([ \t]+\d+)?[ \t]*\n/y);
    if (scanner.peek() !== '(') scanner.unexpected('a tree, which begins with "("');
    trees.push(readTree(scanner, (token) => token));
  }
  if (trees.length === 0) throw new InputError('The file has no tree.');
  return trees;
}

export const writeNexusTree = (tree: Tree): string =>
  writeNexus(tree.labels, 'TREES', [`TREE stammbaum = [&R] ${writeNewick(tree).trim()}`]);
