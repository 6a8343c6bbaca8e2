import { createInterface } from 'node:readline';
import { packagePath } from '../system/paths.ts';
import { platformSwitches, startBrowser } from './child.ts';
import { PACKAGED_ELECTRON } from './find.ts';
import { optionsSwitch, parseReport, SUPERVISED_SWITCH } from './relay.ts';
import { type KioskOptions, type Launcher, PLAIN_WINDOW, type Shell } from './types.ts';

/** Time for its host to finish writing. */
const GRACE_MS = 5000;

/** The command line of the Electron binary at `path`, less the profile. */
export function electronArguments(path: string, options: KioskOptions): string[] {
  const app = path === packagePath(PACKAGED_ELECTRON) ? [] : [packagePath()];
  return [...app, optionsSwitch(options), ...platformSwitches()];
}

/** The host runs inside Electron (main.ts). Pings pass through it to the page, so they test both. */
export function electronShell(path: string, options: KioskOptions, launcher: Launcher): Shell {
  return {
    title: 'Electron',
    close: () => Promise.resolve(),
    openWindow(listener, { env, inSoftware, opensOn } = PLAIN_WINDOW) {
      const args = [
        ...electronArguments(path, { ...options, opensOn }),
        SUPERVISED_SWITCH,
        ...(inSoftware ? ['--disable-gpu'] : []),
      ];
      const browser = startBrowser(path, args, listener, env);
      const { stdin, stdout } = browser.process;
      createInterface({ input: stdout }).on('line', (line) => {
        const report = parseReport(line);
        if (report?.type === 'page') listener.message(report.message);
        else if (report?.type === 'log') launcher.log(report.line);
        else if (report?.type === 'print') console.log(report.line);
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
