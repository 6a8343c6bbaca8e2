import { createInterface } from 'node:readline';
import { loadConfig } from '../config/load.ts';
import { packagePath } from '../system/paths.ts';
import { platformSwitches, startBrowser } from './child.ts';
import { PACKAGED_ELECTRON } from './find.ts';
import { optionsSwitch, parseReport, SUPERVISED_SWITCH } from './relay.ts';
import type { KioskOptions, Launcher, Shell } from './types.ts';

/** Time for its host to finish writing. */
const GRACE_MS = 5000;

/** The command line of the Electron binary at `path`, less the profile. */
export function electronArguments(path: string, options: KioskOptions): string[] {
  const app = path === packagePath(PACKAGED_ELECTRON) ? [] : [packagePath()];
  return [...app, optionsSwitch(options), ...platformSwitches()];
}

/** The host runs inside Electron (main.ts). Pings pass through it to the page, so they test both. */
export async function electronShell(path: string, options: KioskOptions, launcher: Launcher): Promise<Shell> {
  // Electron chooses its graphics before its host could have read the config.
  const { config } = await loadConfig(options);
  const args = [
    ...electronArguments(path, options),
    SUPERVISED_SWITCH,
    ...(config.gpu ? [] : ['--disable-gpu']),
  ];
  return {
    title: 'Electron',
    close: () => Promise.resolve(),
    openWindow(listener) {
      const browser = startBrowser(path, args, listener);
      const { stdin, stdout } = browser.process;
      createInterface({ input: stdout }).on('line', (line) => {
        const report = parseReport(line);
        if (report?.type === 'page') listener.message(report.message);
        else if (report?.type === 'log') launcher.log(report.line);
        else if (report?.type === 'failed') listener.failed(report.reason);
        else if (report?.type === 'quit') launcher.quit();
      });
      return {
        ping: () => stdin.write('ping\n'),
        close() {
          stdin.end();
          return browser.stop(GRACE_MS);
        },
      };
    },
  };
}
