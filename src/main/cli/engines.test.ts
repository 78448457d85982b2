import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { GPU_ENV, testGpu, testTensorFlow } from '../../../test/engines.ts';
import { readWritten } from '../../../test/matrices.ts';

const gpu = await testGpu();
const tf = testTensorFlow();
const SMALL = ['udhr:dan,nob,ita', '--samples', 200, '--epochs', 4, '--length', 20, '--rate', 0.1];
const childrenOf = ({ pid }) =>
  spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter(Boolean);

test.skipIf(!gpu || !tf)(
  'the three engines measure the same errors, and each run records its own',
  async () => {
    const { json, path } = workspace(GPU_ENV);
    const matrices = [];
    for (const engine of ['simd', 'webgpu', 'tensorflow']) {
      const { trainers } = await json('text', ...SMALL, '--engine', engine, '--out', engine);
      expect(trainers).toEqual([{ engine, device: expect.stringMatching(/\w/) }]);
      matrices.push(readWritten(path(`${engine}/errors.tsv`)).values);
    }
    for (const values of matrices)
      values.forEach((error, k) => expect(Math.abs(error - matrices[0][k])).toBeLessThan(0.6));
  },
);

test.skipIf(!tf)('auto gives a deeper network to TensorFlow, which learns with it', async () => {
  const deep = [
    '--hidden',
    8,
    '--second-layer',
    4,
    '--activation',
    'relu',
    '--optimiser',
    'adam',
    '--rate',
    0.01,
    '--l1',
    0,
  ];
  const { json, path } = workspace();
  const { trainers } = await json(
    'text',
    'udhr:fin,pol',
    '--samples',
    300,
    '--epochs',
    2,
    ...deep,
    '--out',
    'out',
  );
  expect(trainers[0].engine).toBe('tensorflow');
  const { values } = readWritten(path('out/errors.tsv'));
  expect((values[1] + values[2]) / 2).toBeLessThan(20);
});

describe.skipIf(process.platform !== 'linux')('when things fail', () => {
  test('with no driver, doctor and text say what to do', async () => {
    const { json, run } = workspace({ VK_DRIVER_FILES: '/nonexistent.json' });
    const [simd, webgpu] = (await json('doctor')).engines;
    expect(simd.secondsPerNetwork.paper).toBeGreaterThan(simd.secondsPerNetwork.quick);
    expect(webgpu).toMatchObject({ available: false, problem: expect.stringContaining('driver') });
    expect(await run('text', ...SMALL, '--engine', 'webgpu')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('driver'),
    });
  });

  test('a crashed compute process loses no network, and the run says so', async () => {
    const args = [
      'text',
      'udhr:fin,hun,eus,tur,ita,pol,eng,deu_1996',
      '--threads',
      1,
      '--engine',
      'simd',
      '--json',
    ];
    const { start, run, ask } = workspace();
    await run('runs');
    const { child, ended } = start(args);
    await expect
      .poll(() => ask('SELECT count(*) FROM networks'), { interval: 10, timeout: 30_000 })
      .toBeGreaterThan(0);
    execFileSync('kill', ['-KILL', ...childrenOf(child)]);
    const [broken, unbroken] = [await ended, await workspace().run(...args)].map(({ stdout }) =>
      JSON.parse(stdout),
    );
    expect(broken.notes).toEqual([expect.stringContaining('stopped (SIGKILL). It went on after a restart')]);
    expect(broken.newick).toBe(unbroken.newick);
  });

  test.skipIf(!gpu)('a run whose graphics card crashes goes on on the processor', async () => {
    const { start, run, ask } = workspace(GPU_ENV);
    await run('runs');
    const { child, ended } = start(['text', 'udhr:fin,hun', '--epochs', 200, '--engine', 'webgpu', '--json']);
    await expect
      .poll(() => ask('SELECT seconds FROM runs'), { interval: 10, timeout: 30_000 })
      .toBeGreaterThan(0);
    execFileSync('kill', ['-KILL', ...childrenOf(child)]);
    const { trainers, notes } = JSON.parse((await ended).stdout);
    expect(trainers.map(({ engine }) => engine)).toEqual(['simd']);
    expect(notes[0]).toMatch(/^Training with webgpu was interrupted.*on the processor/s);
  });

  test('no compute process outlives its parent', async () => {
    const { start, run, ask } = workspace();
    await run('runs');
    const { child } = start(['text', 'udhr:paper', '--preset', 'paper', '--engine', 'simd']);
    await expect.poll(() => ask('SELECT progress FROM runs'), { timeout: 30_000 }).toBeGreaterThan(0);
    const [compute] = childrenOf(child);
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', compute], { encoding: 'utf8' }).stdout.trim();
    expect(state()).toMatch(/^[RSD]/);
    child.kill('SIGKILL');
    await expect.poll(state, { timeout: 10_000 }).toMatch(/^(Z.*)?$/);
  });
});
