// What the monkey does on purpose, because chance would take too long to get there. All of it is input on the wire.
import type { Control } from '../../../firmware-protocol/action.ts';
import { waitFor } from '../wait.ts';
import { type Monkey, SETTINGS } from './monkey.ts';
import { placeName } from './watch.ts';

/** Long enough for the next press to be neither a double press nor mashing. */
export const PAUSE_MS = 800;
const HOLD_MS = 3100;
/** A visitor's language is forgotten after this long. */
const VISITOR_GONE_MS = 62_000;
const PLAYED_MS_PER_STEP = 1500;
const INPUTS_PER_STEP = 8;
const MOST_STEPS = 1000;

/** An open tournament takes the menu's place. */
const HOMES = ['menu', 'tournament'];
const WAYS_OUT: Partial<Record<string, Control[]>> = {
  playing: ['startstop'],
  paused: ['b', 'startstop'],
  initials: ['up', 'a'],
};
/** Every press is under test on these, and a hold is the way on. */
const LEFT_BY_HOLDING = ['wizard', 'inputtest'];

export const screenOf = async ({ kiosk }: Monkey): Promise<string> => (await kiosk.screen()) ?? '';

export async function holdFor({ kiosk, skip }: Monkey, ms: number, ...controls: Control[]): Promise<void> {
  for (const control of controls) await kiosk.hold(control);
  await skip(ms);
  for (const control of controls) await kiosk.release(control);
}

/** Presses as someone does who has read the screen. */
export async function pressCalmly({ kiosk, skip }: Monkey, ...controls: Control[]): Promise<void> {
  await waitFor('the screen to take presses', async () => {
    await skip(PAUSE_MS);
    return (await kiosk.page.locator('[data-listening="false"]').count()) === 0;
  });
  await kiosk.press(...controls);
}

/** The wizard counts the ticks of a hold, so none may be skipped, and it takes a much longer hold for a stuck switch. */
async function holdToLeave({ kiosk, skip }: Monkey): Promise<void> {
  await kiosk.hold('b');
  await skip(1.3 * HOLD_MS, true);
  await kiosk.release('b');
}

/** Rejects if a screen has no way out. */
export async function goHome(monkey: Monkey): Promise<void> {
  await monkey.letGo();
  await waitFor(`a way out of ${await screenOf(monkey)}`, async () => {
    const screen = await screenOf(monkey);
    if (HOMES.includes(screen)) return true;
    if (LEFT_BY_HOLDING.includes(screen)) await holdToLeave(monkey);
    else await pressCalmly(monkey, ...(WAYS_OUT[screen] ?? ['b']));
  });
}

/** Walks away until the demos begin, by when the box has forgotten the choices made on the start screens. */
export async function walkAway(monkey: Monkey): Promise<void> {
  await goHome(monkey);
  await monkey.skip((SETTINGS.attractAfterSeconds + 2) * 1000);
  await goHome(monkey);
}

/** Starts a game with the choices that its start screen has. */
export async function startGame(monkey: Monkey, gameId: string): Promise<void> {
  const { kiosk, watch } = monkey;
  await goHome(monkey);
  await kiosk.focus(gameId);
  const before = watch.count(placeName('playing', gameId));
  await kiosk.press('startstop');
  await waitFor(`${gameId} to start`, () => watch.count(placeName('playing', gameId)) > before);
}

/** Plays at random until the game is over or has been left. Whether it got to game over is for the watch to say. */
export async function playOn(
  monkey: Monkey,
  play: () => Promise<void> = () => monkey.mash(INPUTS_PER_STEP, 0),
): Promise<void> {
  const before = monkey.watch.count('gameover');
  for (let step = 0; step < MOST_STEPS && monkey.watch.count('gameover') === before; step++) {
    const screen = await screenOf(monkey);
    if (screen === 'paused') await monkey.send(['BTN start 0', 'BTN start 1', 'BTN start 0'], 0);
    else if (screen !== 'playing') break;
    await play();
    await monkey.skip(PLAYED_MS_PER_STEP);
  }
  await monkey.letGo();
}

/** Random inputs that stop at the menu, so that they change no other game's choices. */
export async function mashUntilMenu(monkey: Monkey, mostInputs: number): Promise<void> {
  for (let left = mostInputs; left > 0 && (await screenOf(monkey)) !== 'menu'; left -= 2)
    await monkey.mash(2, 5);
}

/** From anywhere to the operator's menu, in English, and with the code if the box asks for it. */
export async function openOperator(monkey: Monkey): Promise<void> {
  const { kiosk, watch } = monkey;
  await goHome(monkey);
  if ((await kiosk.page.getAttribute('html', 'lang')) !== 'en') {
    await monkey.skip(VISITOR_GONE_MS);
    await goHome(monkey);
  }
  watch.isOperator = true;
  await holdFor(monkey, HOLD_MS, 'up', 'b');
  await waitFor('the hold to be answered', async () => !HOMES.includes(await screenOf(monkey)));
  if ((await screenOf(monkey)) === 'unlock') await kiosk.press(...SETTINGS.operatorCode, 'a');
  await kiosk.waitForScreen('operator');
}

/** Picks the rows with these labels, one after another. */
export async function choose(monkey: Monkey, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    await monkey.kiosk.page.locator('.row-label', { hasText: label }).first().waitFor({ state: 'attached' });
    await monkey.kiosk.moveTo(label);
    await pressCalmly(monkey, 'a');
  }
}
