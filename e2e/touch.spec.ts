import { lose2048 } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const hintBoxes = (page) =>
  page
    .locator('.hints button')
    .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));

for (const size of [
  { width: 320, height: 240 },
  { width: 480, height: 800 },
]) {
  test(`at ${size.width}x${size.height} hints are whole targets that stay put, and a tap selects a letter`, async ({
    boot,
  }) => {
    const kiosk = await boot({ seed: 1, touch: true, size });
    const { page } = kiosk;
    for (const { width, height } of await hintBoxes(page))
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await page.getByText('Scores', { exact: true }).tap();
    await kiosk.waitForScreen('scoreboard');
    await page.getByText('Menu', { exact: true }).tap();

    await kiosk.play('2048');
    await lose2048(kiosk);
    await kiosk.waitForGameOver();
    // Nothing is shrunk past reading at game over.
    const shrink = await page
      .locator('.game-layer')
      .evaluate((layer) => getComputedStyle(layer).getPropertyValue('--shrink'));
    const rem = await page.evaluate(() => parseFloat(document.documentElement.style.fontSize));
    expect(rem * Number(shrink)).toBeGreaterThanOrEqual(9);

    await page.getByRole('menuitem', { name: 'Enter initials' }).tap();
    const before = await hintBoxes(page);
    await page.getByText('Next', { exact: true }).tap();
    await page.locator('.letter').last().tap();
    await expect(page.locator('.letter-slot').last()).toHaveAttribute('aria-current', 'true');
    expect([await kiosk.screen(), await hintBoxes(page)]).toEqual(['initials', before]);
    await page.locator('.letter-slot').last().getByRole('button', { name: 'up' }).tap();
    await page.getByText('Done', { exact: true }).tap();
    await expect(page.locator('[data-board="all"] [aria-current="true"]')).toContainText('AAB');
  });
}

test('a tilt game tells a finger how to steer, and its arrows can be held', async ({ boot }) => {
  const kiosk = await boot({ touch: true, seed: 1 });
  const { page } = kiosk;
  await kiosk.focus('jumper');
  await page.getByText('Play', { exact: true }).tap();
  await page.getByRole('menuitem', { name: 'Play', exact: true }).tap();
  await expect(page.locator('.hints')).toContainText('hold a side');
  await page.locator('.hints').getByRole('button', { name: 'left' }).hover();
  await page.mouse.down();
  // Only steering can make the jumper fall.
  await kiosk.waitForScreen('gameover');
});
