import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { unpack } from '../compute/packed-content.ts';
import { addPart, hasContent, packedContent, reserveContent, storeContent } from './contents.ts';
import { Database } from './database.ts';
import { dropAbandonedDrafts, withDrafts } from './drafts.ts';
import { sizeOfLibrary } from './library-files.ts';

function setUp() {
  const { library, path } = workspace();
  const db = new Database(library);
  onTestFinished(() => db.close());
  const bytes = randomBytes(10 * 2 ** 20);
  writeFileSync(path('staged'), bytes);
  const content = (hash) => ({
    hash,
    compression: null,
    path: path('staged'),
    parts: Array(40).fill(2 ** 18),
  });
  const counts = () =>
    Object.values(db.get('SELECT (SELECT count(*) FROM contents), (SELECT count(*) FROM content_parts)'));
  return { db, bytes, content, counts };
}

const store = (db, contents, signal = new AbortController().signal) =>
  withDrafts(db, contents, signal, (drafted) => contents.map((one) => storeContent(db, drafted(one))));

test('a large content is stored once and whole, whether it is new, known or known only by its hash', async () => {
  const { db, bytes, content, counts } = setUp();
  const reserved = reserveContent(db, 'bb');
  const storing = store(db, ['aa', 'bb', 'aa'].map(content));
  await new Promise(setImmediate);
  expect([counts()[1] > 0, hasContent(db, 'aa')]).toEqual([true, false]);
  const [first, second, third] = await storing;
  expect([second, third, counts()]).toEqual([reserved, first, [2, 80]]);
  for (const name of ['aa', 'bb']) expect(unpack(packedContent(db, name)).equals(bytes)).toBe(true);
});

test("a cancelled import gives its space back, and a killed one's is dropped", async () => {
  const { db, content, counts } = setUp();
  const deadPid = 2 ** 22 + 1;
  addPart(
    db,
    reserveContent(db, JSON.stringify(['x', hostname(), deadPid, Date.now(), 0])),
    Buffer.from('lost'),
  );
  await dropAbandonedDrafts(db);
  const size = sizeOfLibrary(db.file);
  const controller = new AbortController();
  const storing = store(db, [content('aa')], controller.signal);
  setImmediate(() => controller.abort(new Error('Cancelled')));
  await expect(storing).rejects.toThrow('Cancelled');
  expect([counts(), sizeOfLibrary(db.file)]).toEqual([[0, 0], size]);
});
