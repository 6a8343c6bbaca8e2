import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../apps/kit/languages.ts';
import { findCatalogues, pathIn, readCatalogue } from '../scripts/build/languages.ts';
import { holdFrames } from './rigs/frames.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { seedScores, skipTime, stopClock, withClock } from './rigs/scenes.ts';
import { holdFor } from './rigs/setup.ts';
import { expect, test } from './rigs/test.ts';

const NO_SCAN = '[serial]\nscan = false\n';
const expectLanguage = ({ page }: Kiosk, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);

/** Answers as an Uno with an LCD, and returns what that shows. */
function attachLcd(kiosk: Kiosk) {
  const lines = () => [...kiosk.pty.received().matchAll(/(.*)\*(..)\n/g)];
  kiosk.pty.onData(() => kiosk.send(`OK ${lines().at(-1)?.[2]}`));
  kiosk.send('HELLO 1 uno', 'HAS TEXT');
  return () => lines().findLast(([line]) => line.startsWith('TEXT'))?.[1];
}

test('a visitor to a locked box picks a language, which alone is fetched, and which ends when they leave', async ({
  boot,
}) => {
  const fetched = [];
  const kiosk = await boot({
    settings: { muted: true, operatorCode: ['left', 'left', 'left', 'left'], attractAfterSeconds: 0 },
    async preparePage(page) {
      await page.addInitScript(() => {
        Intl.NumberFormat = new Proxy(Intl.NumberFormat, {
          construct: (Format, args) => ((window.usedIntl = true), new Format(...args)),
        });
      });
      page.on('request', (request) =>
        fetched.push(...(/\w+(?=\.json)|japanese-\d+/.exec(request.url()) ?? [])),
      );
      return withClock(page);
    },
  });
  const { page } = kiosk;
  const lcd = attachLcd(kiosk);
  await seedScores(kiosk, 'marble', { ZIB: 12_345 });
  await expect(page.locator('.preview canvas')).toBeVisible();
  await stopClock(kiosk);
  expect(fetched).toEqual([]);
  // Its first use is slow enough to hold up a launch.
  expect(await page.evaluate(() => window.usedIntl)).toBeUndefined();
  const scripts = readdirSync('dist/web/assets').filter((name) => name.endsWith('.js'));
  expect(
    scripts.filter((name) => /Bestenliste|ランキング/.test(readFileSync(`dist/web/assets/${name}`, 'utf8'))),
  ).toEqual([]);

  await kiosk.press('up', 'down', 'down', 'down', 'a');
  await expectLanguage(kiosk, 'de');
  await expect(page.locator('.menu-about')).toContainText(/Murmel.*12\.345/);
  expect(await page.evaluate(() => window.usedIntl)).toBe(true);
  await expect(page.locator('.cover-title').nth(1)).toHaveText('Abenteuer');
  await expect.poll(lcd).toBe('TEXT TILTBOX||Murmel');
  // The list itself needs one Japanese font, for that language's name.
  expect(fetched.filter((name) => name !== 'japanese-800')).toEqual(['de']);

  await kiosk.press('up', 'down', 'a');
  await expectLanguage(kiosk, 'ja');
  expect(fetched.sort()).toEqual(['de', 'ja', 'japanese-500', 'japanese-800']);
  await expect.poll(lcd).toBe('TEXT TILTBOX||Marble');

  await skipTime(kiosk, 50);
  await expectLanguage(kiosk, 'ja');
  await skipTime(kiosk, 11);
  await expectLanguage(kiosk, 'en');
  expect(await kiosk.screen()).toBe('menu');

  await kiosk.press('up', 'down', 'a');
  await expectLanguage(kiosk, 'es');
  await holdFor(kiosk, 3100, 'up', 'b');
  await expect(page.getByRole('heading')).toHaveText('Locked');
  await kiosk.press('b', 'up', 'down', 'a');
  await expectLanguage(kiosk, 'es');
  expect(readFileSync(join(kiosk.dataDir, 'settings.json'), 'utf8')).toMatch(/"language": ?"en"/);
});

test('a box with one button is tipped to a language, and a finger picks another', async ({ boot }) => {
  const kiosk = await boot({
    config: `${NO_SCAN}[box]\ncontrols = ["a"]`,
    touch: true,
    preparePage: withClock,
  });
  const { page } = kiosk;
  const until = (reading, read, wanted) =>
    expect.poll(() => (kiosk.send(`ACC ${reading}`), read()), { intervals: [20] }).toBe(wanted);
  const row = () => page.locator('.row[aria-current="true"] .row-label').textContent();
  await stopClock(kiosk);
  for (let sample = 0; sample < 15; sample++) {
    kiosk.send('ACC 0 -500 866');
    await page.waitForTimeout(20);
  }
  await until('0 0 1000', kiosk.screen, 'language');
  await until('0 500 866', row, 'Español');
  await kiosk.press('a');
  await expectLanguage(kiosk, 'es');

  await page.getByRole('img', { name: 'Idioma' }).tap();
  await page.getByText('Français').tap();
  await expectLanguage(kiosk, 'fr');
  expect(await kiosk.screen()).toBe('menu');
});

test("the operator sets the box's own language, unless the config file has", async ({ boot }) => {
  const kiosk = await boot({ preparePage: withClock });
  await holdFor(kiosk, 3100, 'up', 'b');
  await kiosk.pick('Language');
  await kiosk.pick('Français');
  await expect(kiosk.page.getByRole('heading')).toHaveText('Langue de la borne');
  await kiosk.waitUntilStored('"fr"');

  writeFileSync(kiosk.configFile, `${NO_SCAN}[display]\nlanguage = "de_AT.UTF-8"`);
  await kiosk.restart();
  expect(await kiosk.page.getAttribute('html', 'lang')).toBe('de');
  await holdFor(kiosk, 3100, 'up', 'b');
  await kiosk.pick('Sprache');
  await expect(kiosk.page.locator('.row-label')).toHaveText(['Deutsch']);

  // A language that cannot be fetched must not leave the screen blank.
  await kiosk.page.route('**/languages/*', (route) => route.fulfill({ status: 404 }));
  await kiosk.page.reload();
  await expect(kiosk.page.getByRole('heading')).toHaveText('Marble');
});

test("every character of every language is drawn by one of the box's own fonts", async ({ boot }) => {
  const { page } = await boot({ preparePage: holdFrames });
  const catalogues = findCatalogues();
  const used = LANGUAGES.flatMap((language) => [
    language.name,
    language.greeting,
    ...catalogues.flatMap((file) => Object.values(readCatalogue(pathIn(language.tag, file)))),
  ]).join('');
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');

  async function needsOtherFonts(characters: string[]) {
    await page.evaluate(async (text) => {
      document.getElementById('sample')?.remove();
      const sample = Object.assign(document.createElement('p'), { id: 'sample' });
      for (const font of ['display', 'text']) {
        const line = sample.appendChild(document.createElement('span'));
        line.style.fontFamily = `var(--${font})`;
        line.textContent = text;
      }
      document.body.prepend(sample);
      sample.getBoundingClientRect();
      await document.fonts.ready;
    }, characters.join(' '));
    const { root } = await session.send('DOM.getDocument');
    const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#sample' });
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
    return fonts.some(({ isCustomFont }) => !isCustomFont);
  }

  async function missingAmong(characters: string[]) {
    if (!(await needsOtherFonts(characters))) return [];
    if (characters.length === 1) return characters;
    const half = characters.length >> 1;
    return [
      ...(await missingAmong(characters.slice(0, half))),
      ...(await missingAmong(characters.slice(half))),
    ];
  }

  // The last is a rare kanji that the fonts lack, which shows that a missing one is noticed.
  const characters = [...new Set(`${used}${used.toUpperCase()}œŒ«»¿ß\u202f丂`)];
  expect(await missingAmong(characters)).toEqual(['丂']);
});
