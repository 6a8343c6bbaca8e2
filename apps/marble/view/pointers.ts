// In a level that scrolls, a badge at the edge of the screen points to a goal or a twin that is out of sight.
import { clamp } from '../../kit/maths.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import type { Point } from '../things.ts';
import { POINTER } from './art/things.ts';
import type { Frame } from './frame.ts';
import { copySprite, type Sprites } from './sprites.ts';

function point(
  { brush, seconds }: Frame,
  sprites: Sprites,
  top: number,
  target: Point,
  badge: Drawing,
): void {
  const { context, lens } = brush;
  const { width, height } = context.canvas;
  lens.project(target.x, target.y, 0);
  if (lens.x > 0 && lens.x < width && lens.y > 0 && lens.y < height) return;
  const inset = lens.scale * (0.9 + 0.08 * Math.sin(seconds * 6));
  const x = clamp(lens.x, inset, width - inset);
  const y = clamp(lens.y, top + inset, height - inset);
  context.translate(x, y);
  context.rotate(Math.atan2(lens.y - y, lens.x - x));
  copySprite(context, sprites.of(POINTER.arrow), 0, 0);
  context.resetTransform();
  copySprite(context, sprites.of(badge), x, y);
}

export function paintPointers(frame: Frame, sprites: Sprites, top: number): void {
  if (!frame.brush.lens.scrolls) return;
  const twin = frame.board.balls[1];
  if (frame.scenery.goal) point(frame, sprites, top, frame.scenery.goal, POINTER.goal);
  if (twin && twin.mode !== 'home') point(frame, sprites, top, twin, POINTER.twin);
}
