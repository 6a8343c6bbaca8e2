import { expect, test } from 'vitest';
import { killWhileSaving } from './kills.ts';
import { audit } from './ledger.ts';

test('a kiosk killed while it saves starts again with every acknowledged score', async () => {
  expect(await killWhileSaving(5)).toMatchObject({ starts: 5, lost: 0, movesLost: 0, damaged: 0 });
});

test('the audit notices a lowered score, a missing run, a lost move and a failed start', () => {
  const lives = [
    { savedMoves: [], acknowledged: [1_000_000, 1_000_004] },
    { savedMoves: [1_000_000], acknowledged: [2_000_001] },
    { savedMoves: [], acknowledged: [] },
  ];
  const outcome = audit(lives, { 2048: [{ score: 1_000_000 }] }, []);
  expect(outcome).toMatchObject({ starts: 2, lost: 2, moves: 2, movesLost: 1 });
});
