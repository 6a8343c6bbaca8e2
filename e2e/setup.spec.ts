import { writeFileSync } from 'node:fs';
import type { Kiosk } from './rigs/kiosk.ts';
import { holdFor, openFromOperator, preparePage, setPin, stopClock, tip } from './rigs/setup.ts';
import { expect, test } from './rigs/test.ts';

const hostTilt = ({ page }: Kiosk) => page.evaluate(() => window.hostTilt);

test('the input test shows buttons, tilt, pins and dropped lines, and one button leaves it', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  const { page } = kiosk;
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Input test');
  kiosk.send('BTN b 1 4', 'ACC -500 0 866', 'junk', 'BTN left 7');
  await expect(page.getByLabel('Player 4 B')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByLabel('Player 1 B')).toHaveAttribute('aria-current', 'false');
  await expect(page.getByLabel('Player 1 tilt')).toHaveText('1.00, 0.00');

  await holdFor(kiosk, 1600, 'power');
  await setPin(kiosk, 17, true);
  await expect(page.getByLabel('Pin 11, GPIO17')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByLabel('Pin 11, GPIO17')).toContainText('Up');
  await holdFor(kiosk, 1600, 'a');
  await expect(page.getByText('dropped lines: 2')).toBeVisible();
  await holdFor(kiosk, 1600, 'a');
  await holdFor(kiosk, 1600, 'a');
  await kiosk.waitForScreen('operator');
});

test('with Up or B dead, the other reaches the input test and the wizard, but not past a lock', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  const { page } = kiosk;
  const turnPages = async (count: number) => {
    for (let turns = 0; turns < count; turns++) await holdFor(kiosk, 1600, 'up');
  };
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'done' } });
  await expect(page.getByText('Set up controls')).toBeHidden();
  await stopClock(kiosk);
  await holdFor(kiosk, 6100, 'b');
  await kiosk.waitForScreen('inputtest');
  await kiosk.press('down', 'a');
  await expect(page.locator('[data-tested="true"]')).toHaveCount(2);
  await expect(page.getByLabel('Player 1 Down')).toHaveAttribute('data-tested', 'true');
  await turnPages(4);
  await kiosk.waitForScreen('menu');

  await holdFor(kiosk, 6100, 'up');
  await turnPages(3);
  await kiosk.press('up');
  await kiosk.waitForScreen('wizard');
  await page.keyboard.press('Escape');

  await kiosk.tell({ type: 'settings', settings: { operatorCode: ['down', 'down', 'left', 'left'] } });
  await kiosk.waitUntilStored('"left"');
  await kiosk.hold('b');
  await page.clock.fastForward(6100);
  await kiosk.waitForScreen('unlock');
});

test('Recentre levels each of two sensors, and either can be given to another player', async ({ boot }) => {
  const kiosk = await boot({ preparePage });
  const { page } = kiosk;
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Tilt');
  await tip(kiosk, '-500 0 866');
  await tip(kiosk, '0 500 866 2');
  await kiosk.moveTo('#2 on');
  await kiosk.press('left');
  await expect(page.getByText('#2 on tty steers player 1')).toBeVisible();
  await kiosk.pick('Recentre');
  await kiosk.press('a');
  await expect(page.getByRole('alert')).toHaveText('All 2 sensors are level now');
  await expect.poll(() => hostTilt(kiosk)).toEqual([0, 0]);

  await kiosk.restart();
  kiosk.send('ACC -500 0 866', 'ACC 0 0 1000 2');
  await expect.poll(() => hostTilt(kiosk)).toEqual([0, 1]);
  kiosk.send('ACC 0 500 866 2');
  await expect.poll(() => hostTilt(kiosk)).toEqual([0, 0]);
});

test('recentring, sensitivity and dead zone change the tilt, unless the file fixes them', async ({
  boot,
}) => {
  const config = 'serial.scan = false\ntilt.player4.dead_zone_degrees = 1';
  const kiosk = await boot({ preparePage, config });
  const level = kiosk.page.getByLabel('Player 1 tilt');
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Tilt');
  await tip(kiosk, '-174 0 985');
  await expect(level).toHaveText('0.29, 0.00');
  await kiosk.setRow('Sensitivity', '8');
  await kiosk.setRow('Dead zone', '5°');
  await expect(level).toHaveText('0.33, 0.00');
  await kiosk.pick('Recentre');
  await kiosk.press('a');
  await expect(level).toHaveText('Level');
  await expect.poll(() => hostTilt(kiosk)).toEqual([0, 0]);
  await tip(kiosk, '0 0 1000');
  await expect(level).toHaveText('-0.33, 0.00');

  await kiosk.setRow('Settings for', 'P4');
  await kiosk.moveTo('Dead zone');
  await kiosk.press('right');
  await expect(kiosk.page.getByText('Dead zone is set in the config file')).toBeVisible();
});

test('a broken config is shown while the kiosk runs on the last good one', async ({ boot }) => {
  const good = '[serial]\nscan = false\n[box]\ncontrols = up, down, left, right, reset, ai\n';
  const kiosk = await boot({ config: good });
  writeFileSync(kiosk.configFile, `${good}[gpio.player1]\nup = 17\ndown = GPIO17\n`);
  await kiosk.restart();
  await expect(kiosk.page.getByRole('status')).toContainText(
    /line 7: GPIO17 \(pin 11\) is already .*last good/,
  );
  await expect(kiosk.page.locator('.hint', { hasText: 'Play' })).toContainText('ai');
  await kiosk.play('jumper');
});
