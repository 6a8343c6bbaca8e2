import { once } from 'node:events';
import { messageOf } from '../system/errors.ts';
import type { PageMessage } from '../ipc/messages.ts';
import { findPlace } from '../computer/place.ts';
import { chromiumShell } from './chromium.ts';
import { electronShell } from './electron.ts';
import { hasDisplay, isWayland } from './find.ts';
import { obtainElectron } from './obtain.ts';
import { asOnlyKiosk } from './one-kiosk.ts';
import { supervise } from './supervise.ts';
import type { KioskOptions, Launcher, Shell, ShellName } from './types.ts';
import { isLocked, wayOut } from './way-out.ts';
import { createPlanner, waitForOutputs } from './window-plan.ts';
import { windowSettings } from './window-settings.ts';

export interface Launch extends KioskOptions {
  /** Unset leaves it to the config, whose default is Electron, and Chromium if that fails. A named shell never falls back. */
  shell?: ShellName;
  stop: AbortSignal;
  log(line: string): void;
  /** Hears the page, and which shell shows it. */
  message?(message: PageMessage, shellTitle: string): void;
}

const NO_DISPLAY =
  'There is no display: neither WAYLAND_DISPLAY nor DISPLAY is set. Start from a desktop or under ' +
  'xvfb-run, or use --shell none and open the address in a browser.';

function refusePowerOff(): never {
  throw new Error('only an installed box switches itself off');
}

/** Runs the kiosk until it is stopped or shut down. Rejects, saying why, if no shell can show it. */
export function launch(options: Launch): Promise<void> {
  return asOnlyKiosk(options.dataDir, () => runKiosk(options));
}

async function runKiosk({ shell: flag, stop: outerStop, log, message, ...options }: Launch): Promise<void> {
  if (flag === 'none') {
    const { serve } = await import('./serve.ts');
    const { reopenLoopback } = await import('../server/last-address.ts');
    const loopback = await reopenLoopback(options);
    const { host, close } = await serve(options, loopback, 'websocket', { log, quit: refusePowerOff });
    host.onPageMessage((received) => message?.(received, 'your browser'));
    console.log(loopback.url);
    if (!outerStop.aborted) await once(outerStop, 'abort');
    return close();
  }
  if (!hasDisplay()) throw new Error(NO_DISPLAY);

  const ending = new AbortController();
  const stop = ending.signal;
  const launcher: Launcher = { log, quit: () => ending.abort() };
  outerStop.addEventListener('abort', launcher.quit);
  if (outerStop.aborted) return;
  const howToLeave = wayOut(options);
  if (howToLeave) log(howToLeave);

  const place = findPlace();
  const [{ menuSound, ...config }] = await Promise.all([windowSettings(options), waitForOutputs(place)]);
  const named = flag ?? (config.shell === 'auto' ? undefined : config.shell);
  // Desktops other than X may stop the frames of a window that is out of sight, without telling it.
  const isAlwaysShown = place.isBox || (process.platform === 'linux' && !options.windowed && !isWayland());
  const planner = createPlanner({ place, config, menuSound, isAlwaysShown, log });

  async function show(shell: Shell): Promise<void> {
    const hear = (received: PageMessage): void => {
      if (received.type === 'ready') log(`The menu is up in ${shell.title}.`);
      message?.(received, shell.title);
    };
    try {
      await supervise(shell, { stop, log, windowed: !isLocked(options), planner, message: hear });
    } finally {
      await shell.close();
    }
  }

  if (named !== 'chromium') {
    try {
      const path = await obtainElectron({ again: named === 'electron', stop, log });
      return await show(electronShell(path, options, launcher));
    } catch (error) {
      if (stop.aborted) return;
      if (named) throw error;
      log(`${messageOf(error)}. Taking Chromium instead.`);
    }
  }
  const shell = await chromiumShell(options, launcher);
  try {
    await show(shell);
  } catch (error) {
    // A box has nobody to read an error, and a slow picture is better than none.
    if (!place.isBox || !planner.giveUpGpu(messageOf(error))) throw error;
    await show(await chromiumShell(options, launcher));
  }
}
