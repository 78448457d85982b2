// Timing an action in the window.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { parse, stringify } from 'devalue';

const MOST_FREEZE_MS = 100;

export const call = async <Reply>(url: string, method: string, request?: unknown): Promise<Reply> =>
  parse(await (await fetch(`${url}api`, { method: 'POST', body: stringify([method, request]) })).text())
    .value;

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true }).first();
export const link = (page: Page, name: string): Locator =>
  page.getByRole('link', { name, exact: true }).first();

/** Runs in the page. It is at rest once no call is out and two frames have passed. */
export function watch(): void {
  const state = { calls: 0, freeze: 0, lastWork: 0 };
  const plainFetch = fetch;
  new PerformanceObserver((list) => {
    for (const { duration, startTime } of list.getEntries()) {
      state.freeze = Math.max(state.freeze, duration);
      state.lastWork = Math.max(state.lastWork, startTime + duration);
    }
  }).observe({ type: 'longtask', buffered: true });
  new MutationObserver(() => (state.lastWork = performance.now())).observe(document, {
    childList: true,
    subtree: true,
  });
  async function counted(...request: Parameters<typeof fetch>): Promise<Response> {
    if (String(request[1]?.body).includes('library.revision')) return plainFetch(...request);
    state.calls++;
    return plainFetch(...request).finally(() => [state.calls--, (state.lastWork = performance.now())]);
  }
  Object.assign(window, { state, fetch: counted });
}

type Watched = { state: { calls: number; freeze: number; lastWork: number } };

/** In the desktop app, the window also stands still while main does. This asks main something every few milliseconds. */
function longestWait(url: string): () => Promise<number> {
  let [going, longest] = [true, 0];
  const asking = (async () => {
    while (going) {
      const start = performance.now();
      await call(url, 'library.revision');
      longest = Math.max(longest, performance.now() - start);
      await sleep(15);
    }
  })();
  return async () => ((going = false), await asking, longest);
}

export async function time(page: Page, what: string, action: () => Promise<unknown>): Promise<void> {
  const stopAsking = longestWait(page.url().split('#')[0]);
  const start = await page.evaluate(
    () => (((window as unknown as Watched).state.freeze = 0), performance.now()),
  );
  await action();
  const end = await page.evaluate(() => performance.now());
  await page.waitForFunction(
    (after) => {
      const { calls, lastWork } = (window as unknown as Watched).state;
      return calls === 0 && performance.now() - Math.max(after, lastWork) > 300;
    },
    end,
    { timeout: 120_000, polling: 50 },
  );
  const { freeze, lastWork } = await page.evaluate(() => (window as unknown as Watched).state);
  const seconds = (Math.max(0, lastWork - start) / 1000).toFixed(2);
  const wait = await stopAsking();
  const still = `${freeze ? `${Math.round(freeze)} ms` : 'under 50 ms'}, main for ${Math.round(wait)} ms`;
  console.log(
    `${what.padEnd(44)}${seconds.padStart(6)} s   still for ${still}${Math.max(freeze, wait) > MOST_FREEZE_MS ? ', MISSED' : ''}`,
  );
}
