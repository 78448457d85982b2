// What NEXUS holds of a table besides its values: the subset as sets, and the credit as a note.
import type { SyntaxTable } from '../sources/syntax/table.ts';
import { readNames, readNexus, type Commands } from './nexus.ts';
import { quoteWord } from './scanner.ts';
import type { Provenance } from './syntax-export.ts';
import type { Extras } from './syntax-extras.ts';

const SET = 'leftout';

/** The star makes the EXSET the default. A program passes over a block that it does not know. */
export function writeNexusExtras({ languages, parameters }: SyntaxTable, provenance?: Provenance): string {
  const [rows, columns] = [languages, parameters].map((list) =>
    list.flatMap(({ excluded }, place) => (excluded ? place + 1 : [])).join(' '),
  );
  const blocks = {
    SETS: rows && `TAXSET ${SET} = ${rows};`,
    ASSUMPTIONS: columns && `EXSET * ${SET} = ${columns};`,
    STAMMBAUM: provenance && `CREDIT ${quoteWord(provenance.credit)};\n  ORIGINAL ${provenance.original};`,
  };
  return Object.entries(blocks)
    .map(([name, commands]) => (commands ? `\nBEGIN ${name};\n  ${commands}\nEND;\n` : ''))
    .join('');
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
      credit: (scanner) => (provenance.credit = scanner.name()),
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
