import { existsSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { dialog } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { writeFormat1 } from '../../../test/libraries/format-1.ts';
import { homeIn } from '../../../test/served.ts';
import { apiOver } from '../../shared/api/client.ts';
import { usualLibrary } from '../library/choice.ts';
import { openOrAsk } from './libraries.ts';

vi.mock('electron', () => ({ BrowserWindow: { getAllWindows: () => [] }, dialog: {} }));

/** Starts on `library`, and gives these answers in turn: buttons, and files (null to cancel). */
async function start({ path }, library, ...answers) {
  for (const [name, value] of Object.entries({ ...homeIn(path('home')), STAMMBAUM_LIBRARY: '' }))
    vi.stubEnv(name, value);
  const told = [];
  dialog.showMessageBox = async (options) => (
    told.push(options.detail),
    { response: options.buttons.indexOf(answers.shift()) }
  );
  dialog.showOpenDialog = dialog.showSaveDialog = async () => {
    const files = [answers.shift()].filter(Boolean).map(path);
    return { canceled: files.length === 0, filePath: files[0], filePaths: files };
  };
  const application = await openOrAsk(path(library));
  onTestFinished(() => application?.close());
  expect(answers).toEqual([]);
  return { told, api: application && apiOver(application.call) };
}

test('a library on an unplugged drive is not replaced by an empty one', async () => {
  const space = workspace();
  const { api, told } = await start(space, 'drive/work.sqlite', 'Try again', 'Open another…', null, 'Quit');
  expect(told).toEqual(Array(3).fill(expect.stringContaining('Its drive may be unplugged')));
  expect([api, existsSync(space.path('drive'))]).toEqual([undefined, false]);
});

test.each([
  [['Open another…', 'foreign', 'Open another…', 'old.sqlite'], 'old.sqlite', 3],
  [['Restore a backup…', 'old.sqlite', 'restored.sqlite'], 'restored.sqlite', 3],
  [['New library…', 'new.sqlite'], 'new.sqlite', 0],
])('from a newer library, %j leads to %s and is remembered', async (answers, chosen, corpora) => {
  const space = workspace();
  const { path, write } = space;
  write('foreign', 'Not a library. '.repeat(50));
  for (const name of ['old.sqlite', 'newer.sqlite']) writeFormat1(path(name));
  new Sqlite(path('newer.sqlite')).exec('PRAGMA user_version = 1000').close();
  const before = readFileSync(path('newer.sqlite'));
  const { api, told } = await start(space, 'newer.sqlite', ...answers);
  expect(told[0]).toContain('A newer Stammbaum saved this library');
  expect([(await api('library.about')).file, usualLibrary()]).toEqual([path(chosen), path(chosen)]);
  expect(await api('corpora.list')).toHaveLength(corpora);
  expect(readFileSync(path('newer.sqlite')).equals(before)).toBe(true);
  // The page's own choice of a file counts for nothing: the dialog's does, and it is cancelled.
  expect(await api('library.manage', { action: 'backup', path: path('b.sqlite') })).toBeNull();
});
