// Brings the built product to the moments that the manual shows. Real-time games move a frame at a time.
import { setTimeout as sleep } from 'node:timers/promises';
import { createHumanBot } from '../../apps/jumper/adventure/human-bot.ts';
import { adventure } from '../../apps/jumper/adventure/rules.ts';
import { metresOf } from '../../apps/jumper/adventure/state.ts';
import { EXPERT } from '../../apps/kit/hand.ts';
import { LEVEL_COUNT } from '../../apps/marble/levels/index.ts';
import { stepFrames, stepUntil } from '../../e2e/rigs/frames.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { holdForOperator, seedScores } from '../../e2e/rigs/scenes.ts';
import type { Control } from '../../firmware-protocol/action.ts';

export const SEED = 3;
export const PREFERENCES = { 'marble.reached': `${LEVEL_COUNT - 1}` };

/** Calls `take` at each moment worth a picture. */
export type Scene = (kiosk: Kiosk, take: () => Promise<void>) => Promise<void>;

/** Long enough for the picture that teaches tilt to go. */
const LESSON_MS = 3000;

export const menu: Scene = async (kiosk, take) => {
  await seedScores(kiosk, 'marble', { ZIB: 12040, PIP: 8770, INK: 5120 });
  await sleep(1500);
  await stepFrames(kiosk.page, 200);
  await take();
};

export const soundOutput: Scene = async (kiosk, take) => {
  await holdForOperator(kiosk);
  await kiosk.pick('Sound output');
  await stepFrames(kiosk.page, 30);
  await take();
};

/** Levels are numbered from 0. */
export const marble =
  (level: number): Scene =>
  async (kiosk, take) => {
    await kiosk.play('marble', { Game: 'Time trial' });
    await stepFrames(kiosk.page, 20);
    await kiosk.press(...Array<Control>(LEVEL_COUNT - 1 - level).fill('left'));
    await sleep(500);
    await kiosk.press('a');
    await stepFrames(kiosk.page, 30);
    await kiosk.press('down');
    await sleep(LESSON_MS);
    await stepFrames(kiosk.page, 100);
    await take();
  };

/** Runs in the page: plays Adventure's events with the mouse and the Enter key. */
function steerBy(events: string[]): void {
  const view = document.querySelector('.game-layer');
  const { left, top, width, height } = view?.getBoundingClientRect() ?? new DOMRect();
  for (const event of events) {
    const clientX = left + width * (0.5 + parseInt(event) / 24);
    view?.dispatchEvent(
      new PointerEvent('pointerdown', { clientX, clientY: top + height / 2, bubbles: true }),
    );
    for (const type of event.endsWith('a') ? ['keydown', 'keyup'] : [])
      dispatchEvent(new KeyboardEvent(type, { code: 'Enter', key: 'Enter' }));
    window.stepFrames(1);
  }
}

export const climb =
  (...heights: number[]): Scene =>
  async (kiosk, take) => {
    await seedScores(kiosk, 'adventure', { ZIB: 4040, PIP: 2250, INK: 930 });
    await kiosk.play('adventure');
    await stepFrames(kiosk.page, 5);
    await kiosk.press('up');
    await sleep(LESSON_MS);
    const bot = createHumanBot(EXPERT, SEED);
    let state = adventure.step(adventure.start(SEED, {}), '0');
    for (const metres of heights) {
      const events: string[] = [];
      while (metresOf(state) < metres) {
        if (state.fellAtTick !== null) throw new Error(`The bot fell below ${metres} m. Try another seed.`);
        const event = bot(state);
        events.push(event);
        state = adventure.step(state, event);
      }
      await kiosk.page.evaluate(steerBy, events);
      await take();
    }
  };

/** A picture from each of the first rounds of a match between two players and two bots. */
export const sumo =
  (rounds: number): Scene =>
  async (kiosk, take) => {
    const isIn = (phase: string) => () => kiosk.page.locator(`.sumo-ring[data-phase="${phase}"]`).count();
    const dash = (): void => kiosk.send('BTN a 1', 'BTN a 0', 'BTN a 1 2', 'BTN a 0 2');
    await kiosk.play('sumo');
    await sleep(500);
    dash();
    await sleep(LESSON_MS);
    for (let round = 0; round < rounds; round++) {
      await stepUntil(kiosk.page, 10, isIn('fight'));
      dash();
      await sleep(100);
      await stepFrames(kiosk.page, 70);
      await take();
      if (round + 1 < rounds) await stepUntil(kiosk.page, 40, isIn('result'), dash);
    }
  };

export const flappy: Scene = async (kiosk, take) => {
  await kiosk.play('flappy');
  for (let flap = 0; flap < 4; flap++) {
    await kiosk.press('a');
    await stepFrames(kiosk.page, flap < 3 ? 32 : 14);
  }
  await take();
};

export const tiles: Scene = async (kiosk, take) => {
  await kiosk.play('2048');
  for (let round = 0; round < 45; round++) await kiosk.press('left', 'down', 'right', 'down');
  await stepFrames(kiosk.page, 60);
  await take();
};

export const connect4: Scene = async (kiosk, take) => {
  await kiosk.play('connect4');
  for (const column of [4, 3, 5, 4, 2]) {
    kiosk.send(`COL ${column}`);
    for (let wait = 0; wait < 4; wait++) await Promise.all([stepFrames(kiosk.page, 40), sleep(450)]);
  }
  await take();
};
