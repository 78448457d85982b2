import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { NAVIGATE_CHANNEL, UNDO_CHANNEL } from '../../shared/api/client.ts';
import type { UndoCommand } from '../../shared/api/contract.ts';

export function buildMenu(window: BrowserWindow): Menu {
  const mac = process.platform === 'darwin';
  const goTo = (label: string, route: string, key: string): MenuItemConstructorOptions => ({
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => window.webContents.send(NAVIGATE_CHANNEL, route),
  });
  // An open editor obeys the message, and cancels the browser's own undo, which serves every other field.
  const travel = (label: string, command: UndoCommand, key: string): MenuItemConstructorOptions => ({
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click() {
      window.webContents[command]();
      window.webContents.send(UNDO_CHANNEL, command);
    },
  });
  return Menu.buildFromTemplate([
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        goTo('New Run from Texts…', '/new/text', 'N'),
        goTo('New Run from a Matrix…', '/new/matrix', 'O'),
        goTo('Import a Table…', '/tables/import', 'I'),
        goTo('Import a Word List…', '/word-lists/import', 'Shift+L'),
        { type: 'separator' },
        goTo('Back Up or Switch the Library…', '/settings', 'L'),
        { type: 'separator' },
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        travel('Undo', 'undo', 'Z'),
        travel('Redo', 'redo', process.platform === 'win32' ? 'Y' : 'Shift+Z'),
        { type: 'separator' },
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        goTo('Runs', '/', '1'),
        goTo('Corpora', '/corpora', '2'),
        goTo('Tables', '/tables', '3'),
        goTo('Word Lists', '/word-lists', '4'),
        goTo('Languages', '/languages', '5'),
        goTo('Figures', '/figures', '6'),
        goTo('Deleted', '/deleted', '9'),
        goTo('Settings', '/settings', ','),
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [goTo('Manual', '/manual', '/')] },
  ]);
}
