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

function boxOf({ sprite, x, y, scale = 1, squash = 1 }: Piece): Box {
  const [across, down] = [scale * squash, scale / squash];
  return {
    left: Math.round(x - sprite.originX * across),
    top: Math.round(y - sprite.originY * down),
    width: Math.round(sprite.image.width * across),
    height: Math.round(sprite.image.height * down),
  };
}

const isSame = (a: Piece, b: Piece | undefined): boolean =>
  a.sprite === b?.sprite &&
  a.x === b.x &&
  a.y === b.y &&
  a.scale === b.scale &&
  a.squash === b.squash &&
  a.opacity === b.opacity;

function boundingBox(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.left + box.width)) - left;
  const height = Math.max(...boxes.map((box) => box.top + box.height)) - top;
  return { left, top, width, height };
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** Returns a function that shows pieces, back to front, repainting only around those that have changed. */
export function createCollage(context: CanvasRenderingContext2D): (pieces: readonly Piece[]) => void {
  let shown: readonly Piece[] = [];
  return (pieces) => {
    const changed = [
      ...pieces.filter((piece, index) => !isSame(piece, shown[index])),
      ...shown.filter((piece, index) => !isSame(piece, pieces[index])),
    ];
    shown = pieces;
    if (changed.length === 0) return;
    const stale = boundingBox(changed.map(boxOf));
    context.save();
    context.beginPath();
    context.rect(stale.left, stale.top, stale.width, stale.height);
    context.clip();
    context.clearRect(stale.left, stale.top, stale.width, stale.height);
    for (const piece of pieces) {
      const box = boxOf(piece);
      if (!overlap(box, stale)) continue;
      context.globalAlpha = piece.opacity ?? 1;
      context.drawImage(piece.sprite.image, box.left, box.top, box.width, box.height);
    }
    context.restore();
  };
}
