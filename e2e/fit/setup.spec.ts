import { expectTranslatedToFit as fits, SMALLEST } from '../rigs/fit.ts';
import { openFromOperator, pause, preparePage, setPin, skipToCheck, stopClock, tip } from '../rigs/setup.ts';
import type { Kiosk } from '../rigs/kiosk.ts';
import { test } from '../rigs/test.ts';

const PIN = { key: 'setup:signal.pin', args: { pin: 17, physical: 11 } };
const CONTROL = { key: 'setup:control.left' };
const args = {
  signal: PIN,
  first: PIN,
  second: PIN,
  pin: PIN,
  learned: PIN,
  control: CONTROL,
  owner: CONTROL,
};
const FAULTS = { alike: [/^setup:(fault\.|wizard.letGo|review.file)/], args };

async function otherScreens(kiosk: Kiosk) {
  await kiosk.waitForScreen('inputtest');
  await tip(kiosk, '-500 0 866');
  await fits(kiosk, 'input-test', { alike: [/^setup:test.(prompt|last)/], args });
  for (const page of ['Pins', 'Devices', 'Wizard']) {
    await kiosk.page.getByRole('button', { name: page }).dispatchEvent('click');
    await fits(kiosk, `input-test-${page}`);
  }
  await kiosk.page.keyboard.press('Escape');

  await openFromOperator(kiosk, 'Tilt');
  await tip(kiosk, '-400 0 866');
  await fits(kiosk, 'tilt', { alike: [/^setup:tilt.(fullSpeed|steers|noSensor)/] });
  await kiosk.pick('Recentre');
  await fits(kiosk, 'recentre');
  await kiosk.press('b', 'b');
  await kiosk.pick('Forget set-up');
  await fits(kiosk, 'forget');
  await kiosk.press('b');
  await kiosk.pick('Keyboard');
  await fits(kiosk, 'keyboard', { alike: [/^setup:keyboard.now/] });
  await kiosk.page.keyboard.press('ArrowDown');
  for (const key of ['Enter', 'ArrowUp']) await kiosk.page.keyboard.press(key);
  await kiosk.page.getByRole('alert').waitFor();
  await kiosk.page.keyboard.press('ControlLeft');
  await fits(kiosk, 'keyboard-trial', { alike: [/^setup:keyboard.keep/] });
}

async function wizard(kiosk: Kiosk) {
  for (const pin of [9, 9, 4]) await setPin(kiosk, pin, true, false);
  await fits(kiosk, 'wizard', {
    alike: [
      /^setup:ask.(up|down|left|right|button|level|dip|tip\.\w+)$/,
      /^setup:(purpose|ask.(letGo|\w+Detail))/,
    ],
    args: { button: { key: 'setup:control.startstop' } },
  });
  await pause(kiosk);
  await setPin(kiosk, 4, true, false);
  await fits(kiosk, 'wizard-fault', FAULTS);
  await skipToCheck(kiosk);
  await fits(kiosk, 'wizard-check', {
    alike: [/^setup:ask.(up|down|left|right|button)$/],
    args: { button: { key: 'setup:control.startstop' } },
  });
  while (await kiosk.page.locator('[data-check]').count()) await kiosk.page.clock.runFor(5000);
  await fits(kiosk, 'wizard-review', {
    ...FAULTS,
    alike: [...FAULTS.alike, /^setup:review.(\w*complete|unpl)/],
  });
}

test('the wizard and the set-up screens fit in every language', async ({ boot }) => {
  const kiosk = await boot({ ...SMALLEST, preparePage });
  await stopClock(kiosk);
  await wizard(kiosk);
  await kiosk.page.keyboard.press('Escape');
  await otherScreens(kiosk);
});
