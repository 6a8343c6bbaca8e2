// Everything that has height: walls, blocks, crates, moving walls and windmills, with their shadows.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { clamp } from '../../kit/maths.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { isSolid } from '../board.ts';
import type { Point } from '../things.ts';
import { armOf, MOVER_HALF_SIDE, moverAt, WINDMILL } from '../machines.ts';
import { BLUE, CRATE, HUB, MARKS, MOVER, RED, SHADOW } from './art/things.ts';
import { type Brush, INK_WIDTH } from './brush.ts';
import type { Frame } from './frame.ts';
import { tile } from './outline.ts';
import { type Block, BLOCKS } from './scenery.ts';

export const WALL_HEIGHT = 0.5;
const BLOCK_HEIGHT = 0.42;
const RISE_MS = 130;
const BLOCK_COLOURS: Record<Block, { top: string; side: string }> = {
  door: { top: PALETTE.sun, side: '#b9770e' },
  gate: { top: PALETTE.mint, side: '#12855a' },
  redBlock: RED,
  blueBlock: BLUE,
};
const CRATE_SHAPE = [tile({ x: 0, y: 0 }, 0.45, 0.05)];
const MOVER_SHAPE = [tile({ x: 0, y: 0 }, MOVER_HALF_SIDE, 0.1)];
/** Filled in afresh each time, so that a frame makes no garbage. */
const arm = [0.5, 0.5, 0.5, 0.5];
const cast = { x: 0, y: 0 };

/** How far up each kind of block is, from 0 to 1. It follows the rules by a moment, so that it is seen to move. */
export type BlockHeights = Partial<Record<Block, number>>;

function raiseBlocks({ scenery, board, elapsedMs }: Frame, heights: BlockHeights): void {
  for (const block of BLOCKS) {
    const cell = scenery.cellsOf(block)[0];
    if (!cell) continue;
    const wanted = isSolid(cell, board) ? 1 : 0;
    const height = heights[block] ?? wanted;
    heights[block] = height + clamp(wanted - height, -elapsedMs / RISE_MS, elapsedMs / RISE_MS);
  }
}

function paintShadows({ brush, scenery, level, board, tick, shadow }: Frame, heights: BlockHeights): void {
  cast.x = shadow.x * WALL_HEIGHT;
  cast.y = shadow.y * WALL_HEIGHT;
  brush.context.beginPath();
  brush.traceShadow(scenery.walls, 0, cast);
  for (const block of BLOCKS) if (heights[block] === 1) brush.traceShadow(scenery.blocks[block], 0, cast);
  for (const crate of scenery.cellsOf('crate')) {
    if (isSolid(crate, board)) brush.traceShadow(CRATE_SHAPE, 0, cast, crate.x, crate.y);
  }
  for (const mover of level.movers) {
    if (mover.isCrab) continue;
    const { x, y } = moverAt(mover, tick);
    brush.traceShadow(MOVER_SHAPE, 0, cast, x, y);
  }
  brush.fill(SHADOW);
}

function paintBlock({ brush, scenery, board }: Frame, block: Block, height: number): void {
  const { top, side } = BLOCK_COLOURS[block];
  const paths = scenery.blocks[block];
  if (height === 0) {
    // A block that is down leaves its mark on the floor. A gate's mark blinks when it is about to shut.
    const isClosing =
      block === 'gate' && board.gateTicks < 1.5 * TICKS_PER_SECOND && board.gateTicks % 16 < 8;
    brush.context.globalAlpha = isClosing ? 0.8 : 0.22;
    brush.begin(paths, 0);
    brush.fill(top);
    brush.context.globalAlpha = 1;
    brush.stroke(top, 0.05);
    return;
  }
  brush.sides(paths, 0, height * BLOCK_HEIGHT, side);
  brush.top(paths, height * BLOCK_HEIGHT, top);
  for (const { x, y } of scenery.cellsOf(block)) brush.stamp(MARKS[block], x, y, height * BLOCK_HEIGHT);
}

function paintCrates({ brush, scenery, board }: Frame): void {
  const crates = scenery.cellsOf('crate');
  for (const crate of crates)
    if (isSolid(crate, board)) brush.sides(CRATE_SHAPE, 0, BLOCK_HEIGHT, CRATE.side, crate.x, crate.y);
  for (const crate of crates) {
    if (!isSolid(crate, board)) continue;
    brush.top(CRATE_SHAPE, BLOCK_HEIGHT, CRATE.top, crate.x, crate.y);
    brush.stamp(MARKS.crate, crate.x, crate.y, BLOCK_HEIGHT);
  }
}

/** Adds the stretch of a windmill's arms between two distances from its hub. */
function traceArm(brush: Brush, way: Point, from: number, to: number, x: number, y: number, z: number): void {
  arm[0] = way.x * from;
  arm[1] = way.y * from;
  arm[2] = way.x * to;
  arm[3] = way.y * to;
  brush.trace(arm, z, false, x, y);
}

function paintMachines({ brush, scenery, level, tick, shadow }: Frame): void {
  for (const mover of level.movers) {
    if (mover.isCrab) continue;
    const { x, y } = moverAt(mover, tick);
    brush.sides(MOVER_SHAPE, 0, WALL_HEIGHT, MOVER.side, x, y);
    brush.top(MOVER_SHAPE, WALL_HEIGHT, MOVER.top, x, y);
    brush.stamp(MARKS.mover, x, y, WALL_HEIGHT);
  }
  for (const windmill of scenery.cellsOf('windmill')) {
    const way = armOf(windmill, tick);
    const { x, y } = windmill;
    const { context } = brush;
    const width = 2 * WINDMILL.thickness;
    context.lineCap = 'round';
    context.beginPath();
    traceArm(brush, way, -WINDMILL.arm, WINDMILL.arm, x + shadow.x * 0.35, y + shadow.y * 0.35, 0);
    brush.stroke(SHADOW, width);
    context.beginPath();
    traceArm(brush, way, -WINDMILL.arm, WINDMILL.arm, x, y, 0.25);
    brush.stroke(PALETTE.ink, width + 2 * INK_WIDTH);
    brush.stroke('#ff4070', width);
    context.lineCap = 'butt';
    context.beginPath();
    for (let stripe = 0.14 - WINDMILL.arm; stripe < WINDMILL.arm - 0.3; stripe += 0.59)
      traceArm(brush, way, stripe, stripe + 0.26, x, y, 0.25);
    brush.stroke('white', width);
    brush.stamp(HUB, windmill.x, windmill.y, 0.3);
  }
}

export function paintWalls(frame: Frame, heights: BlockHeights): void {
  const { brush, scenery } = frame;
  raiseBlocks(frame, heights);
  paintShadows(frame, heights);
  brush.sides(scenery.walls, 0, WALL_HEIGHT, scenery.theme.wallSide);
  for (const block of BLOCKS)
    if (scenery.blocks[block].length > 0) paintBlock(frame, block, heights[block] ?? 0);
  paintCrates(frame);
  paintMachines(frame);
  brush.top(scenery.walls, WALL_HEIGHT, scenery.theme.wallTop);
  brush.layers(scenery.wallPattern, WALL_HEIGHT);
}
