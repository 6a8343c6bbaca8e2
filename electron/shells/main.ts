// Electron's main process. With preload.ts it is all the code that only Electron runs.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { app, BrowserWindow, ipcMain, type IpcMainEvent, Menu, session } from 'electron';
import { messageOf } from '../system/errors.ts';
import { addressOpeningOn, openLoopback } from '../server/loopback.ts';
import { packagePath } from '../system/paths.ts';
import type { LinkToPage } from '../ipc/messages.ts';
import { CHANNEL } from './channel.ts';
import { RESOLVER_RULES, WEBRTC_POLICY } from './offline.ts';
import { asOnlyKiosk } from './one-kiosk.ts';
import { readOptions, reportPageMessage, sendReport, SUPERVISED_SWITCH } from './relay.ts';
import { serve } from './serve.ts';
import { isLocked } from './way-out.ts';

const options = readOptions(process.argv);
const supervised = process.argv.includes(SUPERVISED_SWITCH);

function createWindow(pageUrl: string): BrowserWindow {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  const window = new BrowserWindow({
    title: 'Tiltbox',
    width: 1280,
    height: 720,
    // On macOS a kiosk also turns off Command+Tab and Force Quit.
    ...(!options.windowed && (isLocked(options) ? { kiosk: true } : { fullscreen: true })),
    backgroundColor: '#000000',
    webPreferences: {
      preload: packagePath('dist/electron/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: options.windowed,
      spellcheck: false,
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  window.webContents.setWebRTCIPHandlingPolicy(WEBRTC_POLICY);
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // Electron also asks before `location.reload()`, which is how the page recovers from an error.
  window.webContents.on('will-navigate', (event) => {
    if (event.url !== pageUrl) event.preventDefault();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => fail(`lost its page (${reason})`));
  // Alt+F4 does nothing; `app.exit` does not ask.
  if (isLocked(options)) window.on('close', (event) => event.preventDefault());
  // Command+Q belongs to this menu.
  if (process.platform === 'darwin') Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'appMenu' }]));
  return window;
}

function linkTo({ webContents }: BrowserWindow, origin: string): LinkToPage {
  return {
    send(message) {
      if (!webContents.isDestroyed()) webContents.send(CHANNEL, message);
    },
    subscribe(listener) {
      const receive = ({ sender, senderFrame }: IpcMainEvent, message: unknown): void => {
        if (sender === webContents && senderFrame?.parent === null && senderFrame.origin === origin)
          listener(message);
      };
      ipcMain.on(CHANNEL, receive);
      return () => void ipcMain.off(CHANNEL, receive);
    },
  };
}

function fail(reason: string): void {
  sendReport({ type: 'failed', reason });
  process.exitCode = 1;
  app.quit();
}

function quit(): void {
  sendReport({ type: 'quit' });
  app.quit();
}

async function start(): Promise<void> {
  const log = (line: string): void => sendReport({ type: 'log', line });
  const print = (line: string): void => sendReport({ type: 'print', line });
  const opening = openLoopback(options);
  const serving = opening.then((loopback) => serve(options, loopback, 'ipc', { quit, log, print }));
  // Closing the host finishes its writes and wakes the GPIO poll, which would otherwise hang the exit.
  let closing: Promise<void> | undefined;
  app.on('before-quit', (event) => {
    event.preventDefault();
    const exit = (): void => app.exit(Number(process.exitCode ?? 0));
    closing ??= serving.then((served) => served.close()).then(exit, exit);
  });
  const [{ host, ping }, { url }] = await Promise.all([serving, opening, app.whenReady()]);
  // On Windows, Electron replaces process.stdin with a stream that has already ended.
  if (supervised)
    createInterface({ input: new Socket({ fd: 0, writable: false }) })
      .on('line', ping)
      .on('close', () => app.quit());
  host.onPageMessage(reportPageMessage);
  const window = createWindow(url);
  host.attach(linkTo(window, new URL(url).origin));
  await window.loadURL(addressOpeningOn(url, options.opensOn));
}

// Electron's own answer is a dialog, which nobody at a kiosk can dismiss.
process.on('uncaughtException', (error) => fail(`failed (${messageOf(error)})`));
app.commandLine.appendSwitch('host-resolver-rules', RESOLVER_RULES);
app.commandLine.appendSwitch('no-proxy-server');
// The default menu carries the shortcuts for reloading, zooming and quitting.
Menu.setApplicationMenu(null);
// The launcher holds the data folder for an Electron that it supervises. Others hold it until they exit.
const running = supervised
  ? start()
  : asOnlyKiosk(options.dataDir, () => start().then(() => new Promise(() => {})));
running.catch((error: unknown) => fail(`failed (${messageOf(error)})`));
