// Each action of the window, on a library of 1,000 runs: how long it takes, and the longest that the window stands still.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from '@playwright/test';
import { QUESTIONS } from '../src/renderer/run/questions.ts';
import { chromium as executablePath } from '../e2e/browser.js';
import { tourExploring } from './exploring.ts';
import { CLI, data, inLibrary, scratchFolder } from './harness.ts';
import { millionSentences } from './texts.ts';
import { button, call, link, time, watch } from './timed-page.ts';

const RUNS = 1000;

async function serve(folder: string): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, [CLI, 'serve', '--library', join(folder, 'library.sqlite')], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [url] = await once(createInterface(server.stdout), 'line');
  return { url, stop: () => server.kill() };
}

/** The runs to look at, by title: the papers' sizes, and ten times those. */
async function fillLibrary(folder: string): Promise<Record<string, string>> {
  const start = (...args: (string | number)[]): string =>
    JSON.parse(inLibrary(folder, ...args, '--json').stdout).run;
  inLibrary(folder, 'glottolog', data('glottolog/cldf'));
  const matrix = start(
    'matrix',
    join(import.meta.dirname, '../resources/examples/mariano_errors.tsv'),
    '--kind',
    'errors',
  );
  const { url, stop } = await serve(folder);

  for (let count = 6; count < RUNS; count++) await call(url, 'runs.duplicateMatrix', { run: matrix });
  const codes = (await call<{ code: string }[]>(url, 'corpora.builtIn')).map(({ code }) => code);
  stop();
  const grambank = join(folder, 'grambank.csv');
  writeFileSync(
    grambank,
    readFileSync(data('cldf/grambank-wide/grambank_data.csv'), 'utf8').split('\n', 691).join('\n'),
  );
  const ceolin = [data('syntax/ceolin2020/FigS1.tsv'), '--languages', data('syntax/ceolin2020/TableS1.csv')];
  const brief = ['--samples', 100, '--epochs', 2];
  return {
    '21 texts': start('text', 'udhr:paper', '--bootstrap', 100, '--seed', 2),
    '210 texts': start(
      'text',
      `udhr:${codes
        .filter((_, k) => k % 2)
        .slice(0, 210)
        .join()}`,
      ...brief,
      '--bootstrap',
      20,
    ),
    '69 in a table': start('syntax', ...ceolin, '--pivots', 1000, '--bootstrap', 1000),
    '690 in a table': start('syntax', grambank, '--pivots', 20),
  };
}

async function tourRun(page: Page, title: string, run: string): Promise<void> {
  const step = (what: string, action: () => Promise<unknown>): Promise<void> =>
    time(page, `${title}: ${what}`, action);
  await step('open', () => page.evaluate((id) => (location.hash = `/runs/${id}`), run));
  await step('select a cluster', () =>
    page.getByRole('list', { name: 'Clusters' }).getByRole('button').first().click(),
  );
  await step('another cut', () => page.getByRole('slider', { name: 'Cut', exact: true }).press('ArrowRight'));
  await step('heatmap', () => page.getByRole('img', { name: /^Heatmap/ }).scrollIntoViewIfNeeded());
  const tabs = page.getByRole('group', { name: new RegExp(Object.values(QUESTIONS).join('|')) });
  for (const tab of await tabs.getByRole('button').allInnerTexts()) {
    if (tab === 'Tree') continue;
    await step(tab, () => button(page, tab).click());
    if (tab === 'Support')
      await step('the end of Support', () => page.locator('main').evaluate((main) => main.scrollTo(0, 1e6)));
    if (tab === 'Compare') await step('against Glottolog', () => button(page, 'Glottolog').click());
  }
  await button(page, 'Tree').click();
  await page.waitForTimeout(500);
  await step('neighbour joining', () => page.getByLabel('Tree', { exact: true }).selectOption('nj'));
  await button(page, 'Make a figure').click();
  await step('the figure editor', () => button(page, 'Tree').click());
  await step('another palette', () => page.getByLabel('Colours').selectOption('tol'));
  await step('its clades', () => button(page, 'Clades').click());
  await step('its panels', () => button(page, 'Panels').click());
  await step('a heatmap panel', () => page.getByLabel('Shows').selectOption('heatmap'));
}

async function tourWork(page: Page): Promise<void> {
  const add = (files: string[]): Promise<void> =>
    page.locator('input[type=file]').first().setInputFiles(files);
  const [europe, million] = [globSync(data('corpora/europe21/*.gz')), millionSentences()];
  await link(page, 'Corpora').click();
  async function addTexts(files: string[]): Promise<void> {
    await add(files);
    await page.getByRole('button', { name: /^Add \d+ texts?$/ }).click({ timeout: 60_000 });
    await page.getByRole('dialog').waitFor({ state: 'detached', timeout: 60_000 });
  }
  await time(page, 'Import europe21', () => addTexts(europe));
  await time(page, 'Import a million sentences', () => addTexts([million]));
  await page.evaluate(() => (location.hash = '/new/text'));
  await button(page, 'None').click();
  for (const name of [/million/, /Maltese.*\bmlt\b/])
    await page.getByRole('checkbox', { name }).first().check();
  await time(page, 'Train on a million sentences', async () => {
    await button(page, 'Start').click();
    await page.getByRole('img', { name: 'Dendrogram' }).waitFor({ timeout: 300_000 });
  });
  await time(page, 'Their confused sentences', () => button(page, 'Pairs').click());
  await link(page, 'Runs').click();
  await time(page, 'Train the example', async () => {
    await button(page, 'Train the example').click();
    await page.getByTestId('cophenetic').waitFor({ timeout: 300_000 });
  });
  await button(page, 'Supplement').click();
  await page.getByLabel('Include the texts').check();
  await time(page, 'Save its supplement', () => button(page, 'Save').click());
  await link(page, 'Languages').click();
  const glottolog = ['languages.csv', 'classification.nex'].map((name) => data(`glottolog/cldf/${name}`));
  await time(page, 'Add Glottolog again', () => add(glottolog));
}

async function tourWords(page: Page, title: string, path: string, form: string): Promise<void> {
  const step = (what: string, action: () => Promise<unknown>): Promise<void> =>
    time(page, `${title}: ${what}`, action);
  const grid = page.getByRole('grid');
  await page.evaluate(() => (location.hash = '/word-lists/import'));
  await step('preview', async () => {
    await page
      .locator('input[type=file]')
      .nth(Number(statSync(path).isDirectory()))
      .setInputFiles(path);
    await page.getByLabel("The list's first forms").waitFor({ timeout: 120_000 });
  });
  await step('import and open', async () => {
    await button(page, 'Import').click();
    await grid.waitFor({ timeout: 120_000 });
  });
  await step('scroll for 60 frames', () =>
    grid.evaluate(async (view) => {
      for (let frame = 0; frame < 60; frame++)
        await new Promise(requestAnimationFrame).then(() => view.scrollBy(150, 8));
    }),
  );
  await grid.click();
  await grid.press('Delete');
  await page.getByTestId('saved').getByText('Saved', { exact: true }).waitFor();
  await page.keyboard.type('a');
  await step('a correction', () => page.keyboard.press('Enter'));
  await step('undo', () => button(page, 'Undo').click());
  await step('find a form', () => page.getByLabel('Find a form or set').fill(form));
  await step('find a language', () => page.getByLabel('Find languages').fill('german'));
  await step('coverage', () => button(page, 'Coverage').click());
  await page.getByRole('button', { name: /^[\d,]+ languages$/ }).click();
  await step('choose languages', () => button(page, 'Choose a subset…').click());
  await button(page, 'Cancel').click();
  await step('the form of a run', () => button(page, 'Build a tree').click());
  await step('its tree', async () => {
    const [tree, offer] = [page.getByTestId('cophenetic'), button(page, 'Leave them out and start')];
    await button(page, 'Start').click();
    await tree.or(offer).waitFor({ timeout: 600_000 });
    if (await offer.isVisible()) await offer.click();
    await tree.waitFor({ timeout: 600_000 });
  });
  await step("a clade's words", () =>
    page.getByRole('list', { name: 'Clusters' }).getByRole('button').first().click(),
  );
  await step('Map', () => button(page, 'Map').click());
  for (const map of ['MDS colours', 'Distance from a site']) await step(map, () => button(page, map).click());
}

export async function benchWindow(): Promise<void> {
  const folder = scratchFolder();
  const runs = await fillLibrary(folder);
  const grambank = inLibrary(folder, 'syntax', data('cldf/grambank-wide/grambank_data.csv'), '--json');
  const browser = await chromium.launch({
    executablePath: executablePath ?? undefined,
    args: ['--disable-background-networking', '--disable-quic'],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watch);
  const start = performance.now();
  const { url, stop } = await serve(folder);
  try {
    await page.goto(url);
    await page.locator('a[href*="/runs/"]').first().waitFor();
    console.log(
      `${'From launch to the history'.padEnd(44)}${((performance.now() - start) / 1000).toFixed(2).padStart(6)} s`,
    );
    await time(page, 'Search the history', () => page.getByRole('searchbox').fill('mariano'));
    for (const screen of ['Corpora', 'Languages', 'Figures', 'Manual', 'Tables'])
      await time(page, screen, () => link(page, screen).click());
    await time(page, 'A table of 690', () =>
      page.getByRole('table', { name: 'Tables' }).getByRole('link', { name: 'grambank.csv' }).click(),
    );
    await time(page, 'New run from texts', () => page.evaluate(() => (location.hash = '/new/text')));
    for (const [title, run] of Object.entries(runs)) await tourRun(page, title, run);
    await tourExploring(page, '210 texts', runs['210 texts'], ['Tree', 'Map', 'MDS', 'Network']);
    await tourExploring(page, 'Grambank', JSON.parse(grambank.stdout).run, ['Tree', 'Map', 'MDS']);
    await tourWork(page);
    await tourWords(page, 'IE-CoR', data('wordlists/iecor'), 'nom');
    await tourWords(page, 'ASJP', data('wordlists/asjp/lists.txt.gz'), 'nam');
  } finally {
    await browser.close();
    stop();
  }
}
