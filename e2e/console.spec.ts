// What lies around the games: covers, icons, the pause menu and the picture that teaches tilt.
import { GAME_IDS, skipTime, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

test('every game has a cover, which scrolls into sight, and the alien is a picture of its own', async ({
  boot,
}) => {
  const kiosk = await boot({ size: { width: 240, height: 320 }, settings: { reducedMotion: true } });
  const { page } = kiosk;
  const hasLoaded = (picture) => picture.evaluate((image) => image.naturalWidth > 0);
  const covers = new Set();
  for (const id of GAME_IDS) {
    await kiosk.focus(id);
    const cover = page.locator('.menu-games [aria-current="true"] img');
    await expect(cover).toBeInViewport({ ratio: 1 });
    await expect.poll(() => hasLoaded(cover)).toBe(true);
    covers.add(await cover.getAttribute('src'));
  }
  expect(covers.size).toBe(GAME_IDS.length);
  expect(await hasLoaded(page.locator('.alien'))).toBe(true);
});

test('in every game each row has an icon of its own choosing, and a pause menu has five rows before More', async ({
  boot,
}) => {
  const kiosk = await boot({ settings: { reducedMotion: true } });
  const { page } = kiosk;
  const expectIcons = (id) => expect(page.locator('.row:not([data-icon])'), id).toHaveCount(0);
  for (const id of GAME_IDS) {
    await kiosk.focus(id);
    await kiosk.press('a');
    await expect.poll(kiosk.screen).not.toBe('menu');
    await expectIcons(id);
    if ((await kiosk.screen()) === 'start') await kiosk.press('startstop');
    await kiosk.press('start');
    const labels = await page.locator('.row-label').allTextContents();
    expect(labels.slice(5), id).toEqual(labels.length > 5 ? ['More'] : []);
    await expectIcons(id);
    if (labels.length > 5) {
      await kiosk.pick('More');
      await expectIcons(id);
      await kiosk.press('b');
      await expect(page.locator('.row-label')).toHaveText(labels);
    }
    await kiosk.press('startstop');
  }
});

test('a tilt game opens with a wordless picture, which follows the box and then goes', async ({ boot }) => {
  const kiosk = await boot();
  const { page } = kiosk;
  const lesson = page.locator('.tilt-lesson');
  const leanDegrees = async () =>
    Number(/rotate\((.+?)deg/.exec(await lesson.locator('.tilt-box').getAttribute('style'))?.[1]);
  await kiosk.play('jumper');
  await expect(lesson).toHaveText('');
  for (const [milliG, sign] of [
    [-110, 1],
    [110, -1],
  ]) {
    kiosk.send(`ACC ${milliG} 0 994`);
    // A tilt this slight leans the picture about three degrees, where it stays.
    await expect
      .poll(async () => [
        Math.round((sign * (await leanDegrees())) / 3),
        await lesson.getAttribute('data-aside'),
      ])
      .toEqual([1, 'false']);
  }
  kiosk.send('ACC -250 0 968');
  await expect(lesson).toHaveCount(0);
  await kiosk.press('reset');
  await expect(lesson).toHaveCount(0);
});

test('the attract reel leads with tilting, wherever the menu was left', async ({ boot }) => {
  const kiosk = await boot({ settings: { attractAfterSeconds: 15 }, preparePage: withClock });
  await kiosk.focus('connect4');
  await skipTime(kiosk, 16);
  await expect(kiosk.page.locator('.attract [data-leading="true"] .tilt-picture')).toBeVisible();
});
