import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdForOperator } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

test('the menu shows an import at once, keeps it through damage, and warns of a newer file', async ({
  boot,
}) => {
  const kiosk = await boot();
  const leader = () => kiosk.page.locator('.top-three li').first();
  const csv = join(kiosk.dataDir, 'fair.csv');
  writeFileSync(csv, 'game;initials;score;date\r\n2048;zoe;4.096;25.12.2026\r\n');
  await kiosk.cli('scores', 'import', csv);
  await kiosk.focus('2048');
  await expect(leader()).toContainText('ZOE');

  writeFileSync(join(kiosk.dataDir, 'scores.json'), Buffer.alloc(4096));
  writeFileSync(join(kiosk.dataDir, 'save-2048.json'), '{"version":2}');
  await kiosk.restart();
  await kiosk.focus('2048');
  await expect(leader()).toContainText('ZOE');
  await expect(kiosk.page.getByText('save-2048.json is from a newer version')).toBeVisible();
  await kiosk.play('flappy');
});

test('a lock code that is set while the host is frozen is announced only once it is stored', async ({
  boot,
}) => {
  const kiosk = await boot();
  const { page } = kiosk;
  await holdForOperator(kiosk);
  await kiosk.pick('Lock code');
  const code = ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'Enter'];
  process.kill(kiosk.hostPid, 'SIGSTOP');
  try {
    for (const key of [...code, ...code]) await page.keyboard.press(key);
    await expect(page.locator('h1')).toHaveText('Operator');
    await expect(page.locator('.row', { hasText: 'Lock code' })).toBeVisible();
    expect(await page.getByText('The lock is on.').count()).toBe(0);
  } finally {
    process.kill(kiosk.hostPid, 'SIGCONT');
  }
  await expect(page.getByText('The lock is on.')).toBeVisible();
  expect(readFileSync(join(kiosk.dataDir, 'settings.json'), 'utf8')).toContain('["up","up","left","down"]');
});
