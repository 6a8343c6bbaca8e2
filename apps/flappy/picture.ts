import { wrap } from '../kit/maths.ts';
import * as art from './art.ts';
import {
  CHIP,
  chipTop,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  type FlappyState,
  GAP_HEIGHT,
  scrolledPixels,
  type TubePair,
} from './rules.ts';

/** The field's pixels in reading order: 1 is dark, 0 is light. */
export type Picture = Uint8Array;

export const createPicture = (): Picture => new Uint8Array(FIELD_WIDTH * FIELD_HEIGHT);

const BLINK_MS = 450;

const widthOf = (sprite: art.Sprite): number => sprite[0]?.length ?? 0;

const DIGIT_SPRITES = Array.from({ length: 10 }, (_, digit) => {
  const rows = art.DIGITS.map((row) => row.slice(digit * art.DIGIT_WIDTH, (digit + 1) * art.DIGIT_WIDTH));
  const edge = '.'.repeat(art.DIGIT_WIDTH);
  return [edge, ...rows, edge].map((row) => `.${row}`);
});

function stamp(picture: Picture, sprite: art.Sprite, left: number, top: number): void {
  sprite.forEach((row, down) => {
    const y = top + down;
    if (y < 0 || y >= FIELD_HEIGHT) return;
    for (let x = Math.max(0, left); x < Math.min(FIELD_WIDTH, left + row.length); x++) {
      const pixel = row[x - left];
      if (pixel !== ' ') picture[y * FIELD_WIDTH + x] = pixel === '#' ? 1 : 0;
    }
  });
}

function stampRepeated(picture: Picture, sprite: art.Sprite, scrolled: number, top: number): void {
  const width = widthOf(sprite);
  for (let left = -(scrolled % width); left < FIELD_WIDTH; left += width) stamp(picture, sprite, left, top);
}

/** Ends at the right edge, and returns where it starts. */
function stampNumber(picture: Picture, value: number): number {
  const digits = [...String(value)];
  const left = FIELD_WIDTH - 1 - digits.length * art.DIGIT_WIDTH;
  digits.forEach((digit, place) =>
    stamp(picture, DIGIT_SPRITES[Number(digit)] ?? [], left + place * art.DIGIT_WIDTH, 0),
  );
  return left;
}

function stampTubes(picture: Picture, { left, gapTop }: TubePair): void {
  const gapBottom = gapTop + GAP_HEIGHT;
  for (let y = 0; y < FIELD_HEIGHT; y++) {
    if (y < gapTop || y >= gapBottom) stamp(picture, art.TUBE_SHAFT, left - 1, y);
  }
  stamp(picture, art.TUBE_RIM, left - 1, gapTop - art.TUBE_RIM.length);
  stamp(picture, art.TUBE_RIM, left - 1, gapBottom);
}

function stampChip(picture: Picture, sprite: art.Sprite, top: number): void {
  stamp(picture, sprite, CHIP.left - art.CHIP_MARGIN.left, top - art.CHIP_MARGIN.top);
}

function paintLand(picture: Picture, scrolled: number): void {
  picture.fill(0);
  stampRepeated(picture, art.SKYLINE, scrolled >> 2, FIELD_HEIGHT - art.GROUND.length - art.SKYLINE.length);
  stampRepeated(picture, art.GROUND, scrolled, FIELD_HEIGHT - art.GROUND.length);
}

function paintClouds(picture: Picture, scrolled: number): void {
  const width = widthOf(art.CLOUD);
  const leftOf = (start: number): number => wrap(start - (scrolled >> 3), FIELD_WIDTH + width) - width;
  stamp(picture, art.CLOUD, leftOf(20), 3);
  stamp(picture, art.CLOUD, leftOf(70), 13);
}

/** The picture that waits for the first press, with the score to beat if there is one. */
export function paintStart(
  picture: Picture,
  waitedMs: number,
  best: number | undefined,
  prompt = art.PRESS,
): void {
  const beat = Math.floor(waitedMs / BLINK_MS) % 2;
  paintLand(picture, 0);
  stamp(picture, art.TITLE_FLAPPY, 33, 10);
  stamp(picture, art.TITLE_CHIP, 35, 19);
  stampChip(picture, beat ? art.CHIP_FLAPPING : art.CHIP_GLIDING, CHIP.startTop - beat);
  if (beat === 0) stamp(picture, prompt, 5, 30);
  if (best !== undefined) stamp(picture, art.CROWN, stampNumber(picture, best) - widthOf(art.CROWN), 0);
}

export function paintFlight(picture: Picture, state: FlappyState): void {
  const alive = state.speed < 0 ? art.CHIP_FLAPPING : art.CHIP_GLIDING;
  paintLand(picture, scrolledPixels(state));
  paintClouds(picture, scrolledPixels(state));
  for (const tube of state.tubes) stampTubes(picture, tube);
  stampNumber(picture, state.score);
  stampChip(picture, state.phase === 'flying' ? alive : art.CHIP_DEAD, chipTop(state));
}
