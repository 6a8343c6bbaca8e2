import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { ContextBridge, IpcRenderer } from 'electron';
import { launchChromium } from '../browser.ts';
import { events, strict } from './strict.ts';

type Exposed = Record<'send' | 'subscribe', (argument: unknown) => unknown>;

export interface Renderer {
  receive(channel: string, message: unknown): void;
  load(url: string): Promise<void>;
}

/** Runs the preload as the sandbox would, with no Node, and lends what it exposes to the real page in Chromium. */
export function createRenderer(preload: string, toMain: IpcRenderer['send']): Renderer {
  const { on, off, emit } = events('ipcRenderer', ['tiltbox']);
  const world = new Map<string, Exposed>();
  const contextBridge: Pick<ContextBridge, 'exposeInMainWorld'> = {
    exposeInMainWorld: (name, api: Exposed) => void world.set(name, api),
  };
  const electron = strict('electron', {
    contextBridge: strict('contextBridge', contextBridge),
    ipcRenderer: strict('ipcRenderer', { on, off, send: toMain } satisfies Partial<
      Record<keyof IpcRenderer, unknown>
    >),
  });
  runInNewContext(readFileSync(preload, 'utf8'), {
    require(name: string) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require "${name}".`);
      return electron;
    },
  });

  const api = world.get('tiltbox');
  if (!api || world.size > 1 || Object.keys(api).join() !== 'send,subscribe') {
    throw new Error('The preload must expose window.tiltbox, with send and subscribe, and nothing else.');
  }

  return {
    receive: (channel, message) => emit(channel, { sender: electron.ipcRenderer }, structuredClone(message)),
    async load(url) {
      const page = await (await launchChromium()).newPage();
      await page.exposeFunction('sendToPreload', api.send);
      await page.addInitScript(`if (window === top) window.tiltbox = {
        send: (message) => void sendToPreload(message),
        subscribe: (listener) => { addEventListener('preload', (event) => listener(event.detail)); return () => {}; },
      };`);
      api.subscribe((...args: unknown[]) => {
        if (args.length !== 1) throw new Error("The preload passed Electron's event on to the page.");
        page
          .evaluate((detail) => dispatchEvent(new CustomEvent('preload', { detail })), args[0])
          .catch(() => undefined);
      });
      await page.goto(url);
    },
  };
}
