// Lengths are in percent of the grid's side.
import { type Drawing, flat, line, oval, rasterise, slab, type Sprite } from '../../kit/view/drawing.ts';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import { CELLS, GOAL_TILE, rankOf, SIDE } from '../board.ts';

const TILE = 22;
const HALF = TILE / 2;
const CORNER = 3.1;
const PITCH = 24;
/** The canvas stops short of the grid's rounded corners. */
export const CANVAS_SIDE = 97;

/** From the canvas's edge to the middle of a column or a row. */
export const centreOf = (index: number): number => CANVAS_SIDE / 2 + (index - (SIDE - 1) / 2) * PITCH;

/** From 2 up. */
const FACES = [
  ...[PALETTE.cream, '#ffe39a', '#ffab5e', PALETTE.coral, '#ff9bd2', PALETTE.lilac],
  ...['#8f9dff', PALETTE.sky, PALETTE.mint, '#b8ec5a', PALETTE.sun],
  ...['#c2410c', '#c21f63', '#7a35e0', '#1a5fd6', '#0a7d5c', PALETTE.night],
];
/** By the number of digits. */
const FONT_SIZES = [13.5, 13.5, 10.75, 7.75, 6.75, 6];

const TILE_BOX: Drawing['box'] = [-HALF, -HALF, TILE, TILE];
const tileAt = (x: number, y: number, inset = 0): string =>
  slab(x - HALF + inset, y - HALF + inset, TILE - 2 * inset, TILE - 2 * inset, CORNER - inset);

export const HOLLOWS: Drawing = {
  box: [0, 0, CANVAS_SIDE, CANVAS_SIDE],
  shapes: [
    flat('M-1-1h102v102H-1Z', PALETTE.ink),
    ...Array.from({ length: CELLS }, (_, cell) =>
      flat(tileAt(centreOf(cell % SIDE), centreOf(Math.floor(cell / SIDE))), '#2b1d58'),
    ),
  ],
};

/** Lies over a tile. */
export const RED_DOT: Drawing = {
  box: TILE_BOX,
  shapes: [{ path: oval(7.3, -7.3, 2.2), fill: '#f01818', stroke: PALETTE.ink, strokeWidth: 0.6 }],
};

/** `scale` is device pixels to a percent. */
export function paintTile(value: number, scale: number, skin: ImageBitmap | undefined): Sprite {
  const face = skin ? 'white' : (FACES[rankOf(value) - 1] ?? PALETTE.night);
  const rim = value >= GOAL_TILE ? [line(tileAt(0, 0, 0.45), PALETTE.cream, 0.9)] : [];
  return rasterise({ box: TILE_BOX, shapes: [flat(tileAt(0, 0), face), ...rim] }, scale, (context) => {
    context.clip(new Path2D(tileAt(0, 0)));
    if (skin) {
      const fit = TILE / Math.max(skin.width, skin.height);
      const [width, height] = [skin.width * fit, skin.height * fit];
      context.imageSmoothingQuality = 'high';
      return context.drawImage(skin, -width / 2, -height / 2, width, height);
    }
    context.fillStyle = `${PALETTE.ink}40`;
    if (rim.length === 0) context.fillRect(-HALF, HALF - 2, TILE, 2);
    const size = FONT_SIZES[String(value).length - 1] ?? 0;
    context.fillStyle = value > GOAL_TILE ? PALETTE.cream : PALETTE.ink;
    context.font = `${size}px ${DISPLAY_FONT}`;
    context.textAlign = 'center';
    context.fillText(String(value), 0, 0.35 * size - 0.6);
  });
}
