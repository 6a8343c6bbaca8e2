// One turn of the endurance run. It ends on the same screen each time, so that turns can be compared.
import { LANGUAGES } from '../../apps/kit/languages.ts';
import { type Monkey, SETTINGS } from '../../e2e/rigs/monkey/monkey.ts';
import { DROPPED_IDS } from '../../e2e/rigs/monkey/phases/dropped.ts';
import { goHome, startGame } from '../../e2e/rigs/monkey/ways.ts';
import { randomTap, randomTilt } from '../../e2e/rigs/random-input.ts';
import { GAME_IDS } from '../../e2e/rigs/scenes.ts';

const STEPS_PER_GAME = 10;
const STEP = { ms: 900, taps: 6, tilts: 20 };
/** Every toast and celebration has gone by then, and the demos have not begun. */
const SETTLE_MS = 8000;

async function playHard(monkey: Monkey, gameId: string): Promise<void> {
  const { random } = monkey;
  await startGame(monkey, gameId);
  for (let step = 0; step < STEPS_PER_GAME; step++) {
    const taps = Array.from({ length: STEP.taps }, () => randomTap(random)).flat();
    await monkey.send([...taps, ...Array.from({ length: STEP.tilts }, () => randomTilt(random))], STEP.ms);
  }
}

async function tryEveryLanguage(monkey: Monkey): Promise<void> {
  const { kiosk } = monkey;
  for (let count = 0; count < LANGUAGES.length; count++) {
    await goHome(monkey);
    const before = await kiosk.page.getAttribute('html', 'lang');
    await kiosk.press('up');
    await kiosk.page.locator('.rows').waitFor();
    await kiosk.press('down', 'a');
    await kiosk.page.locator(`html:not([lang="${before}"])`).waitFor();
  }
}

export async function playTurn(monkey: Monkey): Promise<void> {
  const { kiosk } = monkey;
  await tryEveryLanguage(monkey);
  for (const gameId of [...DROPPED_IDS.slice(0, 1), ...GAME_IDS]) await playHard(monkey, gameId);

  // The last game is left as it stands, and the box goes through the demos until its screen dims.
  await monkey.letGo();
  for (let waits = 0; (await kiosk.screen()) !== 'dimmed'; waits++) {
    if (waits > 2 * SETTINGS.dimAfterSeconds) throw new Error(`The box stayed on ${await kiosk.screen()}.`);
    await monkey.skip(5000, (await kiosk.screen()) === 'attract');
  }
  await goHome(monkey);
  await kiosk.focus('flappy');
  await monkey.skip(SETTLE_MS);
}
