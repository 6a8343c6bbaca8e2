import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { SlicedPainter } from '../../kit/view/canvas.tsx';
import { createCollage, type Piece } from '../../kit/view/collage.ts';
import { rasterise, type Sprite } from '../../kit/view/drawing.ts';
import { paintNow } from '../../kit/view/slices.ts';
import type { State, Variant } from '../rules.ts';
import { loadSkins } from './skins.ts';
import { CANVAS_SIDE, centreOf, HOLLOWS, paintTile, RED_DOT } from './tile-art.ts';
import { MOVE_MS, tilesAt } from './tile-motion.ts';

export interface Tiles {
  variant: Variant;
  cabinet: Cabinet;
  state(): State;
  isAnimated(): boolean;
}

/** These are painted before play, so that the move which first makes one has no more to do than any other. */
const USUAL_TILES = Array.from({ length: 11 }, (_, index) => 2 ** (index + 1));

export function tilePainter({ variant, cabinet, state, isAnimated }: Tiles): SlicedPainter {
  return function* (context) {
    const pixels = context.canvas.width / CANVAS_SIDE;
    const show = createCollage(context);
    const hollows: Piece = { sprite: rasterise(HOLLOWS, pixels), x: 0, y: 0 };
    const dot = rasterise(RED_DOT, pixels);
    const faces = new Map<number, Sprite>();
    let board = state().board;
    let ageMs = MOVE_MS;
    let isAtRest = false;
    let skins: ReadonlyMap<number, ImageBitmap> | undefined;

    void loadSkins(cabinet).then((loaded) => {
      if (loaded.size === 0) return;
      skins = loaded;
      faces.clear();
      isAtRest = false;
    });

    function faceOf(value: number): Sprite {
      const face = faces.get(value) ?? paintTile(value, pixels, skins?.get(value));
      faces.set(value, face);
      return face;
    }

    paintNow(hollows.sprite.image, context);
    for (const value of new Set([...board.filter(Boolean), ...(cabinet.isPreview ? [] : USUAL_TILES)])) {
      yield;
      paintNow(faceOf(value).image, context);
    }

    return (_, elapsedMs) => {
      const now = state();
      if (now.board !== board) {
        board = now.board;
        ageMs = isAnimated() && !cabinet.reducedMotion ? 0 : MOVE_MS;
      } else if (isAtRest) return;
      // Before drawing, so that the very first frame shows the move.
      ageMs += elapsedMs;
      isAtRest = ageMs >= MOVE_MS;
      const pieces = [hollows];
      for (const { value, column, row, scale, isNewest } of tilesAt(now, ageMs)) {
        const x = centreOf(column) * pixels;
        const y = centreOf(row) * pixels;
        pieces.push({ sprite: faceOf(value), x, y, scale });
        if (isNewest && variant === 'p2048') pieces.push({ sprite: dot, x, y, scale });
      }
      show(pieces);
    };
  };
}
