import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { user } from '../../../test/user.ts';
import { fontUses } from '../../shared/api/font-uses.ts';

/** A run of five languages with short labels and these names. */
async function runNamed({ api, finish, file }, nameOf) {
  const labels = [...'abcde'];
  const rows = labels.map((label, a) => [label, ...labels.map((_, b) => Math.abs(a ** 2 - b ** 2))]);
  const run = await finish('runs.startMatrix', {
    file: file([['', ...labels], ...rows].join('\n'), 'm.csv'),
  });
  for (const { language, label } of (await api('runs.get', { run })).languages)
    await api('languages.change', { language, changes: { name: nameOf(label) } });
  return run;
}

test('under PLOS, one column and codes are offered, and its formats and fonts are spoken of', async () => {
  const someone = user();
  const { api } = someone;
  const run = await runNamed(
    someone,
    (label) => `Western-Highland-Totonac-of-the-upper-valley-and-its-slopes-${label}`,
  );
  const panels = [0, 1].map(() => ({ run, kind: 'dendrogram' }));
  const offers = await api('figures.offers', {
    design: { style: { journal: 'PLOS', widthMm: 150 }, panels },
  });
  expect(offers.map(({ title }) => title)).toEqual(expect.arrayContaining(['one column', 'codes for names']));

  const objections = async (format, style) =>
    (
      await api('figures.export', {
        format,
        design: { style: { journal: 'PLOS', dpi: 300, ...style }, panels: [panels[0]] },
      })
    ).objections;
  expect(await objections('tiff')).toEqual([]);
  expect(await objections('pdf', { font: 'Libertinus Serif' })).toEqual([
    'PLOS asks for TIFF, not PDF.',
    expect.stringMatching(/^PLOS asks for Arial.* has text in Libertinus Serif\.$/),
  ]);
  const { stderr, status } = await someone.run(
    'figure',
    run,
    'dendrogram',
    '--journal',
    'plos',
    '--to',
    'a.pdf',
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('PLOS asks for TIFF, not PDF.')]);
});

test('the figures that use a font are named, also those that only take a letter from it', async () => {
  const someone = user();
  const { api } = someone;
  const panels = [{ run: await runNamed(someone, (label) => `𝐴${label}`), kind: 'dendrogram' }];
  const path = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif-Italic.ttf');
  const { name: font } = await api('figures.addFont', { file: { path } });
  const styles = { Codes: { labels: 'codes' }, Letter: {}, Whole: { font } };
  for (const [name, style] of Object.entries(styles))
    await api('figures.create', { name, design: { style, panels } });
  const { stderr, status } = await someone.run('fonts', '--remove', font);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/used by 2 figures.*: "Whole", "Letter"\./)]);
  expect(await fontUses(api, 'Libertinus Serif')).toBeNull();
});
