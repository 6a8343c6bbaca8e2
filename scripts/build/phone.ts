// Builds the phone's page and the projector's, each into one file that needs no other.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { ENGLISH, LANGUAGES } from '../../apps/kit/languages.ts';
import { findCatalogues, translationsOf } from './languages.ts';
import { whenStale } from './stale.ts';

const SOURCE = 'renderer/remote';
const OUT = 'dist/phone';
const PAGES = ['controller', 'boards'];

/** Every language's words for this page. */
function translationsFor(page: string): object {
  const own = findCatalogues().filter(({ path }) =>
    [`${SOURCE}/${page}/`, 'apps/kit/'].some((folder) => path.replaceAll('\\', '/').startsWith(folder)),
  );
  const translated = LANGUAGES.filter((language) => language !== ENGLISH);
  return Object.fromEntries(translated.map(({ tag }) => [tag, translationsOf(tag, own)]));
}

async function buildPage(page: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [`${SOURCE}/${page}/main.ts`],
    outdir: OUT,
    write: false,
    bundle: true,
    minify: true,
    charset: 'utf8',
    // Visitors bring older phones than the kiosk's browser.
    target: ['safari15', 'chrome90', 'firefox100'],
    loader: { '.woff2': 'dataurl' },
    define: { TRANSLATIONS: JSON.stringify(translationsFor(page)) },
    logLevel: 'warning',
  });
  const built = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const html = readFileSync(`${SOURCE}/page.html`, 'utf8')
    .replace('</head>', () => `<style>${built('.css')}</style></head>`)
    .replace('</body>', () => `<script>${built('.js')}</script></body>`);
  writeFileSync(`${OUT}/${page}.html`, html);
}

export function buildPhone(): Promise<void> {
  const inputs = [SOURCE, 'apps/kit', 'electron/ipc', 'firmware-protocol'];
  return whenStale({ name: 'phone', inputs, output: `${OUT}/controller.html` }, async () => {
    mkdirSync(OUT, { recursive: true });
    await Promise.all(PAGES.map(buildPage));
  });
}
