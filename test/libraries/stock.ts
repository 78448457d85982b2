// A small library with one thing of every kind.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Served } from '../served.ts';
import { babble } from '../texts.ts';

const FONT = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansMono-Oblique.ttf');
export const DISTANCE = 0.123456789;

export async function addTexts({ api, upload }: Served, ...labels: string[]): Promise<string[]> {
  const files = await Promise.all(labels.map((label) => upload(`${label}.txt`, babble(label.toLowerCase()))));
  return (await api('corpora.add', { sources: files.map((file) => ({ file })) })).corpora;
}

export async function train(server: Served, name: string, corpora: string[], seed = 1): Promise<string> {
  const request = { name, corpora, seed, engine: 'simd', threads: 1, changes: { epochs: 2 } } as const;
  return (await server.outcome(await server.api('runs.startText', request))).run;
}

export async function addMatrix({ api, upload }: Served, name: string): Promise<string> {
  const file = await upload(
    'm.tsv',
    `\tAa\tBb\tCc\nAa\t0\t${DISTANCE}\t0.5\nBb\t${DISTANCE}\t0\t0.75\nCc\t0.5\t0.75\t0\n`,
  );
  return (await api('runs.startMatrix', { name, file, kind: 'distances' })).run;
}

export async function stock(server: Served) {
  const { api, upload } = server;
  const corpora = await addTexts(server, 'Kwaza', 'Puinave', 'Trumai');
  const run = await train(server, 'Trained', corpora);
  const matrix = await addMatrix(server, 'Typed');
  const { id: table } = await api('tables.add', { source: 'example' });
  const syntax = await api('runs.startSyntax', { name: 'Parameters', source: { id: table } });
  await server.outcome(syntax);
  const { id: tree } = await api('trees.add', {
    file: await upload('Theirs.nwk', '((Aa,Bb),(Cc,Yuracare));'),
  });
  const { name: font } = await api('figures.addFont', { file: await upload('f.ttf', readFileSync(FONT)) });
  await api('figures.saveJournal', { name: 'Amerindia', widths: [120] });
  const design = {
    style: { font, journal: 'Amerindia', widthMm: 120 },
    panels: [{ kind: 'dendrogram', run }],
  } as const;
  const { figure } = await api('figures.create', { name: 'Plate one', design });
  return { corpora, run, matrix, table, syntax: syntax.run, tree, font, figure };
}
