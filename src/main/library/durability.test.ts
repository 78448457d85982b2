import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { childrenOf, cpuSeconds, isAlive, until } from '../../../test/kills/processes.ts';
import { SCENARIOS } from '../../../test/kills/scenarios.ts';
import { killSeries } from '../../../test/kills/series.ts';
import { babble } from '../../../test/texts.ts';

const TEXTS = { sources: [{ udhr: ['fin', 'hun', 'eus', 'tur', 'ita'] }], engine: 'simd', threads: 1 };
const COMMAND = ['text', 'udhr:fin,hun,eus,tur,ita', '--engine', 'simd', '--threads', 1];
const errorsOf = ({ api }, run) => api('runs.export', { run, files: ['errors.tsv'] });

async function unbrokenErrors() {
  const server = workspace().serve();
  return errorsOf(server, (await server.outcome(await server.api('runs.startText', TEXTS))).run);
}

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  // scripts/kills.ts does the same many more times.
  test.each(Object.keys(SCENARIOS))('nothing is lost by a kill during %s', async (scenario) => {
    const kills = await Array.fromAsync(killSeries(scenario, 2, 0));
    expect(kills.filter(({ hit }) => hit)).toHaveLength(2);
  });

  test.each([
    ['one long calculation', ['syntax', 'example', '--bootstrap', 1e6, '--tree', 'nj']],
    ['training in threads', ['text', 'udhr:paper', '--preset', 'paper', '--engine', 'simd', '--threads', 2]],
  ])('compute ends with main during %s', async (_, args) => {
    const { child } = workspace().start(args);
    let busy;
    await until(
      'compute was at work',
      () => (busy = childrenOf(child.pid).find((pid) => cpuSeconds(pid) > 0.8)),
    );
    child.kill('SIGKILL');
    await expect.poll(() => isAlive(busy), { timeout: 5000 }).toBe(false);
  });

  test('a disk that fills up during a run, an edit and a backup loses nothing, and work goes on once there is room', async () => {
    const { serve, ask, path } = workspace();
    const server = serve();
    const { api, outcome, child } = server;
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const { id } = await api('tables.add', { source: 'example' });
    const { run } = await api('runs.startText', TEXTS);
    limitFiles(1000);
    await expect(outcome({ run })).rejects.toThrow(/library.sqlite: .*full/);
    await expect(
      api('tables.save', { id, editor: 'one', revision: 0, edits: [{ name: 'Refused' }] }),
    ).rejects.toThrow(/full/);
    await api('library.revision');
    await expect(api('library.manage', { action: 'backup', path: path('b.sqlite') })).rejects.toThrow(
      /b.sqlite: .*full/,
    );
    expect(readdirSync(path('.')).filter((name) => !name.startsWith('library.sqlite'))).toEqual([]);
    expect((await api('tables.get', { id })).name).toMatch(/^Textbook/);

    limitFiles('unlimited');
    await expect.poll(async () => (await api('runs.list'))[0].status, { timeout: 10_000 }).toBe('failed');
    await api('runs.resume', { run });
    await outcome({ run });
    expect(await errorsOf(server, run)).toEqual(await unbrokenErrors());
    expect(ask('PRAGMA integrity_check')).toBe('ok');
  });
});

test('the window and the command line train the same pairs, import and edit at once', async () => {
  const { serve, json, write, ask } = workspace();
  const server = serve();
  const { api, outcome } = server;
  // All four find no library, and begin one.
  const commands = Promise.all([
    json(...COMMAND),
    json('import', write('a.txt', babble('a'))),
    json('syntax', 'example'),
  ]);
  const { run } = await api('runs.startText', TEXTS);
  const { id } = await api('tables.create');
  let [renamed, done] = [0, false];
  void commands.finally(() => (done = true)).catch(() => {});
  while (!done)
    await api('tables.save', {
      id,
      editor: 'one',
      revision: renamed,
      edits: [{ name: `Table ${++renamed}` }],
    });
  const [trained] = await commands;
  await outcome({ run });

  const expected = await unbrokenErrors();
  expect([await errorsOf(server, run), await errorsOf(server, trained.run)]).toEqual([expected, expected]);
  expect((await json('tables')).map(({ name }) => name)).toContain(`Table ${renamed}`);
  expect(await api('corpora.list')).toHaveLength(6);
  expect([ask('SELECT sum(networks) FROM pairs'), ask('PRAGMA integrity_check')]).toEqual([100, 'ok']);
});

test("one process can pause another's run, and cannot start it twice", async () => {
  const { serve, start } = workspace();
  const { api } = serve();
  await api('runs.list');
  const { ended } = start(['text', 'udhr:paper', '--preset', 'paper', '--engine', 'simd', '--threads', 1]);
  await expect.poll(async () => (await api('runs.list'))[0]?.status, { timeout: 60_000 }).toBe('running');
  const [{ run }] = await api('runs.list');
  await expect(api('runs.resume', { run })).rejects.toThrow('already under way');
  await api('runs.pause', { run });
  expect((await ended).status).toBe(130);
});
