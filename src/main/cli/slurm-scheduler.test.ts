import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { expectLocalResult, noSlurm, startSlurm, writtenIds } from '../../../test/slurm.ts';

const PATIENTLY = { timeout: 60_000, interval: 50 };

describe.skipIf(noSlurm())('on a real Slurm', () => {
  let slurm;
  beforeAll(() => void (slurm = startSlurm()), 60_000);
  afterAll(() => slurm?.stop(), 60_000);

  test('its daemons listen on loopback alone', () => {
    const conf = readFileSync(slurm.env.SLURM_CONF, 'utf8');
    const ports = Array.from(conf.matchAll(/Port=(\d+)/g), ([, port]) => Number(port));
    const sockets = ['tcp', 'tcp6'].map((name) => readFileSync(`/proc/net/${name}`, 'utf8')).join('');
    const addresses = Array.from(sockets.matchAll(/: (\w+):(\w+) \S+ 0A /g))
      .filter(([, , port]) => ports.includes(parseInt(port, 16)))
      .map(([, address]) => address);
    // The bytes are in reverse, so 127 comes last.
    expect(addresses).toEqual([expect.stringMatching(/^\w{6}7F$/), expect.stringMatching(/^\w{6}7F$/)]);
  });

  test('where it is installed but does not work, a job is written and not submitted', async () => {
    const { run, json } = workspace({ SLURM_CONF: '/dev/null' });
    const { run: id } = await json('text', 'udhr:eng,fin', '--for-cluster');
    const { problem } = await json('cluster', 'write', id);
    expect(problem).toContain('could not be read');
    expect(await run('cluster', 'submit', id)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(problem),
    });
  });

  test('no task begins on nodes that fail the check, and the cause is told', async () => {
    const { run, json, path } = workspace(slurm.env);
    const { run: id } = await json('text', 'udhr:eng,fin,nld', '--for-cluster');
    await json('cluster', 'write', id, '--to', 'job', '--tasks', 3);
    rmSync(path('job/program/node'));
    await json('cluster', 'submit', id);
    await expect.poll(() => slurm.run('squeue', '--noheader'), PATIENTLY).toBe('');
    expect(readdirSync(path('job/logs'))).toEqual(['check.log']);
    expect((await run('cluster', 'status', id)).stdout).toMatch(
      /3 not submitted.*check of a node failed. program\/node does not run here/s,
    );
  });

  test('a requeued task and a killed one go on where they were, and the matrix is the local one', async () => {
    const here = workspace(slurm.env);
    const { run, json, path } = here;
    const texts = ['udhr:eng,fin,nld,ces,slk', '--epochs', 150, '--name', '$(touch made)\n#SBATCH --hold'];
    const { run: id } = await json('text', ...texts, '--for-cluster');
    const job = path(`it's "100%j" $HOME`);
    const states = async () => (await json('cluster', 'status', id)).tasks.map(({ state }) => state);

    const refused = await run('cluster', 'submit', id, '--to', job, '--tasks', 2, '--partition', 'none');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('invalid partition') });
    const options = ['--partition', 'main', '--account', 'ling', '--time', '1:30:00', '--memory', '1G'];
    const {
      job: array,
      check,
      tasks,
    } = await json('cluster', 'submit', id, ...options, '--sbatch=--hold', '--force');
    expect(tasks).toEqual([0, 1]);
    expect(
      [check, array].map((job) =>
        slurm.run('squeue', '--noheader', '--format=%P %a %l %m %c', `--jobs=${job}`),
      ),
    ).toEqual(['main ling 10:00 1G 1', 'main ling 1:30:00 1G 1']);
    expect(await states()).toEqual(['waiting', 'waiting']);
    expect(await json('cluster', 'submit', id)).toEqual({ job: null, tasks: [] });
    expect((await run('cluster', 'write', id, '--force')).stderr).toContain("in Slurm's queue");

    slurm.run('scontrol', 'release', check);
    for (const [task, ...blow] of [
      [0, 'scontrol', 'requeue'],
      [1, 'scancel', '--signal=KILL', '--full'],
    ]) {
      slurm.run('scontrol', 'release', `${array}_${task}`);
      await expect.poll(() => writtenIds(job, task).length, PATIENTLY).toBeGreaterThan(0);
      slurm.run(...blow, `${array}_${task}`);
      expect(writtenIds(job, task).length).toBeLessThan(50);
    }
    await expect.poll(async () => (await states())[1], PATIENTLY).toBe('stopped');
    const again = slurm.run('bash', join(job, 'job.sh'), 'submit', '--job-name=other');
    slurm.run('scontrol', 'release', /^Submitted 1 task as Slurm job (\d+)/.exec(again)[1]);

    await json('cluster', 'collect', id, '--wait', '--out', 'merged');
    expect(readFileSync(join(job, 'logs/0.log'), 'utf8')).toMatch(/Began.*REQUEUE.*Began.*Trained/s);
    expect([writtenIds(job).length, new Set(writtenIds(job)).size]).toEqual([100, 100]);
    await expectLocalResult(here, 'merged', ...texts, '--engine', 'simd');
  });
});
