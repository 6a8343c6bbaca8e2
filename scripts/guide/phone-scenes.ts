// The steps of docs/phones.md.
import { openPhone, PHONES_ON_LOOPBACK, scan } from '../../e2e/rigs/phone.ts';
import { holdForOperator, seedScores } from '../../e2e/rigs/scenes.ts';
import { pick, playPreview, type Scene, SIZE, withKiosk } from '../pictures/scene.ts';

export const phones: Scene = (browser, take) =>
  withKiosk(browser, { config: PHONES_ON_LOOPBACK }, async (kiosk) => {
    await seedScores(kiosk, 'sumo', { ZIB: 1240, PIP: 870, INK: 510 });
    await seedScores(kiosk, 'marble', { PIP: 12040, OWL: 8770, ZIB: 5120, JAM: 4300 });
    await kiosk.focus('sumo');
    await holdForOperator(kiosk);
    await pick(kiosk, 'Phones');
    await kiosk.setRow('Phones can play', 'On');
    await kiosk.page.getByText('Projector').waitFor();
    await take('phones-on', kiosk.page);
    await pick(kiosk, 'Projector');
    const projector = await browser.newPage({
      viewport: { width: 1.5 * SIZE.width, height: 1.5 * SIZE.height },
      ignoreHTTPSErrors: true,
    });
    await projector.goto(await scan(kiosk.page));
    await projector.getByText('OWL').waitFor();
    await take('phones-projector', projector);
    await projector.close();

    await kiosk.press('b', 'b', 'b');
    await kiosk.waitForScreen('menu');
    await playPreview(kiosk);
    await take('phones-on', kiosk.page);
    await kiosk.press('start');
    await kiosk.waitForScreen('join');
    await take('phones-join', kiosk.page);
    const phone = await openPhone(browser, await scan(kiosk.page));
    await kiosk.press('b');
    await phone.page.setViewportSize({ width: 280, height: 480 });
    await take('phones-play', phone.page);
    await phone.join();
    await kiosk.play('sumo');
    await phone.page.locator('[data-paused="false"] .dial').waitFor();
    await phone.turn(-12, 18);
    await take('phones-play', phone.page);
  });
