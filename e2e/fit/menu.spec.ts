import { expectToFit, SMALLEST } from '../rigs/fit.ts';
import { test } from '../rigs/test.ts';

test('the menu fits in every language', async ({ boot }) => {
  const kiosk = await boot(SMALLEST);
  await expectToFit(kiosk, 'menu');
  await kiosk.press('down');
  await expectToFit(kiosk, 'scoreboard');
});
