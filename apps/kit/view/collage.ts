import type { Sprite } from './drawing.ts';

/** A sprite with its origin at a point of the canvas. */
export interface Piece {
  sprite: Sprite;
  x: number;
  y: number;
  scale?: number;
  /** Above 1, the sprite is drawn wider and lower, as when it lands. */
  squash?: number;
  opacity?: number;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Writes into a box that is used again and again, so that a frame makes no garbage. */
function measure({ sprite, x, y, scale = 1, squash = 1 }: Piece, box: Box): Box {
  const across = scale * squash;
  const down = scale / squash;
  box.left = Math.round(x - sprite.originX * across);
  box.top = Math.round(y - sprite.originY * down);
  box.width = Math.round(sprite.image.width * across);
  box.height = Math.round(sprite.image.height * down);
  return box;
}

const isSame = (a: Piece, b: Piece | undefined): boolean =>
  a.sprite === b?.sprite &&
  a.x === b.x &&
  a.y === b.y &&
  a.scale === b.scale &&
  a.squash === b.squash &&
  a.opacity === b.opacity;

function include(whole: Box, { left, top, width, height }: Box): void {
  if (whole.width < 0) return void Object.assign(whole, { left, top, width, height });
  const right = Math.max(whole.left + whole.width, left + width);
  const bottom = Math.max(whole.top + whole.height, top + height);
  whole.left = Math.min(whole.left, left);
  whole.top = Math.min(whole.top, top);
  whole.width = right - whole.left;
  whole.height = bottom - whole.top;
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** Returns a function that shows pieces, back to front, repainting only around those that have changed. */
export function createCollage(context: CanvasRenderingContext2D): (pieces: readonly Piece[]) => void {
  let shown: readonly Piece[] = [];
  const box = { left: 0, top: 0, width: 0, height: 0 };
  /** What must be repainted. Its width is negative while that is nothing. */
  const stale = { ...box };
  return (pieces) => {
    stale.width = -1;
    for (let index = 0; index < pieces.length || index < shown.length; index++) {
      const now = pieces[index];
      const before = shown[index];
      if (now && isSame(now, before)) continue;
      if (now) include(stale, measure(now, box));
      if (before) include(stale, measure(before, box));
    }
    shown = pieces;
    if (stale.width < 0) return;
    context.save();
    context.beginPath();
    context.rect(stale.left, stale.top, stale.width, stale.height);
    context.clip();
    context.clearRect(stale.left, stale.top, stale.width, stale.height);
    for (const piece of pieces) {
      if (!overlap(measure(piece, box), stale)) continue;
      context.globalAlpha = piece.opacity ?? 1;
      context.drawImage(piece.sprite.image, box.left, box.top, box.width, box.height);
    }
    context.restore();
  };
}
