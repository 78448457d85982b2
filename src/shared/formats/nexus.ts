import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';
import { quoteWord, Scanner } from './scanner.ts';

export const isNexus = (text: string): boolean => /^\s*#nexus/i.test(text);

/** What a block has said so far. Keys are in lower case. */
export interface Block {
  name: string;
  /** From DIMENSIONS and FORMAT. A bare option has the value 'yes'. */
  options: Map<string, string>;
  /** From the latest TAXLABELS, in whichever block. */
  taxa: string[];
}

/** Each reads one command, up to its semicolon. */
export type Commands = Record<string, (scanner: Scanner, block: Block) => void>;

function readOptions(scanner: Scanner, options: Map<string, string>): void {
  while (scanner.peek() !== ';') {
    let key = scanner.name().toLowerCase();
    if (key === 'no') key += scanner.name().toLowerCase();
    const value = scanner.accept('=') ? scanner.word() || scanner.match(/\([^)]*\)/y) : 'yes';
    if (/^no(labels|diagonal|tokens)$/.test(key)) options.set(key.slice(2), 'no');
    else options.set(key, value);
  }
}

export function readNames(scanner: Scanner): string[] {
  const names = [];
  while (scanner.peek() !== ';') names.push(scanner.name());
  return names;
}

/** NTAX holds for the blocks after the one that gives it. */
function nextBlock({ options, taxa }: Block, name: string): Block {
  return { name, taxa, options: new Map([...options].filter(([key]) => key === 'ntax')) };
}

/** Goes through a NEXUS file (Maddison, Swofford & Maddison 1997), passing over blocks and commands not named. */
export function readNexus(text: string, blocks: Record<string, Commands>): void {
  const scanner = new Scanner(text);
  let block: Block = { name: '', options: new Map(), taxa: [] };
  scanner.word();
  while (scanner.peek()) {
    const command = scanner.word().toLowerCase();
    const commands = Object.hasOwn(blocks, block.name) ? blocks[block.name] : undefined;
    const isRead = commands !== undefined || block.name === 'taxa';
    if (command === 'begin') block = nextBlock(block, scanner.name().toLowerCase());
    else if (isRead && command === 'taxlabels') block.taxa = readNames(scanner);
    else if (isRead && (command === 'dimensions' || command === 'format'))
      readOptions(scanner, block.options);
    else if (commands && Object.hasOwn(commands, command)) commands[command](scanner, block);
    while (scanner.peek() && !scanner.accept(';'))
      if (!scanner.word(/[^\s[;]+/y) && scanner.peek() === ']') scanner.character();
  }
}

export const isOn = ({ options }: Block, option: string, otherwise: boolean): boolean =>
  options.has(option) ? !/^(no|false)$/i.test(options.get(option)!) : otherwise;

export function countOf(scanner: Scanner, block: Block, what: 'ntax' | 'nchar'): number {
  const count = Number(block.options.get(what) ?? (what === 'ntax' ? block.taxa.length : NaN));
  if (!Number.isInteger(count) || count < 1)
    scanner.fail(`no DIMENSIONS before the matrix gives ${what.toUpperCase()}.`);
  const most = what === 'ntax' ? LIMITS.languages : LIMITS.parameters;
  if (count > most)
    throw new InputError(
      `${what.toUpperCase()} is ${formatCount(count)}; the limit is ${formatCount(most)}.`,
    );
  return count;
}

/** A file with a TAXA block and one more. */
export const writeNexus = (labels: string[], block: string, commands: string[]): string =>
  ['#NEXUS', '', 'BEGIN TAXA;', `  DIMENSIONS NTAX=${labels.length};`, '  TAXLABELS']
    .concat(
      labels.map((label) => `    ${quoteWord(label)}`),
      '  ;',
      'END;',
      '',
      `BEGIN ${block};`,
    )
    .concat(
      commands.map((line) => `  ${line}`),
      'END;',
      '',
    )
    .join('\n');
