// Does what docs/build.md says from the first menu on, and fails if the screen does not show what the page promises.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Vector } from '../../electron/ipc/devices.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { Scene, Take } from '../pictures/scene.ts';
import { type SimulatedBox, switchOn } from './simulated-box.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS } from './wires.ts';

const LEVEL: Vector = [0, 0, 1000];
const DIPPED = {
  right: [-450, 0, 893],
  left: [450, 0, 893],
  far: [0, -450, 893],
  near: [0, 450, 893],
} satisfies Record<string, Vector>;

/** A run of Marble that nobody steers takes about half a minute to end. */
const patiently = expect.configure({ timeout: 90_000 });

const see = ({ page }: SimulatedBox, words: string): Promise<void> =>
  patiently(page.locator('body')).toContainText(words);
const reach = ({ page }: SimulatedBox, screen: string): Promise<void> =>
  patiently(page.locator('body')).toHaveAttribute('data-screen', screen);

const focusedRow = ({ page }: SimulatedBox): Promise<string | null> =>
  page.locator('.row[aria-current="true"] .row-label').textContent();

async function holdUntil(box: SimulatedBox, screen: string, ...controls: Control[]): Promise<void> {
  for (const control of controls) box.set(control, true);
  await reach(box, screen);
  for (const control of controls) box.set(control, false);
  await sleep(700);
}

async function answer(box: SimulatedBox, answers: Record<string, Control>): Promise<void> {
  for (const [question, control] of Object.entries(answers)) {
    await see(box, question);
    await box.tap(control);
  }
}

async function teachTilt(box: SimulatedBox, take?: Take): Promise<void> {
  const heading = box.page.locator('.screen h1');
  // A skips each control that the box lacks.
  for (let skips = 0; skips < 12 && (await heading.textContent()) !== 'Hold it how you like'; skips++)
    await box.tap('a');
  await answer(box, { 'Hold it how you like': 'a' });
  for (const side of ['right', 'left', 'far'] as const) {
    await see(box, `Dip the ${side}`);
    if (side !== 'far') await take?.('build-wizard', box.page);
    box.tip(DIPPED[side]);
  }
  await patiently(heading).not.toContainText('Dip the');
  box.tip(LEVEL);
  await sleep(700);
}

async function followCheapest(box: SimulatedBox, take: Take): Promise<void> {
  await see(box, 'Hold any button×');
  await patiently(box.page.locator('.menu-cover')).toBeHidden();
  await sleep(1500);
  await take('build-menu', box.page);
  await holdUntil(box, 'wizard', 'a');
  await take('build-wizard', box.page);
  await box.tap('a');
  await see(box, 'A is GPIO24 (pin 18)');
  await teachTilt(box, take);
  await see(box, 'Not all learned');
  await take('build-wizard', box.page);
  await box.tap('a');
  await see(box, 'Controls saved');
  await patiently(box.page.getByText('Controls saved')).toBeHidden();

  await box.tap('a', 'a');
  await reach(box, 'playing');
  const board = box.page.locator('[data-score]');
  await patiently(board).toHaveAttribute('data-score', '0');
  await sleep(1000);
  await take('build-game', box.page);
  box.tip(DIPPED.right);
  // With no gem there would be no score to sign.
  await patiently(board).not.toHaveAttribute('data-score', '0');
  box.tip(LEVEL);
  await sleep(2500);
  await take('build-game', box.page);
  await holdUntil(box, 'paused', 'a');
  await box.tap('a');
  await reach(box, 'gameover');
  await patiently(box.page.locator('[data-listening="true"]')).toBeVisible();
  // The confetti would hide the rows.
  await sleep(3000);
  await take('build-game', box.page);
  await box.tap('a');
  await reach(box, 'initials');
  await take('build-game', box.page);
  await box.tap('a', 'a', 'a');
  await reach(box, 'scoreboard');
  await holdUntil(box, 'menu', 'a');

  box.set('a', true);
  box.tip(DIPPED.far);
  await holdUntil(box, 'operator', 'a');
  box.tip(LEVEL);
  await sleep(700);
  box.tip(DIPPED.near);
  await patiently.poll(() => focusedRow(box), { intervals: [20] }).toBe('Sound output');
  box.tip(LEVEL);
  await sleep(700);
  await box.tap('a');
  await see(box, 'Playing on HDMI 0');
}

async function followFull(box: SimulatedBox, take: Take): Promise<void> {
  const stick = { 'Push up': 'up', 'Push down': 'down', 'Push left': 'left', 'Push right': 'right' } as const;
  const others = { ...stick, 'Press B': 'b', 'Press Start': 'start' } as const;
  await see(box, 'Hold any button×');
  await holdUntil(box, 'wizard', 'b');
  await answer(box, { 'Press A': 'a', ...others });
  await teachTilt(box);
  await answer(box, { ...others, 'All set?': 'a' });
  await see(box, 'Controls saved');
  await patiently(box.page.getByText('Controls saved')).toBeHidden();

  await holdUntil(box, 'operator', 'up', 'b');
  await box.tap('down');
  await take('build-sound', box.page);
  await box.tap('a');
  await see(box, 'Playing on HDMI 0');
  await take('build-sound', box.page);
}

export const cheapestBox: Scene = async (browser, take) => {
  const box = await switchOn(browser, CHEAPEST_BOX);
  await followCheapest(box, take).finally(box.close);
};

export const fullBox: Scene = async (browser, take) => {
  const box = await switchOn(browser, [...CHEAPEST_BOX, ...FULL_BOX_EXTRAS]);
  await followFull(box, take).finally(box.close);
};
