// Plays Flappy Chip on the handheld as a person does: by looking at the LCD and pressing the button.
import * as art from '../../../apps/flappy/art.ts';
import { CHIP, TUBE_WIDTH } from '../../../apps/flappy/rules.ts';
import { clamp } from '../../../apps/kit/maths.ts';
import { contains, LCD_HEIGHT, LCD_WIDTH, type Picture, stands } from './lcd.ts';
import type { CommonUno } from './uno.ts';

/** It flaps once the chip's top is about to be this close above the lower tube. */
const FLAP_ABOVE_PX = 9;
/** How far from mid-gap it flies, to be ready for the gap after. */
const LEAN_PX = 2;
const MID_GAP_BOTTOM = 35;

/** The top of the chip's body, if it is drawn as one of these sprites. */
export function chipTopIn(picture: Picture, ...sprites: Picture[]): number | undefined {
  for (let top = 0; top < LCD_HEIGHT - 3; top++) {
    const [x, y] = [CHIP.left - art.CHIP_MARGIN.left, top - art.CHIP_MARGIN.top];
    if (sprites.some((sprite) => stands(picture, sprite, x, y))) return top;
  }
  return undefined;
}

/** Each pair that is at least a third in sight, known by its lower rim. */
export function tubesIn(picture: Picture): { left: number; gapBottom: number }[] {
  const rim = [...art.TUBE_RIM.slice(1), ...art.TUBE_SHAFT];
  const tubes = [];
  for (let left = -6; left <= LCD_WIDTH - 4; left++) {
    for (let gapBottom = LCD_HEIGHT / 2; gapBottom <= LCD_HEIGHT - 4; gapBottom++) {
      if (stands(picture, rim, left - 1, gapBottom + 1)) tubes.push({ left, gapBottom });
    }
  }
  return tubes;
}

/** The number in the top right corner: the score in flight, and the best on the start picture. */
export function numberIn(picture: Picture): number | undefined {
  const width = art.DIGIT_WIDTH;
  let text = '';
  for (let left = LCD_WIDTH - width; ; left -= width) {
    const digit = [...'0123456789'].find((_, n) =>
      stands(
        picture,
        art.DIGITS.map((row) => row.slice(n * width, (n + 1) * width)),
        left,
        1,
      ),
    );
    if (digit === undefined) return text ? Number(text) : undefined;
    text = digit + text;
  }
}

export const isStartPicture = (picture: Picture): boolean => contains(picture, art.TITLE_CHIP);

export function nextPicture(uno: CommonUno): Picture {
  const frames = uno.lcd.frames();
  uno.runUntil(() => uno.lcd.frames() > frames);
  return uno.lcd.picture();
}

function gapBottomToAimFor(picture: Picture): number {
  const [ahead, after = ahead] = tubesIn(picture).filter(({ left }) => left + TUBE_WIDTH > CHIP.left + 1);
  if (!ahead || !after) return MID_GAP_BOTTOM;
  return clamp(after.gapBottom, ahead.gapBottom - LEAN_PX, ahead.gapBottom + LEAN_PX);
}

/** Takes off from the start picture and flies until `isDone`, which sees every picture. */
export function fly(uno: CommonUno, isDone: (picture: Picture) => boolean): void {
  uno.tap('a');
  uno.run(40);
  let lastTop: number | undefined;
  for (let picture = nextPicture(uno); !isDone(picture); picture = nextPicture(uno)) {
    const top = chipTopIn(picture, art.CHIP_GLIDING, art.CHIP_FLAPPING);
    if (top === undefined) throw new Error(`The chip has crashed:\n${picture.join('\n')}`);
    const fallPx = Math.max(0, top - (lastTop ?? top));
    if (top + fallPx >= gapBottomToAimFor(picture) - FLAP_ABOVE_PX) uno.tap('a');
    lastTop = top;
  }
}
