import { app, dialog, ipcMain, Menu, powerSaveBlocker, type BrowserWindow } from 'electron';
import { CALL_CHANNEL, SAVE_METHOD } from '../../shared/api/client.ts';
import { messageOf, settle } from '../../shared/errors.ts';
import type { Application } from '../application.ts';
import { usualLibrary } from '../library/choice.ts';
import { lostSandbox, offerInBrowser } from './in-browser.ts';
import { openOrAsk } from './libraries.ts';
import { buildMenu } from './menu.ts';
import { saveFile } from './save.ts';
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
  }, 1000).unref();
}

function askBeforeClosing(window: BrowserWindow, application: Application): void {
  window.on('close', (event) => {
    if (!application.isBusy()) return;
    const answer = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: 'Stammbaum is still working.',
      detail:
        'If you quit, a run is paused: its finished networks are kept, and you can resume it later. ' +
        'An import or a copy of the library is given up.',
      buttons: ['Keep running', 'Pause and quit'],
      cancelId: 0,
    });
    if (answer === 0) event.preventDefault();
  });
}

async function start(): Promise<void> {
  const application = await openOrAsk(app.commandLine.getSwitchValue('library') || usualLibrary());
  if (!application) return app.exit();
  const quit = (): void => void application.close().finally(() => app.exit());
  keepAwakeWhileBusy(application);
  if (lostSandbox()) return offerInBrowser(application).then(quit);
  lockDownSession();
  const window = createWindow();
  ipcMain.handle(CALL_CHANNEL, (event, method: string, request: unknown) => {
    if (!isOwnPage(event.senderFrame?.url ?? '')) throw new Error('Only the app itself may call.');
    return method === SAVE_METHOD
      ? settle(() => saveFile(window, request))
      : application.call(method, request);
  });
  Menu.setApplicationMenu(buildMenu(window));
  askBeforeClosing(window, application);
  window.on('closed', quit);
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
