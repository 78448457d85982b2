import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { readSheet } from 'read-excel-file/node';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { workspace } from '../../../test/cli.ts';
import { lacks } from '../../../test/data.ts';
import { matrixOf, ODD_NAMES } from '../../../test/odd-names.ts';

const noTools = lacks(
  "Poppler's and LibTIFF's tools",
  ['pdffonts', 'pdftotext', 'pdfinfo', 'pdftoppm', 'tiffinfo'].every((tool) =>
    which.sync(tool, { nothrow: true }),
  ),
);
const tool = (name, ...args) => execFileSync(name, args, { encoding: 'utf8' });

async function withRun(names = ODD_NAMES) {
  const space = workspace();
  const { run } = await space.json('matrix', space.write('m.tsv', matrixOf(names)));
  return { ...space, id: run };
}

/** Each word with its box, as Poppler finds it on the page. */
const wordsOf = (pdf) =>
  [
    ...tool('pdftotext', '-bbox', pdf, '-').matchAll(
      /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g,
    ),
  ].map(([, left, top, right, bottom, word]) => ({
    left: +left,
    top: +top,
    right: +right,
    bottom: +bottom,
    word,
  }));

describe.skipIf(noTools)('read back by other programs', () => {
  test('a PDF has its size, its fonts and every name as text', async () => {
    const { id, json, path } = await withRun();
    const { heightMm } = await json('figure', id, 'dendrogram', '--width-mm', 85, '--to', 'a.pdf');
    const size = /Page size: +([\d.]+) x ([\d.]+)/.exec(tool('pdfinfo', path('a.pdf'))).slice(1);
    expect(size.map((points) => (points * 25.4) / 72)).toEqual([
      expect.closeTo(85, 2),
      expect.closeTo(heightMm, 1),
    ]);
    const fonts = tool('pdffonts', path('a.pdf')).trim().split('\n').slice(2);
    expect(fonts).toEqual([
      expect.stringMatching(/Arimo.* yes yes yes/),
      expect.stringMatching(/DejaVu.* yes yes yes/),
    ]);
    const text = tool('pdftotext', path('a.pdf'), '-').replace(/\s+/g, ' ');
    for (const name of ODD_NAMES) expect(text).toContain(name);
    expect(wordsOf(path('a.pdf')).filter(({ left, right }) => left < 0 || right > size[0])).toEqual([]);
  });

  test('a TIFF is LZW, RGB and tagged, and is the picture that Poppler makes of the PDF', async () => {
    const { id, json, path } = await withRun();
    const figure = (to) =>
      json(
        'figure',
        id,
        'circular',
        'heatmap',
        '--columns',
        1,
        '--journal',
        'plos',
        '--width-mm',
        132,
        '--dpi',
        300,
        '--to',
        to,
      );
    const [{ heightMm }] = await Promise.all(['a.tif', 'a.pdf', 'a.png'].map(figure));
    expect(heightMm).toBeLessThanOrEqual(222.4);
    const info = tool('tiffinfo', path('a.tif'));
    for (const line of [
      'Image Width: 1559 ',
      'Resolution: 300, 300 pixels/inch',
      'Scheme: LZW',
      'RGB color',
      'Samples/Pixel: 3',
    ])
      expect(info).toContain(line);
    const png = readFileSync(path('a.png'));
    // pHYs counts pixels to the metre.
    expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(Math.round(300 / 0.0254));

    tool('pdftoppm', '-r', '300', '-png', '-singlefile', path('a.pdf'), path('poppler'));
    const [ours, theirs] = await Promise.all(
      ['a.tif', 'poppler.png'].map((name) =>
        sharp(path(name)).resize(260, 430, { fit: 'fill' }).greyscale().raw().toBuffer(),
      ),
    );
    expect(ours.filter((shade) => shade < 200).length).toBeGreaterThan(5000);
    expect(ours.filter((shade, k) => Math.abs(shade - theirs[k]) > 70).length).toBeLessThan(10);
  });

  test('names that do not fit are refused with a size at which Poppler finds none touching', async () => {
    const names = Array.from({ length: 69 }, (_, k) => `Language${k + 10}`);
    const { id, run, json, path } = await withRun(names);
    const { status, stderr } = await run('figure', id, 'heatmap', '--width-mm', 40, '--to', 'a.pdf');
    expect([status, existsSync(path('a.pdf'))]).toEqual([2, false]);
    expect(stderr).toContain('does not fit at 40 mm');
    await json('figure', id, 'heatmap', '--width-mm', /--width-mm (\d+)/.exec(stderr)[1], '--to', 'a.pdf');
    const words = wordsOf(path('a.pdf')).filter(({ word }) => names.includes(word));
    expect(words).toHaveLength(69);
    const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 7.8;
    expect(words.filter((a) => words.some((b) => touch(a, b)))).toEqual([]);
  });

  test('a letter that no font has is named, and then taken from a font that is added', async () => {
    // Of the fonts at hand, only DejaVu Serif Italic has this one.
    const { id, run, json, path } = await withRun(['𝐴bc', 'b', 'c']);
    const { status, stderr } = await run('figure', id, 'dendrogram', '--to', 'a.pdf');
    expect([status, stderr]).toEqual([2, expect.stringContaining('No font has 𝐴 (U+1D434), in "𝐴bc"')]);
    await json('show', id, '--out', 'out');
    expect(readFileSync(path('out/dendrogram.svg'), 'utf8')).toContain('U+1D434');
    expect((await run('fonts', '--add', 'm.tsv')).stderr).toContain('m.tsv: It is not a font');
    const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif-Italic.ttf');
    await json('figure', id, 'dendrogram', '--font-file', font, '--to', 'a.pdf');
    expect(tool('pdffonts', path('a.pdf'))).toMatch(/DejaVuSerif-Italic.* yes yes yes/);
    expect(tool('pdftotext', path('a.pdf'), '-')).toContain('𝐴bc');
  });
});

test('a file is replaced only under --force, and bad requests write nothing', async () => {
  const { id, run, write, path } = await withRun();
  write('a.svg', 'mine');
  const refusals = [
    [['dendrogram', '--to', 'a.svg'], 'a.svg exists'],
    [['dendrogram', '--to', 'b.eps'], 'end the name in .pdf'],
    [['pie', '--to', 'b.svg'], 'no kind of figure "pie"'],
    [['pivots', '--to', 'b.svg'], 'has no random pivots'],
    [['tanglegram', '--to', 'b.svg'], '--against'],
    [['dendrogram', '--to', 'b.svg', '--collapse', 'Klingon'], '"Klingon" is not among'],
    [['dendrogram', '--to', 'b.svg', '--width-mm', '0'], 'The width must be at least 30'],
    [
      ['dendrogram', '--to', 'b.tif', '--journal', 'PLOS', '--font-size', '6'],
      'PLOS asks for text of 8 to 12 pt, not 6',
    ],
    [['dendrogram', '--to', 'b.tif', '--width-mm', '5000', '--dpi', '2400'], 'The limit is'],
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = await run('figure', id, ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(readdirSync(path('.')).filter((name) => /^[ab]\./.test(name))).toEqual(['a.svg']);
  expect(readFileSync(path('a.svg'), 'utf8')).toBe('mine');
  await run('figure', id, 'dendrogram', '--to', 'a.svg', '--force');
  expect(readFileSync(path('a.svg'), 'utf8')).toContain('>a_b &amp; &lt;c&gt;</text>');
});

test('a disk that fills during an export leaves the earlier file, and nothing else', async () => {
  const { id, start, write, path } = await withRun();
  write('a.tif', 'mine');
  // No file may grow past 400 blocks.
  const limited = ['sh', '-c', 'ulimit -f 400; exec "$@"', 'sh', process.execPath];
  const { status, stderr } = await start(
    ['figure', id, 'heatmap', '--to', 'a.tif', '--dpi', 1200, '--force'],
    limited,
  ).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining('a.tif: The disk is full')]);
  expect(readFileSync(path('a.tif'), 'utf8')).toBe('mine');
  expect(
    readdirSync(path('.'))
      .filter((name) => !name.startsWith('library'))
      .sort(),
  ).toEqual(['a.tif', 'm.tsv']);
});

test("a saved figure is drawn again, lends its style to another run, and keeps an edited journal's rules", async () => {
  const { id, json, write, path } = await withRun(['a', 'b', 'c', 'd', 'e']);
  await json('journals', 'Diachronica', '--widths', '115', '--least-font', 9);
  await json(
    'figure',
    id,
    'dendrogram',
    '--journal',
    'diachronica',
    '--collapse',
    'a,b=First',
    '--save',
    'Mine',
    '--to',
    '1.svg',
  );
  await json('figure', 'mine', '--to', '2.svg');
  const other = await json('matrix', write('n.tsv', matrixOf(['b', 'a', 'c', 'd', 'e', 'f'])));
  await json('figure', other.run, 'dendrogram', '--style', 'Mine', '--to', '3.svg');
  const [first, second, third] = [1, 2, 3].map((k) => readFileSync(path(`${k}.svg`), 'utf8'));
  expect(second).toBe(first);
  for (const part of ['width="115mm"', 'font-size="9"', '>First (2)<', '>f<']) expect(third).toContain(part);
  expect(await json('figures', '--delete', 'Mine')).toEqual([]);
});

test('names stay text in xlsx, CSV and LaTeX', async () => {
  const { id, json, path } = await withRun(['=1+1', 'a_b & <c>', '[50%] \\x']);
  await json(
    'show',
    id,
    '--out',
    '.',
    '--files',
    'distances.xlsx',
    'distances.csv',
    'distances.tex',
    'tree.tex',
  );
  expect((await readSheet(path('distances.xlsx')))[0].slice(1)).toEqual(['=1+1', 'a_b & <c>', '[50%] \\x']);
  expect(readFileSync(path('distances.csv'), 'utf8')).toContain(`\n"'=1+1",0,`);
  const escaped = [String.raw`a\_b \& \textless{}c\textgreater{}`, String.raw`{[}50\%{]} \textbackslash{}x`];
  const [table, tree] = ['distances.tex', 'tree.tex'].map((name) => readFileSync(path(name), 'utf8'));
  expect(table).toContain(`\n${escaped[0]} & 2.236 & 0.000 & 2.478 \\\\\n${escaped[1]} & `);
  for (const name of ['=1+1', ...escaped]) expect(tree).toContain(`[{${name}}, place=`);
});
