import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, NAVIGATE_CHANNEL, UNDO_CHANNEL } from '../shared/api/client.ts';
import type { Bridge, UndoCommand } from '../shared/api/contract.ts';

const bridge: Bridge = {
  call: (method, request) => ipcRenderer.invoke(CALL_CHANNEL, method, request),
  onNavigate: (listener) => void ipcRenderer.on(NAVIGATE_CHANNEL, (_event, route: string) => listener(route)),
  onUndo(listener) {
    const relay = (_event: unknown, command: UndoCommand): void => listener(command);
    ipcRenderer.on(UNDO_CHANNEL, relay);
    return () => void ipcRenderer.off(UNDO_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('stammbaum', bridge);
