import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVEL_COUNT } from '../../apps/marble/levels/index.ts';
import { expectTranslatedToFit as fits, SMALLEST_GAME } from '../rigs/fit.ts';
import { stepFrames, stepUntil } from '../rigs/frames.ts';
import type { Kiosk } from '../rigs/kiosk.ts';
import { findWayOut, seedScores } from '../rigs/scenes.ts';
import { test } from '../rigs/test.ts';

async function openStart(kiosk: Kiosk, gameId: string) {
  await kiosk.focus(gameId);
  await kiosk.press('a');
  await kiosk.waitForScreen('start');
}

async function lose(kiosk: Kiosk, frames: number) {
  await kiosk.page.evaluate(() => (window.canvasWatch.isHurrying = true));
  await stepUntil(kiosk.page, frames, async () => (await kiosk.screen()) === 'gameover');
  await kiosk.page.evaluate(() => (window.canvasWatch.isHurrying = false));
  await kiosk.waitForGameOver();
}

const isAt = (kiosk: Kiosk, selector: string) => () => kiosk.page.locator(selector).count();

async function marble(kiosk: Kiosk) {
  await openStart(kiosk, 'marble');
  await fits(kiosk, 'marble-start', { alike: [/^marble:(arcade|trial)/] });
  await kiosk.pick('Play');
  await fits(kiosk, 'marble-arcade', {
    alike: [/^marble:tip/, /^marble:(goal|allGems|champion|timeUp|world)|^marble-levels/],
  });
  await kiosk.press('startstop');
  await kiosk.play('marble', { Game: 'Time trial' });
  await stepFrames(kiosk.page, 20);
  await fits(kiosk, 'marble-levels', {
    alike: [/^marble:(world|own)/, /^marble-levels/, /^marble:(best|noTime)$/],
    args: { time: '88.88' },
  });
  await kiosk.press('right');
  await stepUntil(kiosk.page, 20, isAt(kiosk, '.marble > canvas'), () => kiosk.press('a'));
  await kiosk.hold('right');
  await stepUntil(kiosk.page, 30, isAt(kiosk, '.marble-result'));
  await fits(kiosk, 'marble-result');
  await kiosk.release('right');
  await kiosk.press('startstop');
}

async function jumpers(kiosk: Kiosk) {
  await seedScores(kiosk, 'adventure', { WWW: 12_345 });
  await openStart(kiosk, 'adventure');
  await fits(kiosk, 'adventure-start', { alike: [/^adventure:course/] });
  await kiosk.pick('Play');
  await stepFrames(kiosk.page, 20);
  await fits(kiosk, 'adventure', { alike: [/^adventure:mission\./], args: { count: 20 } });
  await kiosk.hold('right');
  await stepUntil(kiosk.page, 10, isAt(kiosk, '.adventure-notice:not([data-kind="none"])'));
  const mission = { key: 'adventure:mission.trampolines', args: { count: 3 } };
  await fits(kiosk, 'adventure-signs', {
    alike: [/^adventure:notice/, /^adventure:new\./],
    args: { mission, done: 2, initials: 'WWW' },
  });
  await lose(kiosk, 120);
  await kiosk.release('right');
  await fits(kiosk, 'adventure-over', { alike: [/^game:(newHighScore|gameOver)/, /^adventure:prize\./] });
  await kiosk.pick('Menu');
  await findWayOut(kiosk);

  await openStart(kiosk, 'jumper');
  await kiosk.setRow('Game', 'Stick v tilt');
  await fits(kiosk, 'jumper-start', { alike: [/^jumper:mode/] });
  await kiosk.pick('Play');
  await fits(kiosk, 'jumper-race', {
    alike: [/^jumper:(opening.(race|stick|tilt)|notice|zone)/],
    args: { player: 2 },
  });
  await kiosk.press('startstop');
  await kiosk.play('jumper', { Game: 'Race the ghost' });
  await fits(kiosk, 'jumper', {
    alike: [/^jumper:(opening|notice|zone|ghostBeaten)/],
    args: { initials: 'WWW' },
  });
  await kiosk.press('startstop');
}

async function sumoAndFlappy(kiosk: Kiosk) {
  await openStart(kiosk, 'sumo');
  await fits(kiosk, 'sumo-start', { alike: [/^sumo:(gentle|keen|fierce)/] });
  await kiosk.pick('Play');
  const tips = /^sumo:(\w+\.tip|pressTo|anyone|tapTo|standIn|carryOn|dragBy|pointsAnd)/;
  const args = { player: 4, points: '1,000', wins: 5, name: { key: 'sumo:king.name' } };
  await fits(kiosk, 'sumo-lobby', { alike: [tips], args });
  await stepUntil(kiosk.page, 30, isAt(kiosk, '[data-phase="ready"]'), () => kiosk.press('a'));
  const rivals = /^sumo:(mochi|peep|bruno|shelly|buzz|puff|kit|hopper|wisp|volt|king)\.name/;
  await fits(kiosk, 'sumo-ladder', { alike: [rivals], args });
  await kiosk.hold('left');
  await lose(kiosk, 200);
  await kiosk.release('left');
  await fits(kiosk, 'sumo-over', { alike: [/^sumo:(reached|takesMatch|botWinsMatch|playerWins)/], args });
  await kiosk.pick('Menu');

  await kiosk.play('flappy');
  await fits(kiosk, 'flappy');
  await kiosk.press('a');
  await lose(kiosk, 60);
  await fits(kiosk, 'flappy-over', { alike: [/^flappy:(next|allMedals)/] });
}

test('the real-time games fit in every language', async ({ boot }) => {
  const preferences = { 'marble.reached': `${LEVEL_COUNT - 1}` };
  const prepareData = (dataDir: string) => {
    mkdirSync(join(dataDir, 'levels'));
    writeFileSync(join(dataDir, 'levels/1.txt'), '######\n#S.*G#\n######\n');
  };
  const kiosk = await boot({
    ...SMALLEST_GAME,
    seed: 1,
    prepareData,
    settings: { preferences, muted: true },
  });
  await marble(kiosk);
  await jumpers(kiosk);
  await sumoAndFlappy(kiosk);
});
