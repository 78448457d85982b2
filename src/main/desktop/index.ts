import { app, dialog, ipcMain, Menu, powerSaveBlocker, type BrowserWindow } from 'electron';
import { CALL_CHANNEL } from '../../shared/api/client.ts';
import { messageOf } from '../../shared/errors.ts';
import { openApplication, type Application } from '../application.ts';
import { defaultLibrary } from '../installation.ts';
import { buildMenu } from './menu.ts';
import { isOwnPage, lockDownSession, registerScheme } from './security.ts';
import { createWindow } from './window.ts';

function keepAwakeWhileBusy(application: Application): void {
  let blocker: number | undefined;
  setInterval(() => {
    if (application.isBusy()) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  }, 5000).unref();
}

function askBeforeClosing(window: BrowserWindow, application: Application): void {
  window.on('close', (event) => {
    if (!application.isBusy()) return;
    const answer = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: 'A run is still going.',
      detail: 'If you quit, it is paused. Its finished networks are kept, and you can resume it later.',
      buttons: ['Keep running', 'Pause and quit'],
      cancelId: 0,
    });
    if (answer === 0) event.preventDefault();
  });
}

function start(): void {
  const application = openApplication(app.commandLine.getSwitchValue('library') || defaultLibrary());
  lockDownSession();
  ipcMain.handle(CALL_CHANNEL, (event, method: string, request: unknown) => {
    if (!isOwnPage(event.senderFrame?.url ?? '')) throw new Error('Only the app itself may call.');
    return application.call(method, request);
  });
  const window = createWindow();
  Menu.setApplicationMenu(buildMenu(window));
  askBeforeClosing(window, application);
  keepAwakeWhileBusy(application);
  window.on('closed', () => void application.close().finally(() => app.exit()));
}

registerScheme();
// The app exits once the library is closed, and not before.
app.on('window-all-closed', () => {});
app.on('will-quit', (event) => event.preventDefault());
app
  .whenReady()
  .then(start)
  .catch((error: unknown) => {
    dialog.showErrorBox('Stammbaum could not start', messageOf(error));
    app.exit(1);
  });
