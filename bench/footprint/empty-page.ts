// The baseline: Chromium alone, with the kiosk's switches, on an empty page that is already being served.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startBrowser } from '../../electron/shells/child.ts';
import { chromiumArguments } from '../../electron/shells/chromium.ts';
import { findChromium } from '../../electron/shells/find.ts';

export const SCREEN = { width: 1920, height: 1080 };

export interface Launched {
  pid: number;
  launchMs: number;
}

export async function withEmptyPage<Result>(
  use: (browser: Launched) => Result | Promise<Result>,
): Promise<Result> {
  const server = createServer((request, response) => {
    if (request.url === '/drawn') server.emit('drawn');
    response.setHeader('content-type', 'text/html');
    response.end(`<!doctype html><script>requestAnimationFrame(() => fetch('/drawn'))</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const startedMs = performance.now();
  const args = chromiumArguments(url, {
    windowed: false,
    useGpu: false,
    screenSize: `${SCREEN.width},${SCREEN.height}`,
  });
  const nothing = (): void => undefined;
  const listener = { message: nothing, closed: nothing, failed: nothing };
  const browser = startBrowser(findChromium() ?? 'chromium', args, listener);
  try {
    await once(server, 'drawn');
    return await use({ pid: browser.process.pid ?? 0, launchMs: performance.now() - startedMs });
  } finally {
    await browser.stop(0);
    server.close();
  }
}
