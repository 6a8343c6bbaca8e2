import { flappyBot } from '../../apps/flappy/bot.ts';
import { createPicture, type Picture } from '../../apps/flappy/picture.ts';
import { flappy, type FlappyEvent } from '../../apps/flappy/rules.ts';
import type { Kiosk } from './kiosk.ts';

/** A picture by the kiosk's own code, as rows of `#` for dark and `.` for light. */
export function kioskPicture(paint: (picture: Picture) => void): string[] {
  const picture = createPicture();
  paint(picture);
  return picture.join('').replaceAll('0', '.').replaceAll('1', '#').match(/.{84}/g) ?? [];
}

/** Flies a new game of Flappy Chip to this score in one go. The page's frames must be held. */
export async function flyByTouch({ page }: Kiosk, seed: number, score: number): Promise<void> {
  const events: FlappyEvent[] = [];
  for (let state = flappy.start(seed, {}); state.score < score;) {
    events.push(flappyBot(state));
    state = flappy.step(state, flappyBot(state));
  }
  await page.getByRole('img', { name: 'Flappy Chip' }).evaluate((canvas, flight) => {
    window.stepFrames(2);
    for (const event of flight) {
      if (event === 'flap') canvas.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      window.stepFrames(1);
    }
  }, events);
}
