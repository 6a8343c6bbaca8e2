// What both games draw around their platforms: the floor, the poles, name tags and marks at a height.
import { clamp, wrap } from '../../kit/maths.ts';
import { type Drawing, inked, rasterise, slab, type Sprite } from '../../kit/view/drawing.ts';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import { FLOOR, POLE, POLE_LENGTH } from './platform-art.ts';
import type { Viewport } from './viewport.ts';

const TAG_FONT_SIZE = 20;
/** A tag on the smallest screen is still this many pixels high. */
const LEAST_TAG_PIXELS = 11;

export function paintFloor(viewport: Viewport, viewBottom: number): void {
  if (viewBottom >= 0) return;
  viewport.band(PALETTE.dusk, 0, -viewBottom);
  viewport.tile(FLOOR, 0, -viewBottom);
}

const tags = new WeakMap<Viewport, Map<string, Sprite>>();

/** Each tag is lettered once for a viewport, and then copied. */
export function tagSprite(viewport: Viewport, text: string, colour: string): Sprite {
  const known = tags.get(viewport) ?? new Map<string, Sprite>();
  const made = known.get(text);
  if (made) return made;
  const size = Math.max(TAG_FONT_SIZE, LEAST_TAG_PIXELS / viewport.scale);
  const font = (viewport.context.font = `${size}px ${DISPLAY_FONT}`);
  const half = viewport.context.measureText(text).width / 2 + 7;
  const sign: Drawing = {
    box: [-half - 4, -size, 2 * half + 8, 2 * size],
    shapes: [inked(slab(-half, -0.6 * size, 2 * half, 1.2 * size, 7), colour)],
  };
  const sprite = rasterise(sign, viewport.scale, (context) => {
    context.font = font;
    context.fillStyle = PALETTE.ink;
    context.fillText(text, 7 - half, 0.35 * size);
  });
  tags.set(viewport, known.set(text, sprite));
  return sprite;
}

/** Words on a small sign, centred on a point, and kept inside the field. */
export function paintTag(viewport: Viewport, text: string, colour: string, x: number, rise: number): void {
  const { context, pixelX, pixelY, fieldWidth } = viewport;
  const { image, originX, originY } = tagSprite(viewport, text, colour);
  const left = clamp(pixelX(x) - originX, pixelX(0), pixelX(fieldWidth) - image.width);
  context.drawImage(image, Math.round(left), Math.round(pixelY(rise)) - originY);
}

/** A line across the field with a tag on it, for a height that somebody has reached. */
export function paintMark(viewport: Viewport, text: string, colour: string, x: number, rise: number): void {
  if (rise < -20 || rise > viewport.top + 20) return;
  const thickness = 1.5 / viewport.stretchY;
  viewport.band(PALETTE.ink, rise - 2 * thickness, rise + 2 * thickness);
  viewport.band(colour, rise - thickness, rise + thickness);
  paintTag(viewport, text, colour, x, rise);
}

/** On a canvas wider than the field, two poles mark the field's edges, and nothing shows beyond them. */
export function withinField(viewport: Viewport, viewBottom: number, paint: () => void): void {
  const { context, fieldWidth, pixelX } = viewport;
  if (viewport.left > -1) return paint();
  context.save();
  context.beginPath();
  context.rect(Math.round(pixelX(0)), 0, Math.round(pixelX(fieldWidth) - pixelX(0)), context.canvas.height);
  context.clip();
  paint();
  context.restore();
  const length = POLE_LENGTH / viewport.stretchY;
  for (let rise = -wrap(viewBottom, length); rise < viewport.top; rise += length) {
    viewport.stamp(POLE, 0, rise);
    viewport.stamp(POLE, fieldWidth, rise);
  }
}
