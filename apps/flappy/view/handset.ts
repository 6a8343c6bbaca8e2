import { clamp } from '../../kit/maths.ts';
import { say } from '../../kit/say.ts';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import type { Sliced } from '../../kit/view/slices.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../rules.ts';
import { words } from '../words.ts';
import { GLASS_EDGE, type LcdPlace } from './lcd.ts';

// The phone is measured in the display's cells, from the display's top left corner.
const MIDDLE = FIELD_WIDTH / 2;
const RIM = 1.5;
const CASE_ABOVE = 27;
const CASE = '#34478f';
const SILVER = '#d5d2ea';

/** The largest whole cell size that fits. A tall box shows the phone's keys below the display. */
export function placeLcd(width: number, height: number): LcdPlace {
  const fitting = Math.min(width / (FIELD_WIDTH + 2 * RIM), height / (FIELD_HEIGHT + 2 * RIM));
  const cellSize = Math.max(1, Math.floor(fitting));
  const spareHeight = height - FIELD_HEIGHT * cellSize;
  return {
    cellSize,
    left: Math.floor((width - FIELD_WIDTH * cellSize) / 2),
    top: Math.floor(clamp(spareHeight / 2, 0, Math.max((CASE_ABOVE + 3) * cellSize, spareHeight / 3))),
  };
}

/** Paints the phone around the display. The canvas may cut off its case, but never a letter. */
export function* paintHandset(context: CanvasRenderingContext2D, { left, top, cellSize }: LcdPlace): Sliced {
  function part(
    fill: string,
    centre: number,
    y: number,
    width: number,
    height: number,
    radii: number[],
  ): void {
    context.beginPath();
    context.roundRect(centre - width / 2, y, width, height, radii);
    context.fillStyle = fill;
    context.fill();
    context.stroke();
  }

  function letter(fill: string, text: string, centre: number, baseline: number): void {
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(text);
    const [highest, lowest] = [top + (baseline - above) * cellSize, top + (baseline + below) * cellSize];
    context.fillStyle = fill;
    if (highest >= cellSize && lowest <= context.canvas.height - cellSize)
      context.fillText(text, centre, baseline);
  }

  function key(fill: string, label: string, centre: number, y: number, width: number): void {
    if (top + (y - 1) * cellSize > context.canvas.height) return;
    part(PALETTE.ink, centre, y + 1.2, width, 11, [4, 4, 7, 7]);
    part(fill, centre, y, width, 11, [4, 4, 7, 7]);
    letter(PALETTE.ink, label, centre, y + 7.8);
  }

  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.save();
  context.setTransform(cellSize, 0, 0, cellSize, left, top);
  context.strokeStyle = PALETTE.ink;
  context.lineWidth = 0.8;
  context.font = `7px ${DISPLAY_FONT}`;
  context.textAlign = 'center';

  part(CASE, MIDDLE, -CASE_ABOVE, 100, 180, [24]);
  part(SILVER, MIDDLE, -15, 93, 86, [12, 12, 26, 26]);
  part(GLASS_EDGE, MIDDLE, -RIM, FIELD_WIDTH + 2 * RIM, FIELD_HEIGHT + 2 * RIM, [2]);
  for (const hole of [-2, -1, 0, 1, 2]) part(PALETTE.ink, MIDDLE + hole * 4, -22, 1.4, 1.4, [1]);
  yield;
  letter(CASE, 'T I L T B O X', MIDDLE, -4.4);
  key(PALETTE.lilac, say(words('flap')).toLocaleUpperCase(), MIDDLE, 54.5, 44);
  yield;
  [...'123456789*0#'].forEach((label, index) =>
    key(SILVER, label, MIDDLE + ((index % 3) - 1) * 29, 77 + Math.floor(index / 3) * 16, 23),
  );
  context.restore();
  yield;
}
