// What NEXUS holds of a table besides its values: the subset as sets, and the labels and the credit in a block of our own.
import type { SyntaxTable } from '../sources/syntax/table.ts';
import { readNames, readNexus, type Commands } from './nexus.ts';
import type { Provenance } from './syntax-export.ts';
import type { Extras } from './syntax-extras.ts';

const SET = 'leftout';

/** As in a URL. MrBayes fails at accents, brackets and the word "end", even in quotes, and even in a block that it passes over. */
const escapeLetter = (letter: string): string =>
  Array.from(new TextEncoder().encode(letter), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
const escapeText = (text: string): string =>
  `'${text.replace(/[^\w .,:/()=+-]|(?<![A-Za-z])[Ee](?=[Nn][Dd]([Bb]|\b))/gu, escapeLetter)}'`;

export const unescapeText = (text: string): string =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('')!;

/** What the three programs can't take in the DATA block. Each passes over a block that it does not know. */
export function writeOwnBlock(
  facts: Partial<Provenance> & Record<'languages' | 'characters', string[]>,
): string {
  const commands = Object.entries(facts).flatMap(([name, texts]) =>
    texts
      ? `  ${name.toUpperCase()}${[texts]
          .flat()
          .map((text) => `\n    ${escapeText(text)}`)
          .join('')};\n`
      : [],
  );
  return `\nBEGIN STAMMBAUM;\n${commands.join('')}END;\n`;
}

/** The star makes the EXSET the default. */
export function writeNexusExtras({ languages, parameters }: SyntaxTable, provenance?: Provenance): string {
  const [rows, columns] = [languages, parameters].map((list) =>
    list.flatMap(({ excluded }, place) => (excluded ? place + 1 : [])).join(' '),
  );
  const blocks = {
    SETS: rows && `TAXSET ${SET} = ${rows};`,
    ASSUMPTIONS: columns && `EXSET * ${SET} = ${columns};`,
  };
  const [labels, characters] = [languages, parameters].map((list) => list.map(({ label }) => label));
  return (
    Object.entries(blocks)
      .map(([name, commands]) => (commands ? `\nBEGIN ${name};\n  ${commands}\nEND;\n` : ''))
      .join('') + writeOwnBlock({ languages: labels, characters, ...provenance })
  );
}

/** `labels` are the file's, in its order, by which the sets count. */
export function readNexusExtras(
  text: string,
  labels: Record<keyof SyntaxTable, { label: string }[]>,
): Extras {
  const provenance: Partial<Provenance> = {};
  const out = { languages: new Set<string>(), parameters: new Set<string>() };
  const readSet =
    (side: keyof SyntaxTable): Commands[string] =>
    (scanner) => {
      scanner.accept('*');
      if (scanner.word() !== SET || !scanner.accept('=')) return;
      for (const number of readNames(scanner)) out[side].add(labels[side][Number(number) - 1]?.label);
    };
  readNexus(text, {
    sets: { taxset: readSet('languages') },
    assumptions: { exset: readSet('parameters') },
    stammbaum: {
      credit: (scanner) => (provenance.credit = unescapeText(scanner.name())),
      original: (scanner) => (provenance.original = scanner.name()),
    },
  });
  const marked = <Item extends { label: string }>(items: Item[], side: keyof SyntaxTable): Item[] =>
    items.map((item) => (out[side].has(item.label) ? { ...item, excluded: true } : item));
  return {
    ...provenance,
    addTo: ({ languages, parameters }) => ({
      table: { languages: marked(languages, 'languages'), parameters: marked(parameters, 'parameters') },
      remarks: [],
    }),
  };
}
