// Searching, zooming, panning and folding a large run.
import type { Locator, Page } from '@playwright/test';
import { button, time } from './timed-page.ts';

const FRAMES = 90;
const LEAST_RATE = 55;
const FIGURES: Record<string, RegExp[]> = {
  Tree: [/^Dendrogram/, /^Heatmap/],
  Map: [/^Map/],
  MDS: [/^MDS plot/],
  Network: [/^Split network/],
};

/** Runs in the page: one small movement in each frame. Gives the frames a second. */
async function move(surface: HTMLElement, [how, frames]: readonly ['zoom' | 'pan', number]): Promise<number> {
  const { left, top, width, height } = surface.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    const drag = { clientX: clientX - 2 * frame, clientY: clientY - 2 * frame, buttons: 1, pointerId: 1 };
    surface.dispatchEvent(
      how === 'zoom'
        ? new WheelEvent('wheel', { clientX, clientY, deltaY: -3, ctrlKey: true, cancelable: true })
        : new PointerEvent(frame ? 'pointermove' : 'pointerdown', drag),
    );
    await new Promise(requestAnimationFrame);
  }
  dispatchEvent(new PointerEvent('pointerup'));
  return (1000 * frames) / (performance.now() - start);
}

async function tourFigure(page: Page, title: string, figure: Locator): Promise<void> {
  // The page's own processor time, which other work on the machine changes less than it does the rate.
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  await figure.scrollIntoViewIfNeeded();
  await figure.locator('svg').first().waitFor({ timeout: 120_000 });
  await figure.press('0');
  await time(page, `${title}, a step in`, () => figure.press('+'));
  await figure.press('0');
  for (const how of ['zoom', 'pan'] as const) {
    await page.waitForTimeout(700);
    const before = await busySeconds();
    const rate = await figure.evaluate(move, [how, FRAMES] as const);
    const cost = (1000 * ((await busySeconds()) - before)) / FRAMES;
    const line = `${`${title}, ${how}`.padEnd(44)}${rate.toFixed(0).padStart(6)} frames a second, ${cost.toFixed(1)} ms of work each`;
    console.log(rate < LEAST_RATE ? `${line}, MISSED` : line);
  }
  await page.waitForTimeout(700);
  await time(page, `${title}, a step out`, () => figure.press('-'));
  await time(page, `${title}, fit`, () => figure.press('0'));
  await session.detach();
}

export async function tourExploring(page: Page, title: string, run: string, tabs: string[]): Promise<void> {
  const step = (what: string, action: () => Promise<unknown>): Promise<void> =>
    time(page, `${title}: ${what}`, action);
  const search = page.getByRole('combobox', { name: 'Search this run' });
  await page.evaluate((id) => (location.hash = `/runs/${id}`), run);
  await search.waitFor({ timeout: 120_000 });
  await button(page, 'Tree').click();
  await page.getByLabel('Tree', { exact: true }).selectOption('average');
  await page.getByRole('img', { name: 'Dendrogram' }).press('Escape');
  const cluster = page.getByRole('list', { name: 'Clusters' }).getByRole('button').first();
  await step('select a cluster', () => cluster.click());
  for (const action of ['Collapse', 'Expand', 'Focus', 'Back'])
    await step(action, () => button(page, action).click());
  for (const tab of tabs) {
    await step(tab, () => button(page, tab).click());
    for (const name of FIGURES[tab])
      await tourFigure(page, `${title}: ${name.source.slice(1)}`, page.getByRole('img', { name }));
    await step(`${tab}, search`, () => search.fill('an'));
    await step(`${tab}, go to a match`, () => search.press('Enter'));
    await search.clear();
  }
}
