// A STAND-IN for the Electron binary, which not every machine can download. It runs the built main and preload
// bundles against the members of Electron's API that they may use, typed from Electron's own typings.
// It then plays the intruder, and reports how the app took it as steps of the self-test.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { compileFunction } from 'node:vm';
import type {
  App,
  BrowserWindow,
  BrowserWindowConstructorOptions,
  CommandLine,
  HandlerDetails,
  Menu,
  Session,
  WebContents,
} from 'electron';
import type { PageMessage } from '../../../electron/ipc/messages.ts';
import { createRenderer } from './renderer.ts';
import { events, strict } from './strict.ts';

let isReady = false;
const ready = new Promise<void>((resolve) => setTimeout(resolve, 50)).then(() => void (isReady = true));
const ipcMain = events('ipcMain', ['tiltbox']);
const appEvents = events('app', ['before-quit']);
/** What Electron does unless the app says otherwise. */
const allowed = {
  menu: true,
  permissionRequests: true,
  permissionChecks: true,
  newWindows: true,
  webRtc: true,
};
const switches = new Map<string, string | undefined>();

function afterReady<Value>(what: string, value: Value): Value {
  if (!isReady) throw new Error(`${what} can only be used after the app is ready.`);
  return value;
}

const app: Pick<App, 'whenReady' | 'quit' | 'exit'> = {
  whenReady: () => ready,
  quit: () => void (appEvents.isPrevented('before-quit') || process.exit(0)),
  exit: (status) => process.exit(status),
};

const commandLine: Pick<CommandLine, 'appendSwitch'> = {
  // Once the app is ready, a switch comes too late to count.
  appendSwitch: (name, value) => void (isReady || switches.set(name, value)),
};

const defaultSession: Pick<Session, 'setPermissionRequestHandler' | 'setPermissionCheckHandler'> = {
  setPermissionRequestHandler: (handler) =>
    handler?.({} as WebContents, 'media', (granted) => (allowed.permissionRequests = granted), {
      isMainFrame: true,
      requestingUrl: '',
    }),
  setPermissionCheckHandler(handler) {
    allowed.permissionChecks = handler?.(null, 'serial', '', { isMainFrame: true }) ?? true;
  },
};

const menu: Pick<typeof Menu, 'setApplicationMenu'> = {
  setApplicationMenu: (chosen) => void (allowed.menu = chosen !== null),
};

function StandInWindow({
  kiosk,
  webPreferences = {},
}: BrowserWindowConstructorOptions): Pick<BrowserWindow, 'loadURL'> {
  const windowEvents = afterReady('BrowserWindow', events('BrowserWindow', ['close']));
  const contentsEvents = events('webContents', ['will-navigate', 'render-process-gone']);
  const mainFrame = { parent: null, origin: 'null' };
  const renderer = createRenderer(webPreferences.preload ?? '', (channel, message: unknown) =>
    ipcMain.emit(channel, { sender: webContents, senderFrame: mainFrame }, structuredClone(message)),
  );
  const contents: Pick<
    WebContents,
    'send' | 'isDestroyed' | 'setWindowOpenHandler' | 'setWebRTCIPHandlingPolicy'
  > = {
    setWebRTCIPHandlingPolicy: (policy) => void (allowed.webRtc = policy !== 'disable_non_proxied_udp'),
    send: renderer.receive,
    isDestroyed: () => false,
    setWindowOpenHandler: (handler) =>
      void (allowed.newWindows = handler({} as HandlerDetails).action !== 'deny'),
  };
  const webContents = strict('webContents', { ...contents, on: contentsEvents.on });
  process.on('SIGUSR2', () =>
    contentsEvents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 139 }),
  );

  function report(step: string, ok: boolean, from: object = {}): void {
    const message: PageMessage = { type: 'selftest', step, ok, detail: 'seen by the stand-in' };
    ipcMain.emit('tiltbox', { sender: webContents, senderFrame: mainFrame, ...from }, message);
  }

  function intrude(pageUrl: string): void {
    const { sandbox, contextIsolation, nodeIntegration, webSecurity, autoplayPolicy } = webPreferences;
    report('isolated', Boolean(sandbox && contextIsolation) && !nodeIntegration && webSecurity !== false);
    // It would run the preload in a dropped-in game's frame too.
    report('no link in frames', !webPreferences.nodeIntegrationInSubFrames);
    const resolvesNothing = switches.get('host-resolver-rules')?.startsWith('MAP * ~NOTFOUND') ?? false;
    report('offline', resolvesNothing && switches.has('no-proxy-server'));
    report('autoplay', autoplayPolicy === 'no-user-gesture-required');
    report('kiosk', Boolean(kiosk) && windowEvents.isPrevented('close'));
    // Electron emits this for every navigation that the page starts, a reload included.
    const isCancelled = (url: string): boolean => contentsEvents.isPrevented('will-navigate', { url });
    const elsewhere = ['http://elsewhere.invalid/', 'file:///', new URL('/files/skins/2.png', pageUrl).href];
    report('no navigation', elsewhere.every(isCancelled));
    report('reload', !isCancelled(pageUrl));
    for (const [name, isAllowed] of Object.entries(allowed)) report(`no ${name}`, !isAllowed);
    // These fail the self-test if they are believed.
    report('heard another window', false, { sender: {} });
    report('heard a child frame', false, { senderFrame: { ...mainFrame, parent: mainFrame } });
    report('heard another origin', false, {
      senderFrame: { parent: null, origin: 'http://elsewhere.invalid' },
    });
    report('heard a closed frame', false, { senderFrame: null });
  }

  function loadURL(url: string): Promise<void> {
    mainFrame.origin = new URL(url).origin;
    intrude(url);
    return renderer.load(url);
  }

  return strict('BrowserWindow', { loadURL, webContents, on: windowEvents.on });
}

const electron = strict('electron', {
  app: strict('app', { ...app, commandLine: strict('commandLine', commandLine), on: appEvents.on }),
  ipcMain: strict('ipcMain', { on: ipcMain.on, off: ipcMain.off }),
  Menu: strict('Menu', menu),
  session: strict('session', {
    get defaultSession() {
      return afterReady('session', strict('defaultSession', defaultSession));
    },
  }),
  BrowserWindow: StandInWindow,
} satisfies Partial<Record<keyof typeof import('electron'), unknown>>);

// As Electron does on Windows.
Object.defineProperty(process, 'stdin', { value: Readable.from([]) });

const appFolder = process.argv[2] ?? '.';
const { main } = JSON.parse(readFileSync(join(appFolder, 'package.json'), 'utf8')) as { main: string };
const filename = join(appFolder, main);
const requireOthers = createRequire(filename);
compileFunction(readFileSync(filename, 'utf8'), ['require', '__filename'], { filename })(
  (name: string): unknown => (name === 'electron' ? electron : requireOthers(name)),
  filename,
);
