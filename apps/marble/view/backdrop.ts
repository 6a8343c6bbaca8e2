// The world under the board. One tile is painted, and then repeated across the screen.
import { clamp, wrap } from '../../kit/maths.ts';
import { sizedContext } from '../../kit/view/canvas.tsx';
import { rasterise } from '../../kit/view/drawing.ts';
import type { Point, World } from '../things.ts';
import { BACKDROPS, TEXTURE_UNITS } from './art/backdrops.ts';
import { paintNow, type Sliced } from '../../kit/view/slices.ts';
import type { Area } from './cover.ts';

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
  /** Leaves out the part that the board will cover. */
  paint(seconds: number, lean: Point, covered: Area): void;
}

export function* prepareBackdrop(screen: CanvasRenderingContext2D, world: World): Sliced<Backdrop> {
  const { width, height } = screen.canvas;
  const { colour, texture, props, drift } = BACKDROPS[world];
  const texturePixels = Math.max(8, Math.round((TEXTURE_UNITS * Math.min(width, height)) / SHORT_SIDE));
  const scale = texturePixels / TEXTURE_UNITS;
  const side = TEXTURES_ACROSS * texturePixels;
  const pen = sizedContext(document.createElement('canvas'), side, side, { alpha: false });
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);
  yield;

  const { image: pattern } = rasterise(texture, scale);
  pen.imageSmoothingEnabled = false;
  for (let y = 0; y < side; y += texturePixels) {
    for (let x = 0; x < side; x += texturePixels)
      pen.drawImage(pattern, 0, 0, texturePixels, texturePixels, x, y, texturePixels, texturePixels);
  }
  pen.imageSmoothingEnabled = true;
  for (const [index, [x, y, turn]] of SPOTS.entries()) {
    yield;
    const prop = rasterise(props[index % props.length] ?? texture, scale);
    pen.translate(x * scale, y * scale);
    pen.rotate(turn);
    pen.drawImage(prop.image, -prop.originX, -prop.originY);
    pen.resetTransform();
  }
  yield;
  pen.globalAlpha = HAZE;
  pen.fillRect(0, 0, side, side);
  const tile = pen.canvas;
  paintNow(tile, screen);

  let [originX, originY] = [0, 0];

  function paintPart(left: number, top: number, right: number, bottom: number): void {
    for (let y = top, down; y < bottom; y += down) {
      const fromY = wrap(y - originY, side);
      down = Math.min(side - fromY, bottom - y);
      for (let x = left, across; x < right; x += across) {
        const fromX = wrap(x - originX, side);
        across = Math.min(side - fromX, right - x);
        screen.drawImage(tile, fromX, fromY, across, down, x, y, across, down);
      }
    }
  }

  return {
    world,
    paint(seconds, lean, covered) {
      originX = Math.round((drift.x * seconds - SHIFT * lean.x) * scale);
      originY = Math.round((drift.y * seconds - SHIFT * lean.y) * scale);
      const top = clamp(covered.top, 0, height);
      const bottom = clamp(covered.bottom, top, height);
      const left = clamp(covered.left, 0, width);
      // With smoothing on, Chromium filters part of a picture even when it is not scaled, at seven times the cost.
      screen.imageSmoothingEnabled = false;
      paintPart(0, 0, width, top);
      paintPart(0, top, left, bottom);
      paintPart(clamp(covered.right, left, width), top, width, bottom);
      paintPart(0, bottom, width, height);
      screen.imageSmoothingEnabled = true;
    },
  };
}
