import { once } from 'node:events';
import { _electron } from '@playwright/test';
import { electronArguments } from '../../electron/shells/electron.ts';
import { findElectron } from '../../electron/shells/find.ts';
import type { Shell } from './shell.ts';

/** The real Electron, host and all. Playwright can drive only an unfused binary, such as npm's. */
export const electronShell: Shell = async ({ configFile, dataDir, serialPorts, env, size }) => {
  const executablePath = findElectron();
  if (!executablePath) throw new Error("Electron's binary is not here. 'npm start' downloads it.");
  const app = await _electron.launch({
    executablePath,
    args: electronArguments(executablePath, { configFile, dataDir, serialPorts, port: 0, windowed: true }),
    env: { ...(process.env as Record<string, string>), ...env },
  });
  const main = app.process();
  const exited = once(main, 'exit');
  const page = await app.firstWindow();
  await page.waitForURL(/token=/);
  await page.setViewportSize(size);
  return {
    page,
    url: page.url(),
    hostPid: main.pid ?? 0,
    async close(signal) {
      if (signal === 'SIGKILL') main.kill(signal);
      else await app.close();
      await exited;
    },
  };
};
