// `npm run dev`: the page from its sources, reloaded on every save, with a real host behind it.
// Flags go to `tiltbox start`: `npm run dev -- --serial /dev/ttyACM0`.
import { relative } from 'node:path';
import { createLogger, createServer } from 'vite';
import { stopSignal } from '../electron/cli/start.ts';
import { messageOf } from '../electron/system/errors.ts';
import { buildLanguages } from './build/languages.ts';
import { buildParts, startHost } from './dev/host.ts';

/** What the host serves besides the page's own code. */
const FROM_HOST = '^/(link|files|skins|ai|languages)\\b';
const HOST_SOURCE = /^(electron|firmware-protocol)\/.*(?<!\.test)\.ts$|^apps\/(index|.*\/listing)\.ts$/;
const KERNEL_SOURCE = /^apps\/[^/]+\/kernel\//;
const TRANSLATION = /\.[a-z]{2}\.json$/;

const flags = process.argv.slice(2);
const stop = stopSignal();

if (!(await buildParts('kernels', 'node', 'phone'))) process.exit(1);
buildLanguages();
let host = await startHost(flags).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});

const logger = createLogger('warn', { allowClearScreen: false });
const vite = await createServer({
  configFile: 'vite.config.ts',
  cacheDir: '../.cache/vite',
  customLogger: {
    ...logger,
    // The link breaks at every reload, and while the host restarts.
    error: (text, options) => void (text.includes('ws proxy') || logger.error(text, options)),
  },
  // Found up front, so that opening a game for the first time does not reload the page.
  optimizeDeps: { entries: ['index.html', '../apps/*/view/*.game.tsx'] },
  server: {
    host: '127.0.0.1',
    // As on the box, these unlock SharedArrayBuffer.
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    proxy: {
      // The host answers only its own origin. It still asks the page for the token.
      [FROM_HOST]: {
        target: host.url.origin,
        ws: true,
        changeOrigin: true,
        headers: { origin: host.url.origin },
      },
    },
  },
});

/** Vite follows the page's own modules. This follows everything else. */
async function follow(path: string): Promise<void> {
  if (stop.aborted) return;
  if (TRANSLATION.test(path)) buildLanguages();
  else if (KERNEL_SOURCE.test(path)) await buildParts('kernels');
  else if (HOST_SOURCE.test(path) && (await buildParts('node'))) {
    await host.stop();
    // The host takes its last address again, token and all.
    host = await startHost(flags);
  } else return;
  vite.ws.send({ type: 'full-reload' });
}

let following = Promise.resolve();
vite.watcher.add(['apps', 'electron', 'firmware-protocol'].map((folder) => `${process.cwd()}/${folder}`));
for (const event of ['add', 'change'] as const) {
  vite.watcher.on(event, (file) => {
    const path = relative('.', file).replaceAll('\\', '/');
    following = following.then(() => follow(path)).catch((error: unknown) => console.error(messageOf(error)));
  });
}

await vite.listen();
console.error('Open this address in Chrome, Edge or Chromium. Press Ctrl+C here to stop.');
console.log(`${vite.resolvedUrls?.local[0]}${host.url.search}`);

stop.addEventListener('abort', () => void following.then(() => Promise.all([vite.close(), host.stop()])));
