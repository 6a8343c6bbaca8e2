import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { SlicedPainter } from '../../kit/view/canvas.tsx';
import { createCollage, type Piece } from '../../kit/view/collage.ts';
import { type Drawing, rasterise, type Sprite } from '../../kit/view/drawing.ts';
import { paintNow } from '../../kit/view/slices.ts';
import type { State } from '../rules.ts';
import { BACK, DISCS, FACE, LAST_MOVE, RACK_BOX } from './art.ts';
import { type Figure, type Hand, handColumn, rackOf, SETTLED_MS } from './rack-motion.ts';

/** The rack fills the canvas's width and stands on its bottom edge. With no `aim` there is no disc in hand. */
export function rackPainter(cabinet: Cabinet, currentState: () => State, aim?: () => number): SlicedPainter {
  return function* (context) {
    const [left, top, width, height] = RACK_BOX;
    const pixels = context.canvas.width / width;
    const [originX, originY] = [-left * pixels, context.canvas.height - (top + height) * pixels];
    const show = createCollage(context);
    const sprites = new Map<Drawing, Sprite>();
    const newAgeMs = cabinet.reducedMotion ? SETTLED_MS : 0;
    let state = currentState();
    let figuresAt = rackOf(state);
    let droppedMs = Array.from(state.position, () => SETTLED_MS);
    let hand: Hand | undefined = aim && { aim: aim(), fromColumn: aim(), aimedMs: SETTLED_MS };
    let unchangedMs = 0;

    function pieceOf({ drawing, x, y, scale, squash, opacity }: Figure): Piece {
      const sprite = sprites.get(drawing) ?? rasterise(drawing, pixels);
      sprites.set(drawing, sprite);
      return { sprite, x: originX + x * pixels, y: originY + y * pixels, scale, squash, opacity };
    }

    function follow(): void {
      if (currentState() !== state) {
        state = currentState();
        figuresAt = rackOf(state);
        droppedMs = Array.from(state.position, (_, index) => droppedMs[index] ?? newAgeMs);
        unchangedMs = 0;
      }
      if (aim && hand && aim() !== hand.aim) {
        hand = { aim: aim(), fromColumn: handColumn(hand), aimedMs: newAgeMs };
        unchangedMs = 0;
      }
    }

    for (const drawing of [BACK, FACE, DISCS[1], DISCS[2], LAST_MOVE]) {
      paintNow(pieceOf({ drawing, x: 0, y: 0 }).sprite.image, context);
      yield;
    }
    context.clearRect(0, 0, 1, 1);

    return (_, elapsedMs) => {
      follow();
      if (unchangedMs >= SETTLED_MS) return;
      unchangedMs += elapsedMs;
      droppedMs = droppedMs.map((ageMs) => ageMs + elapsedMs);
      if (hand) hand.aimedMs += elapsedMs;
      show(figuresAt(droppedMs, hand).map(pieceOf));
    };
  };
}
