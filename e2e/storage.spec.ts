import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
