// Brings the built product to the moments that the manual shows. Real-time games move a frame at a time.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHumanBot } from '../../apps/jumper/adventure/human-bot.ts';
import { adventure } from '../../apps/jumper/adventure/rules.ts';
import { metresOf } from '../../apps/jumper/adventure/state.ts';
import { steerClimber } from '../../apps/jumper/bot.ts';
import { jumper } from '../../apps/jumper/rules.ts';
import { FULL_STEER, toEvent } from '../../apps/jumper/steering.ts';
import { EXPERT } from '../../apps/kit/hand.ts';
import { LEVEL_COUNT } from '../../apps/marble/levels/index.ts';
import { stepFrames, stepUntil } from '../../e2e/rigs/frames.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { seedScores } from '../../e2e/rigs/scenes.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { playPreview, SEED } from '../pictures/scene.ts';

export const PREFERENCES = { 'marble.reached': `${LEVEL_COUNT - 1}` };

/** Calls `take` at each moment worth a picture. A picture goes on the scene's own sheet unless it names another. */
export type KioskScene = (kiosk: Kiosk, take: (sheet?: string) => Promise<void>) => Promise<void>;

/** Long enough for the picture that teaches tilt to go. */
const LESSON_MS = 3000;

export const menu: KioskScene = async (kiosk, take) => {
  await seedScores(kiosk, 'marble', { ZIB: 12040, PIP: 8770, INK: 5120 });
  await playPreview(kiosk);
  await take();
};

/** Opens the time trial's list, and moves to a level. Levels are numbered from 0. */
async function focusLevel(kiosk: Kiosk, level: number): Promise<void> {
  const steps = level - (LEVEL_COUNT - 1);
  await kiosk.play('marble', { Game: 'Time trial' });
  await stepFrames(kiosk.page, 20);
  await sleep(500);
  await kiosk.press(...Array<Control>(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right'));
}

/** Opens a level and taps down, which starts its clock. */
export async function startTrial(kiosk: Kiosk, level: number): Promise<void> {
  await focusLevel(kiosk, level);
  await kiosk.press('a');
  await stepFrames(kiosk.page, 30);
  await kiosk.press('down');
  await sleep(LESSON_MS);
}

export const levelList =
  (level: number): KioskScene =>
  async (kiosk, take) => {
    await focusLevel(kiosk, level);
    await stepFrames(kiosk.page, 20);
    await take();
  };

export const marble =
  (level: number): KioskScene =>
  async (kiosk, take) => {
    await startTrial(kiosk, level);
    await stepFrames(kiosk.page, 100);
    await take();
  };

/** A kiosk's `prepareData`: saves the example of docs/marble-levels.md as that page says. */
export function saveExampleLevel(dataDir: string): void {
  const [, level = ''] = /```text\n(.*?)```/s.exec(readFileSync('docs/marble-levels.md', 'utf8')) ?? [];
  mkdirSync(join(dataDir, 'levels'));
  writeFileSync(join(dataDir, 'levels/treasure.txt'), level);
}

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
  (...heights: number[]): KioskScene =>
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
  (rounds: number, joinSheet?: string): KioskScene =>
  async (kiosk, take) => {
    const isIn = (phase: string) => () => kiosk.page.locator(`.sumo-ring[data-phase="${phase}"]`).count();
    const dash = (): void => kiosk.send('BTN a 1', 'BTN a 0', 'BTN a 1 2', 'BTN a 0 2');
    await kiosk.play('sumo');
    await sleep(500);
    dash();
    await sleep(LESSON_MS);
    await stepFrames(kiosk.page, 40);
    if (joinSheet) await take(joinSheet);
    for (let round = 0; round < rounds; round++) {
      await stepUntil(kiosk.page, 10, isIn('fight'));
      dash();
      await sleep(100);
      await stepFrames(kiosk.page, 70);
      await take();
      if (round + 1 < rounds) await stepUntil(kiosk.page, 40, isIn('result'), dash);
    }
  };

export const flappy: KioskScene = async (kiosk, take) => {
  await kiosk.play('flappy');
  for (let flap = 0; flap < 4; flap++) {
    await kiosk.press('a');
    await stepFrames(kiosk.page, flap < 3 ? 38 : 14);
  }
  await take();
};

/** Runs in the page: holds each tick's keys for one frame. */
function holdKeys(ticks: string[][]): void {
  for (const codes of ticks) {
    for (const code of codes) dispatchEvent(new KeyboardEvent('keydown', { code }));
    window.stepFrames(1);
    for (const code of codes) dispatchEvent(new KeyboardEvent('keyup', { code }));
  }
}

/** The jumper's bot steers both racers by the keyboard. Player 2 sets off later, so that the lanes differ. */
export const race: KioskScene = async (kiosk, take) => {
  await kiosk.play('jumper', { Game: '2 players', 'Player 2': 'Bolt' });
  await stepFrames(kiosk.page, 10);
  let state = jumper.step(jumper.start(SEED, { mode: 'race' }), '0,0');
  const ticks = Array.from({ length: 500 }, (_, tick) => {
    const [first = 0, second = 0] = state.climbers.map((climber, racer) =>
      state.waiting[racer] ? Number(tick >= racer * 45) : Math.sign(steerClimber(climber)),
    );
    state = jumper.step(state, toEvent([first * FULL_STEER, second * FULL_STEER]));
    return [['ArrowLeft', '', 'ArrowRight'][first + 1] ?? '', ['KeyA', '', 'KeyD'][second + 1] ?? ''];
  });
  await kiosk.page.evaluate(holdKeys, ticks);
  await sleep(LESSON_MS);
  await take();
};
