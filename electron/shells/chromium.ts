import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../system/errors.ts';
import { findPlace } from '../computer/place.ts';
import { addressOpeningOn, openLoopback } from '../server/loopback.ts';
import { platformSwitches, startBrowser } from './child.ts';
import { browserAdvice, findChromium } from './find.ts';
import { RESOLVER_RULES, WEBRTC_POLICY } from './offline.ts';
import { watchPage } from './page-watch.ts';
import { xScreenSize } from './screen.ts';
import { type KioskOptions, type Launcher, PLAIN_WINDOW, type Shell } from './types.ts';
import { isLocked } from './way-out.ts';

const OFFLINE = [
  `--host-resolver-rules=${RESOLVER_RULES}`,
  `--webrtc-ip-handling-policy=${WEBRTC_POLICY}`,
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
];

const NO_PROMPTS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--deny-permission-prompts',
  '--disable-hang-monitor',
  '--password-store=basic',
  '--use-mock-keychain',
  // Hides the bar that warns of unusual switches.
  '--test-type',
  '--autoplay-policy=no-user-gesture-required',
];

// A joystick is no user activity to Chromium, and a throttled page would look frozen.
const NEVER_ASLEEP = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const LEAN = [
  '--disable-extensions',
  '--disable-component-extensions-with-background-pages',
  '--disable-default-apps',
  '--disable-breakpad',
  // Raspberry Pi OS forces it on, which makes every change to the page cost more.
  '--disable-renderer-accessibility',
  '--enable-features=NetworkServiceInProcess2',
];

export const UNWANTED_FEATURES = [
  'Translate',
  'MediaRouter',
  'OptimizationHints',
  'BackForwardCache',
  'SpareRendererForSitePerProcess',
  'AudioServiceOutOfProcess',
  // The address bar's pop-ups are web pages, loaded into a process of their own even in a kiosk.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'OverscrollHistoryNavigation',
  'TouchpadOverscrollHistoryNavigation',
];

const FILLING = ['--disable-pinch', '--window-position=0,0'];

interface WindowOptions {
  windowed: boolean;
  useGpu: boolean;
  /** "width,height", where no window manager will make it fill the screen. */
  screenSize?: string;
  /** On the box the compositor fills the screen with the window. */
  isBox?: boolean;
}

/** Chromium's command line for showing `url`, less the profile. */
export function chromiumArguments(url: string, options: WindowOptions): string[] {
  const { windowed, useGpu, screenSize, isBox } = options;
  // A release of the Pi's Chromium crashed under --kiosk, so the box does without it.
  const fullScreen = isBox ? [`--app=${url}`] : [url, '--kiosk', '--edge-kiosk-type=fullscreen'];
  return [
    // Never --app with --kiosk: under Wayland, Chromium 156 then crashes at its first frame.
    ...(windowed ? [`--app=${url}`, '--window-size=1280,720'] : [...fullScreen, ...FILLING]),
    // Forced app mode drops the shortcuts for closing, new windows, tabs, printing and the developer tools.
    ...(isLocked(options) ? ['--force-app-mode'] : []),
    ...(screenSize ? [`--window-size=${screenSize}`] : []),
    ...(useGpu ? [] : ['--disable-gpu']),
    ...OFFLINE,
    ...NO_PROMPTS,
    ...NEVER_ASLEEP,
    ...LEAN,
    `--disable-features=${UNWANTED_FEATURES.join(',')}`,
    ...platformSwitches(),
  ];
}

/** The host runs in this process and outlives any window. */
export async function chromiumShell(options: KioskOptions, launcher: Launcher): Promise<Shell> {
  const path = findChromium();
  if (!path) {
    const named = process.env.TILTBOX_CHROMIUM;
    throw new Error(
      named
        ? `TILTBOX_CHROMIUM names ${named}, which is not a program.`
        : `Chromium is not installed. ${browserAdvice()}, or give a browser's path in TILTBOX_CHROMIUM.`,
    );
  }
  const { windowed } = options;
  const [loopback, screenSize] = await Promise.all([
    openLoopback(options),
    windowed ? undefined : xScreenSize(),
  ]);
  // Somebody who is writing a game may prefer their own browser, for its developer tools.
  if (options.extraGame) console.log(loopback.url);
  const { isBox } = findPlace();
  // Not awaited, and begun only after the first window has been spawned: the host loads while Chromium starts.
  const serving = nextTurn()
    .then(() => import('./serve.ts'))
    .then(({ serve }) => serve(options, loopback, 'websocket', launcher));

  return {
    title: 'Chromium',
    close: () => serving.then(({ close }) => close(), loopback.close),
    openWindow(listener, { env, inSoftware, opensOn } = PLAIN_WINDOW) {
      const url = addressOpeningOn(loopback.url, opensOn);
      const args = chromiumArguments(url, { windowed, useGpu: !inSoftware, screenSize, isBox });
      // The pipe tells of a crashed page at once, and Chromium leaves when it breaks, so a killed host orphans no window.
      const browser = startBrowser(path, [...args, '--remote-debugging-pipe'], listener, env);
      const [, stdout, , commands, events] = browser.process.stdio;
      stdout.resume();
      watchPage(commands as Writable, events as Readable, url, listener);
      const listening = serving.then(
        ({ host, ping }) => ({ ping, unsubscribe: host.onPageMessage(listener.message) }),
        (error: unknown) => listener.failed(`had no host (${messageOf(error)})`),
      );
      return {
        ping: () => void listening.then((link) => link?.ping()),
        async close() {
          (await listening)?.unsubscribe();
          await browser.stop(0);
        },
      };
    },
  };
}
