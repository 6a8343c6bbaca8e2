// The world under the board. One tile is painted, and then repeated across the screen.
import { wrap } from '../../kit/maths.ts';
import { rasterise } from '../../kit/view/drawing.ts';
import type { Point, World } from '../things.ts';
import { BACKDROPS, TEXTURE_UNITS } from './art/backdrops.ts';
import type { Sliced } from '../../kit/view/slices.ts';
import { offscreenPen } from './sprites.ts';

/** The short side of the screen is this many units. */
const SHORT_SIDE = 480;
const TEXTURES_ACROSS = 4;
/** Where props lie in the tile, in units, and how they are turned. */
const SPOTS = [
  [52, 50, -0.5],
  [200, 62, 0.4],
  [118, 150, 0.2],
  [268, 168, -0.3],
  [56, 250, 0.6],
  [190, 266, -0.2],
] as const;
/** The backdrop's own colour is laid over the props, so that nobody takes them for part of the level. */
const HAZE = 0.38;
/** How far the backdrop shifts at full tilt, in units. */
const SHIFT = 16;

export interface Backdrop {
  world: World;
  paint(seconds: number, lean: Point): void;
}

export function* prepareBackdrop(screen: CanvasRenderingContext2D, world: World): Sliced<Backdrop> {
  const { width, height } = screen.canvas;
  const { colour, texture, props, drift } = BACKDROPS[world];
  const texturePixels = Math.max(8, Math.round((TEXTURE_UNITS * Math.min(width, height)) / SHORT_SIDE));
  const scale = texturePixels / TEXTURE_UNITS;
  const side = TEXTURES_ACROSS * texturePixels;
  const pen = offscreenPen(side, side, true);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);

  const { image: pattern } = rasterise(texture, scale);
  for (let y = 0; y < side; y += texturePixels) {
    for (let x = 0; x < side; x += texturePixels)
      pen.drawImage(pattern, 0, 0, texturePixels, texturePixels, x, y, texturePixels, texturePixels);
  }
  for (const [index, [x, y, turn]] of SPOTS.entries()) {
    yield;
    const { image, originX, originY } = rasterise(props[index % props.length] ?? texture, scale);
    pen.translate(x * scale, y * scale);
    pen.rotate(turn);
    pen.drawImage(image, -originX, -originY);
    pen.resetTransform();
  }
  yield;
  pen.globalAlpha = HAZE;
  pen.fillRect(0, 0, side, side);
  const tile = pen.canvas.transferToImageBitmap();

  return {
    world,
    paint(seconds, lean) {
      const left = wrap(Math.round((drift.x * seconds - SHIFT * lean.x) * scale), side) - side;
      const top = wrap(Math.round((drift.y * seconds - SHIFT * lean.y) * scale), side) - side;
      for (let y = top; y < height; y += side) {
        for (let x = left; x < width; x += side) screen.drawImage(tile, x, y);
      }
    },
  };
}
