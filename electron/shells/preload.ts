import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { HostMessage, LinkToHost } from '../ipc/messages.ts';
import { CHANNEL } from './channel.ts';

const link: LinkToHost = {
  send: (message) => ipcRenderer.send(CHANNEL, message),
  subscribe(listener) {
    // Electron's event would hand the page the whole of ipcRenderer.
    const forward = (_event: IpcRendererEvent, message: HostMessage): void => listener(message);
    ipcRenderer.on(CHANNEL, forward);
    return () => void ipcRenderer.off(CHANNEL, forward);
  },
};

contextBridge.exposeInMainWorld('tiltbox', link);
