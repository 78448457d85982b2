import { BrowserWindow, dialog, nativeTheme } from 'electron';
import { builtFile, resourceFile } from '../installation.ts';
import { HOME } from './security.ts';

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1360,
    height: 860,
    minWidth: 900,
    minHeight: 560,
    title: 'Stammbaum',
    icon: resourceFile('icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181c' : '#f6f5f2',
    webPreferences: {
      preload: builtFile('preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-prevent-unload', (event) => {
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'The latest edits could not be saved.',
      buttons: ['Stay', 'Leave and lose them'],
      cancelId: 0,
    });
    if (answer === 1) event.preventDefault();
  });
  void window.loadURL(`${HOME}index.html`);
  return window;
}
