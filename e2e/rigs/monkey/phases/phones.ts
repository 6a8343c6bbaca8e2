// Two emulated phones that scan the menu, and are then tapped, turned and locked at random.
import { openPhone, type Phone, PHONES_ON, scan } from '../../phone.ts';
import { GAME_IDS } from '../../scenes.ts';
import { waitFor } from '../../wait.ts';
import type { Monkey } from '../monkey.ts';
import { inEveryGame, type Phase } from '../phase.ts';
import { playOn, pressCalmly, screenOf, startGame, walkAway } from '../ways.ts';

const TAPS_PER_STEP = 6;
const PLAYING = '[data-control]:not([data-control="start"])';
const SIGNED = 'initials from a phone';
const FIDGETS = 16;
/** A tap on an emulated phone is slow, so only these are played to the end: by tilt, by a button, together, and in turns. */
const FINISHED = ['marble', 'flappy', 'sumo', 'connect4'];

/** Runs in the phone's page. The middle of each of these that is on its screen. */
function spotsOf(selector: string): { x: number; y: number }[] {
  return [...document.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

async function play(monkey: Monkey, phone: Phone, controls: string): Promise<void> {
  const { random } = monkey;
  const spots = await phone.page.evaluate(spotsOf, controls);
  for (let tap = 0; tap < TAPS_PER_STEP && spots.length > 0; tap++, monkey.inputs++) {
    const { x, y } = random.pick(spots);
    await phone.page.touchscreen.tap(x + random.below(41) - 20, y + random.below(41) - 20);
  }
  await phone.turn(random.below(81) - 40, random.below(81) - 40);
  monkey.inputs++;
}

async function fidget(monkey: Monkey, phone: Phone): Promise<void> {
  const { random } = monkey;
  await play(monkey, phone, '[data-control], .dial');
  if (random.below(6) === 0) await phone.rotate(random.pick([0, 90, 270] as const));
  if (random.below(6) === 0) await phone.setLocked(true);
  await monkey.skip(random.below(1500));
  await phone.setLocked(false);
}

async function sign(monkey: Monkey, phones: Phone[]): Promise<void> {
  await pressCalmly(monkey, 'a');
  if ((await screenOf(monkey)) !== 'initials') return;
  // Only one phone types, since its answer takes the question off the other.
  const { page } = monkey.random.pick(phones);
  await waitFor('a phone to ask for initials', async () => {
    await monkey.skip(500);
    return page.isVisible('#initials');
  });
  await page.fill('#initials', 'zoë');
  await page.keyboard.press('Enter');
  await waitFor('a phone to sign', async () => (await screenOf(monkey)) !== 'initials');
  const scores = await monkey.kiosk.page.evaluate(() => window.hostState.scores);
  if (JSON.stringify(scores).includes('"ZOE"')) monkey.watch.note(SIGNED);
}

export const phones: Phase = {
  goals: ['join', SIGNED, ...inEveryGame('playing'), ...inEveryGame('gameover', FINISHED)],
  options: { config: PHONES_ON },
  async lap(monkey, browser) {
    const { kiosk, watch } = monkey;
    await walkAway(monkey);
    const address = await scan(kiosk.page);
    await kiosk.press('start');
    const kinds = [{}, { refusesWebSockets: true }];
    const both = await Promise.all(kinds.map((kind) => openPhone(browser, address, kind)));
    const playBoth = async (): Promise<void> =>
      void (await Promise.all(both.map((phone) => play(monkey, phone, PLAYING))));
    try {
      for (const phone of both) await phone.join();
      for (const gameId of GAME_IDS) {
        for (const phone of both) await phone.turn(0, 0);
        await startGame(monkey, gameId);
        // The box's own controls only start the game. The phones play it.
        await playBoth();
        if (!FINISHED.includes(gameId)) continue;
        await playOn(monkey, playBoth);
        if (!watch.count(SIGNED)) await sign(monkey, both);
      }
      for (let count = 0; count < FIDGETS; count++) await fidget(monkey, monkey.random.pick(both));
    } finally {
      watch.faults.push(...both.flatMap(({ errors }) => errors));
      await Promise.all(both.map((phone) => phone.close()));
    }
  },
};
