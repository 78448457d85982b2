import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, workspace } from '../../../test/cli.ts';
import { isAlive, until } from '../../../test/kills/processes.ts';
import { flipBit } from '../../../test/libraries/bytes.ts';
import { writeFormat1 } from '../../../test/libraries/format-1.ts';
import { DISTANCE, stock } from '../../../test/libraries/stock.ts';
import { babble } from '../../../test/texts.ts';
import { findDamage } from './damage.ts';

const refusal = (cause) => ({ status: 2, stderr: expect.stringMatching(cause) });
const distanceBytes = new Uint8Array(Float64Array.of(DISTANCE).buffer).subarray(0, 5);

test('one flipped bit is found wherever it is, and the thing that has it is named', async () => {
  const { serve, json, run, library, path, ask } = workspace();
  const server = serve();
  const { matrix } = await stock(server);
  await server.stop();
  expect(await json('library', 'check')).toMatchObject({ intact: true });
  const part = (column) =>
    ask(
      `SELECT substr(bytes, 100, 30) FROM corpora JOIN content_parts ON content_id = ${column} WHERE label = 'Puinave'`,
    );
  const network = ask('SELECT unhex(hex(curve) || hex(blocks)) FROM networks');
  const cases = [
    [distanceBytes, /^the run "Typed"/],
    [part('text_id'), /^the corpus "Puinave"/],
    [part('letters_id'), /"Puinave".*"Trained"/],
    [babble('trumai').slice(0, 60), /"Trumai"/],
    [network, /^networks for the texts \w+ and \w+ of the run "Trained"/],
    [
      ask("SELECT substr(clustering, 1, 70) FROM trees JOIN runs ON id = run_id WHERE name = 'Trained'"),
      /"Trained"/,
    ],
    [ask("SELECT substr(method, 1, 70) FROM runs WHERE name = 'Trained'"), /^the run "Trained"/],
    [
      ask(
        "SELECT substr(bytes, 500, 60) FROM runs, contents c JOIN content_parts ON content_id = c.id WHERE name = 'Parameters' AND instr(method, hash)",
      ),
      /the run "Parameters"/,
    ],
    [ask('SELECT substr(content, 500, 60) FROM syntax_tables'), /the table "Textbook/],
    ['Yuracare', /^the tree /],
    ['"widthMm":120', /^the figure "Plate one"/],
    ['"widths":[120', /^the journal "Amerindia"/],
    [ask('SELECT substr(bytes, 50000, 40) FROM fonts'), /^the font /],
  ];
  for (const [bytes, named] of cases) {
    copyFileSync(library, path('flipped'));
    flipBit(path('flipped'), bytes);
    const sqlite = new Sqlite(path('flipped'));
    expect(findDamage(sqlite)?.things.join()).toMatch(named);
    sqlite.close();
  }

  // An edit doesn't make the damage right. The rest can be saved, but not over a good backup.
  await json('library', 'backup', 'good.sqlite');
  const good = readFileSync(path('good.sqlite'));
  flipBit(library, distanceBytes);
  expect(await run('show', matrix)).toMatchObject(refusal('The library is damaged'));
  await run('edit', matrix, '--name', 'Renamed');
  expect(await run('library', 'check')).toMatchObject(
    refusal(/damaged, in the run "Renamed".*erase.*library restore/s),
  );
  expect(await run('library', 'backup', 'good.sqlite', '--force')).toMatchObject(refusal('was not replaced'));
  expect(readFileSync(path('good.sqlite')).equals(good)).toBe(true);
  expect(await run('library', 'backup', 'bad.sqlite')).toMatchObject(
    refusal('was written, with the same damage'),
  );
  expect(await run('library', 'restore', 'bad.sqlite')).toMatchObject(refusal('It was not restored'));
  await json('edit', matrix, '--delete');
  await json('library', 'erase');
  expect(await json('library', 'check')).toMatchObject({ intact: true });
});

test.each([
  ['its first page is overwritten', (bytes) => bytes.fill(0x5a, 0, 4096)],
  ['it is cut short', (bytes) => bytes.subarray(0, 10_000)],
  ["a bit of the program's id is flipped", (bytes) => bytes.fill(bytes[70] ^ 1, 70, 71)],
])('a library is restored when %s', async (_, ruin) => {
  const { json, run, library } = workspace();
  writeFormat1(library);
  await json('library', 'backup', 'b.sqlite');
  const ruined = ruin(readFileSync(library));
  writeFileSync(library, ruined);
  for (const args of [['runs'], ['library', 'check']])
    expect(await run(...args)).toMatchObject(refusal(/damaged.*stammbaum library restore/));
  const { copy } = await json('library', 'restore', 'b.sqlite');
  expect(readFileSync(copy).equals(ruined)).toBe(true);
  expect(await json('corpora')).toHaveLength(3);
});

test('the old path of a library leads to it, through any number of moves', async () => {
  const { json, run, library, path } = workspace();
  await json('table', 'example');
  await json('library', 'move', 'second.sqlite');
  await json('library', 'move', 'third.sqlite');
  const { stdout, stderr } = await run('tables');
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('Textbook'),
    `${library} has moved to ${path('third.sqlite')}\n`,
  ]);
  renameSync(path('third.sqlite'), path('unplugged'));
  expect(await run('tables')).toMatchObject(refusal('third.sqlite: It is not there'));
  renameSync(path('unplugged'), path('third.sqlite'));
  await json('library', 'move', library);
  expect(await json('tables', '--library', 'second.sqlite')).toHaveLength(1);
});

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  // Root heeds permissions only without this capability.
  const UNPRIVILEGED = [
    ...(process.getuid?.() === 0
      ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
      : []),
    process.execPath,
  ];

  test.each(['the latest format', 'an older format', 'a crash'])(
    'a read-only library of %s is read, checked and backed up, and left as it is',
    async (state) => {
      const temporary = workspace();
      const { start, json, path, library } = workspace({ TMPDIR: temporary.path('.') });
      const locked = path('locked #1?/l.sqlite');
      writeFormat1(library);
      if (state !== 'an older format') await json('runs');
      const writer = new Sqlite(library).exec('PRAGMA journal_mode = WAL');
      mkdirSync(path('locked #1?'));
      if (state === 'a crash') {
        writer.prepare('SELECT 1 FROM runs').get();
        await json('corpus', (await json('corpora'))[0].corpus, '--tags', 'only in the log');
        for (const ending of ['', '-wal']) copyFileSync(library + ending, locked + ending);
      }
      writer.close();
      if (state !== 'a crash') copyFileSync(library, locked);
      const contents = () =>
        readdirSync(path('locked #1?')).map((name) => readFileSync(path(`locked #1?/${name}`), 'hex'));
      const before = contents();
      chmodSync(locked, 0o444);
      chmodSync(path('locked #1?'), 0o555);
      onTestFinished(() => chmodSync(path('locked #1?'), 0o755));
      async function reader(...args) {
        const { status, stdout, stderr } = await start([...args, '--library', locked, '--json'], UNPRIVILEGED)
          .ended;
        return status ? stderr : JSON.parse(stdout);
      }

      const corpora = await json('corpora');
      expect(await reader('corpora')).toEqual(corpora);
      const { run } = (await json('runs', 'finished', 'syntax'))[0];
      expect(await reader('show', run, '--tree', 'single')).toEqual(
        await json('show', run, '--tree', 'single'),
      );
      expect(await reader('corpus', corpora[0].corpus, '--to', 'text.txt')).toMatchObject(corpora[0]);
      expect(await reader('library', 'check')).toMatchObject({ intact: true });
      expect(await reader('library', 'backup', 'b.sqlite')).toMatchObject({ copy: path('b.sqlite') });
      expect(await json('corpora', '--library', 'b.sqlite')).toEqual(corpora);
      for (const args of [
        ['edit', run, '--name', 'x'],
        ['library', 'move', 'm.sqlite'],
      ])
        expect(await reader(...args)).toContain('The library is read-only');
      expect([contents(), readdirSync(temporary.path('.'))]).toEqual([before, []]);
    },
  );

  test('a run is resumed at once after a kill, before the process is collected', async () => {
    const { serve, library } = workspace();
    const { api } = serve();
    await api('runs.list');
    // The shell becomes a `sleep`, which never collects its child.
    const script =
      '"$0" "$1" text udhr:paper --preset paper --engine simd --threads 1 --library "$2" >/dev/null & echo $!; exec sleep 60';
    const parent = spawn('sh', ['-c', script, process.execPath, CLI, library], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void parent.kill());
    const pid = Number(await once(parent.stdout, 'data'));
    try {
      await until('it ran', async () => (await api('runs.list'))[0]?.status === 'running');
    } finally {
      process.kill(pid, 'SIGKILL');
    }
    const [{ run, status }] = await api('runs.list');
    expect(status).toBe('paused');
    await api('runs.resume', { run, threads: 1 });
    await until('it was dead', () => !isAlive(pid));
    expect(process.kill(pid, 0)).toBe(true);
  });
});
