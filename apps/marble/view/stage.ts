// One level, ready to be drawn. It is prepared in slices while the level before it is still on screen.
import type { Drawing } from '../../kit/view/drawing.ts';
import { levelOf, type MarbleState } from '../rules.ts';
import { type Backdrop, prepareBackdrop } from './backdrop.ts';
import { createBrush } from './brush.ts';
import type { Frame } from './frame.ts';
import { createLens } from './lens.ts';
import { createOnlookers, type Onlookers } from './onlookers.ts';
import { BALL_GLAZE } from './paint-ball.ts';
import { paintFloor } from './paint-floor.ts';
import { paintProps } from './paint-props.ts';
import { type BlockHeights, paintWalls } from './paint-walls.ts';
import { buildScenery } from './scenery.ts';
import type { Sliced } from '../../kit/view/slices.ts';
import { type Sprites, spritesFor } from './sprites.ts';

export interface Stage {
  id: MarbleState['level'];
  frame: Frame;
  heights: BlockHeights;
  onlookers: Onlookers;
  backdrop: Backdrop;
  sprites: Sprites;
}

/** All of the board but its balls. */
export function paintBoard(frame: Frame, heights: BlockHeights, onlookers: Onlookers): void {
  paintFloor(frame);
  paintWalls(frame, heights);
  paintProps(frame);
  onlookers.paint(frame);
}

/** `top` is the height of the head-up display. Whatever the `earlier` stage has that still suits is kept. */
export function* prepareStage(
  context: CanvasRenderingContext2D,
  state: MarbleState,
  top: number,
  earlier?: Stage,
): Sliced<Stage> {
  const { board } = state;
  const level = levelOf(state);
  const lens = createLens(level, context.canvas.width, context.canvas.height, top);
  lens.follow(board.balls[0] ?? lens.centre, 1);
  const sprites = spritesFor(lens.scale, earlier?.sprites);
  yield;
  const onlookers = createOnlookers(level, lens.isTurned);
  yield;
  const scenery = yield* buildScenery(level, lens.centre, lens.reach);
  yield;
  const backdrop =
    earlier?.backdrop.world === level.world ? earlier.backdrop : yield* prepareBackdrop(context, level.world);
  yield;
  const frame: Frame = {
    level,
    brush: createBrush(context, lens, sprites),
    scenery,
    board,
    tick: 0,
    seconds: 0,
    elapsedMs: 0,
    shadow: { x: 0, y: 0 },
    jolts: new Map(),
  };

  // A trial drawing, clipped to nothing, finds out which sprites this level needs.
  const wanted = new Set<Drawing>(onlookers.drawings);
  const standIn = sprites.of(BALL_GLAZE);
  const brush = createBrush(context, lens, { of: (drawing) => (wanted.add(drawing), standIn) });
  const trial = { ...frame, brush };
  for (const paint of [paintFloor, () => paintWalls(trial, {}), paintProps, onlookers.paint]) {
    yield;
    context.save();
    context.clip(new Path2D());
    paint(trial);
    context.restore();
  }
  for (const drawing of wanted) {
    if (sprites.has(drawing)) continue;
    yield;
    sprites.of(drawing);
  }
  return { id: state.level, frame, heights: {}, onlookers, backdrop, sprites };
}
