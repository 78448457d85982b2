import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, NAVIGATE_CHANNEL } from '../shared/api/client.ts';
import type { Bridge } from '../shared/api/contract.ts';

const bridge: Bridge = {
  call: (method, request) => ipcRenderer.invoke(CALL_CHANNEL, method, request),
  onNavigate: (listener) => void ipcRenderer.on(NAVIGATE_CHANNEL, (_event, route: string) => listener(route)),
};

contextBridge.exposeInMainWorld('stammbaum', bridge);
