import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { babble } from '../../../test/texts.ts';

const STORED =
  'SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM contents) + (SELECT count(*) FROM languages)';

test.each([
  [['text', 'good.txt', 'x.txt'], '', 'x.txt: The file is empty.'],
  [['text', 'good.txt', 'x.txt'], Buffer.from([0x89, 0x50, 0, 1]), 'x.txt: It is a binary file'],
  [['text', 'good.txt', 'x.txt'], 'Far too short.', 'x.txt: It has 11 usable letters, and 2,000 are needed.'],
  [['text', 'good.txt', 'x.txt.gz'], 'Not packed.', 'x.txt.gz: It is not a complete gzip file.'],
  [['text', '.'], 'Left out.', 'there is only "good".\nx.txt was left out.'],
  [['text', 'good.txt', 'missing.txt'], '', 'missing.txt: There is no such file'],
  [['text', 'good.txt', 'good.txt'], '', 'both called "good".\nEach text of a run needs a label'],
  [['text', 'udhr:fin,deu'], '', 'Did you mean deu_1901 or deu_1996?'],
  [['text', 'udhr:fin,hun', '--epochs', '0'], '', 'The setting "Epochs" must be at least 1.'],
  [['text', 'udhr:fin,hun', '--preset', 'slow'], '', 'quick, paper'],
  [['matrix', 'x.txt'], ',a,b,c\na,0,1,2\nb,1\nc,2,1,0', 'x.txt: Line 3: the row "b" has 1 value'],
  [['matrix', 'x.txt'], ',a,b\na,0,one\nb,1,0', 'x.txt: Line 2, column "b": "one" is not a number.'],
  [
    ['text', 'udhr:fin,hun', '--method', 'ngram', '--preset', 'paper'],
    '',
    "--preset doesn't go with --method ngram",
  ],
  [['resume', 'abc'], '', 'no run abc'],
])('%j with %j exits 2 with the cause, and stores nothing', async (args, content, message) => {
  const { run, write, ask } = workspace();
  write('good.txt', babble('a'));
  write(args.includes('x.txt.gz') ? 'x.txt.gz' : 'x.txt', content);
  await run('runs');
  expect(await run(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(ask(STORED)).toBe(0);
});

// One large text fails as it is read, and many small ones as they are stored.
test.skipIf(process.platform === 'win32').each([
  [2, 1e6, /0.txt: .*disk is full/],
  [20, 5e4, /library.sqlite: .*disk (is|may be) full/],
])('a full disk leaves the library as it was, with %i texts', async (count, bytes, message) => {
  const { start, run, write, ask } = workspace();
  const texts = Array.from({ length: count }, (_, k) =>
    write(`${k}.txt`, randomBytes(bytes).toString('base64')),
  );
  await run('runs');
  // No file may grow past 400 blocks.
  const { status, stderr } = await start(
    ['text', ...texts],
    ['sh', '-c', 'ulimit -f 400; exec "$@"', 'sh', process.execPath],
  ).ended;
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect([ask(STORED), ask('PRAGMA integrity_check')]).toEqual([0, 'ok']);
});
