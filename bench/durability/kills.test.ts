import { expect, test } from 'vitest';
import { killWhileSaving } from './kills.ts';
import { audit } from './ledger.ts';

test('a kiosk killed while it saves starts again with every acknowledged score', async () => {
  expect(await killWhileSaving(5)).toMatchObject({ starts: 5, lost: 0, damaged: 0 });
});

test('the audit notices a lowered score, a missing run and a failed start', () => {
  const lives = [[1_000_000, 1_000_005], [2_000_000], []];
  expect(audit(lives, { 2048: [{ score: 1_000_000 }] }, [])).toMatchObject({ starts: 2, lost: 2 });
});
