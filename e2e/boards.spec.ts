// A new box whose only controller is the micro:bit program, running in a real MicroPython.
import { setTimeout as sleep } from 'node:timers/promises';
import { AT_REST, dipped } from './rigs/boards/board.ts';
import { PROGRAMS } from './rigs/boards/programs.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import { expect, test } from './rigs/test.ts';
import { SEPARATE_PRESS_MS } from './rigs/wait.ts';

const STEP_MS = 20;

/** Runs the program on the kiosk's port, at about its real speed, and gives hands to hold it with. */
function holdMicrobit(kiosk) {
  const board = PROGRAMS.microbit();
  const handling = { ...AT_REST };
  let isOn = true;
  const running = (async () => {
    while (isOn) {
      const [printed] = await Promise.all([board.run(STEP_MS, handling), sleep(STEP_MS)]);
      kiosk.pty.write(printed.map(({ text }) => text).join(''));
    }
    board.stop();
  })();
  const heard = () => kiosk.page.evaluate(() => window.tap.buttons);
  const poll = (read) => expect.poll(read, { intervals: [STEP_MS] });

  return {
    dip: (right, far) => void (handling.milliG = dipped(right, far)),
    async press(button) {
      // Any sooner would be a double press, which a new screen ignores.
      await sleep(SEPARATE_PRESS_MS);
      for (const pressed of [[button], []]) {
        const before = await heard();
        handling.pressed = pressed;
        await poll(heard).toBe(before + 1);
      }
    },
    /** Tips it until the screen answers, and brings it back to level. */
    async tip(right, far, read) {
      const before = await read();
      this.dip(right, far);
      await poll(read).not.toBe(before);
      this.dip(0, 0);
      await sleep(300);
    },
    putDown: () => ((isOn = false), running),
  };
}

test('from first boot, a micro:bit alone picks the jumper, steers, pauses and signs @long', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 1, size: { width: 320, height: 240 }, preparePage: holdFrames });
  const { page } = kiosk;
  const microbit = holdMicrobit(kiosk);
  const game = () => page.evaluate(() => document.body.dataset.game);
  const text = (selector) => () => page.locator(selector).first().textContent();
  const height = async () =>
    parseInt(await page.getByRole('region', { name: 'Zib' }).locator('.figure').first().textContent());
  try {
    do await microbit.tip(25, 0, game);
    while ((await game()) !== 'jumper');
    await microbit.press('a');
    await kiosk.waitForScreen('start');
    await microbit.press('a');
    await kiosk.waitForScreen('playing');
    await stepFrames(page, 200);
    expect(await height()).toBe(0);

    await microbit.press('b');
    await kiosk.waitForScreen('paused');
    await microbit.press('a');
    await kiosk.waitForScreen('playing');
    await stepFrames(page, 3);

    microbit.dip(40, 0);
    while ((await kiosk.screen()) === 'playing') await stepFrames(page, 20);
    microbit.dip(0, 0);
    const score = await height();
    expect(score).toBeGreaterThan(5);

    await kiosk.waitForGameOver();
    const row = text('.row[aria-current="true"]');
    while (!(await row()).startsWith('Enter initials')) await microbit.tip(0, -25, row);
    await microbit.press('a');
    await kiosk.waitForScreen('initials');
    await microbit.tip(0, 25, text('.letter'));
    const initials = (await page.locator('.letter').allTextContents()).join('');
    expect(initials).toMatch(/^[B-E]AA$/);
    for (let slot = 0; slot < 3; slot++) await microbit.press('a');
    await kiosk.waitForScreen('scoreboard');
    await kiosk.waitUntilStored(initials);
    expect(await kiosk.scores('jumper')).toMatchObject([{ initials, score }]);
  } finally {
    await microbit.putDown();
  }
});
