import { expectToFit, SMALLEST } from '../rigs/fit.ts';
import { serveHelpers } from '../rigs/helpers.ts';
import { layOutPi, TELEVISION_4K } from '../rigs/pi-files.ts';
import { holdForOperator } from '../rigs/scenes.ts';
import { makeStick, outcome, saveToStick } from '../rigs/stick.ts';
import { test } from '../rigs/test.ts';

test('saving, restoring and the clock fit in every language', async ({ boot }) => {
  const stick = makeStick();
  const pi = layOutPi(stick.folder);
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  const helpers = serveHelpers(pi);
  const kiosk = await boot({ ...SMALLEST, env: pi.env });
  const show = async (scene, text) => {
    await kiosk.page.getByText(text).first().waitFor();
    await expectToFit(kiosk, scene);
  };
  await holdForOperator(kiosk);
  await kiosk.pick('Save results');
  await show('save-results', 'boot partition');
  helpers.stick.fault = 'none';
  await saveToStick(kiosk);
  await show('not-saved', 'Try again');
  await kiosk.press('b', 'b');

  helpers.stick.fault = undefined;
  let release;
  helpers.stick.release = new Promise((resolve) => (release = resolve));
  await kiosk.pick('Back up and restore');
  await show('backup', 'boot partition');
  await kiosk.page.getByText('Back up to USB').click({ delay: 400 });
  await show('saving', 'Leave the stick in');
  release('safe');
  await show('saved', 'safe to pull');
  await outcome(kiosk);
  await kiosk.press('b');
  await kiosk.pick('Restore from USB');
  await kiosk.page.getByText('backup-001').click();
  await show('restore', 'Restore this?');
  await kiosk.press('b', 'b');

  await kiosk.pick('Date and time');
  await show('clock', 'may be wrong');
  await kiosk.pick('Set the date');
  await show('set-time', 'Minute');
  await kiosk.press('b');
  await kiosk.pick('Time zone');
  await kiosk.pick('The Americas');
  await show('cities', 'Anchorage');
  helpers.close();
  stick.remove();
});
