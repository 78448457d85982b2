import { app, clipboard, dialog } from 'electron';
import type { Application } from '../application.ts';
import { serve } from '../serve/server.ts';

/** Where user namespaces are forbidden, as on Ubuntu 24.04, an AppImage's own launcher turns the sandbox off. */
export const lostSandbox = (): boolean =>
  Boolean(process.env.APPIMAGE) && app.commandLine.hasSwitch('no-sandbox');

/** Offers the app to a browser, which has a sandbox of its own, until the user quits. */
export async function offerInBrowser(application: Application): Promise<void> {
  const { url, close } = await serve(application.call, 0);
  for (;;) {
    const { response } = await dialog.showMessageBox({
      title: 'Stammbaum',
      message: 'Open Stammbaum in your browser.',
      detail:
        'This system does not let an AppImage shield its window in a sandbox. Paste this address into your browser, ' +
        `and leave this message open while you work:\n\n${url}\n\nFor a window of its own, install the .deb.`,
      buttons: ['Copy the address', 'Pause any run and quit'],
      cancelId: 1,
    });
    if (response === 1) return close();
    await clipboard.writeText(url);
  }
}
