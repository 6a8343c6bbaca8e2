// The board itself, and everything that lies flat on it.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { clamp, wrap } from '../../kit/maths.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { BELT_SPEED, MAGNET_RANGE } from '../forces.ts';
import { beside } from '../level.ts';
import { CRACK, crackAge, isRattling, openingOf } from '../machines.ts';
import * as ART from './art/things.ts';
import type { Frame } from './frame.ts';
import { tile } from './outline.ts';

const SLAB_DEPTH = 0.75;
const ICE_TILE = tile({ x: 0, y: 0 }, 0.47, 0.13);
const FINE_CRACKS = [
  [-0.3, -0.2, -0.05, 0, 0.05, 0.3],
  [-0.05, 0, 0.28, -0.16],
];
/** Filled in for each shape that changes size, so that a frame makes no garbage. */
const iceTile = [...ICE_TILE];
const flap = [0.5, -0.5, 0.5, -0.5, 0.5, 0.5, 0.5, 0.5];
const arrow = new Array<number>(6).fill(0.5);
const slat = new Array<number>(4).fill(0.5);
const cast = { x: 0, y: 0 };
const BOTH = [false, true];

function paintCracks({ brush, scenery, board }: Frame): void {
  const cells = scenery.cellsOf('crack');
  if (cells.length === 0) return;
  const colours = scenery.theme.cracks;
  for (const isCracking of BOTH) {
    brush.context.beginPath();
    for (const cell of cells) {
      const age = crackAge(cell, board);
      if (age >= 0 !== isCracking) continue;
      const size =
        age < 0 ? 1 : clamp(Math.max(CRACK.holdsTicks + 8 - age, age - CRACK.backTicks + 8) / 8, 0, 1);
      const shiver = age >= 0 && age < CRACK.holdsTicks ? 0.035 * Math.sin(age * 1.9) : 0;
      for (let index = 0; index < ICE_TILE.length; index++)
        iceTile[index] = (ICE_TILE[index] as number) * size;
      if (size > 0) brush.trace(iceTile, size - 1, true, cell.x + shiver, cell.y);
    }
    brush.fill(isCracking ? colours.cracking : colours.whole);
    brush.stroke(colours.line, 0.045);
  }
  brush.context.beginPath();
  for (const cell of cells) {
    if (crackAge(cell, board) < CRACK.holdsTicks)
      for (const crack of FINE_CRACKS) brush.trace(crack, 0, false, cell.x, cell.y);
  }
  brush.stroke(colours.line, 0.035);
}

/** Each trapdoor is two flaps, which shrink towards their hinges as they swing down. */
function paintTrapdoors({ brush, scenery, board, tick }: Frame): void {
  const cells = scenery.cellsOf('trapdoor');
  if (cells.length === 0) return;
  for (const rattles of BOTH) {
    brush.context.beginPath();
    for (const cell of cells) {
      if (isRattling(cell, board.tick) !== rattles) continue;
      const reach = 0.42 * openingOf(cell, tick);
      const shiver = rattles ? 0.03 * Math.sin(tick * 1.7) : 0;
      for (let side = -1; side <= 1; side += 2) {
        flap[0] = flap[6] = side * 0.5;
        flap[2] = flap[4] = side * reach;
        brush.trace(flap, 0, true, cell.x, cell.y + side * shiver);
      }
    }
    brush.fill(rattles ? '#ffc933' : '#b5762c');
    brush.stroke();
  }
}

/** Arrows drift down slopes and ride along belts. They shrink away at each end. */
function paintArrows(
  { brush, scenery, level }: Frame,
  thing: 'slope' | 'belt',
  travelled: number,
  colour: string,
): void {
  const cells = scenery.cellsOf(thing);
  if (cells.length === 0) return;
  const along = wrap(travelled, 1) - 0.5;
  brush.context.beginPath();
  for (const cell of cells) {
    const way = cell.heading;
    if (!way) continue;
    const isAtEnd = beside(level, cell, way, along < 0 ? -1 : 1).heading !== way;
    const size = isAtEnd ? clamp((0.42 - Math.abs(along)) * 5, 0, 1) : 1;
    if (size === 0) continue;
    for (let point = 0; point < 3; point++) {
      const forwards = along + size * (point === 1 ? 0.12 : -0.12);
      const sideways = size * (point - 1) * 0.26;
      arrow[2 * point] = way.x * forwards + way.y * sideways;
      arrow[2 * point + 1] = way.y * forwards + way.x * sideways;
    }
    brush.trace(arrow, 0, false, cell.x, cell.y);
  }
  brush.stroke(colour, 0.12);
}

/** The joints of a belt travel between its arrows. */
function paintSlats({ brush, scenery }: Frame, travelled: number): void {
  const cells = scenery.cellsOf('belt');
  if (cells.length === 0) return;
  const along = wrap(travelled + 0.5, 1) - 0.5;
  brush.context.beginPath();
  for (const { x, y, heading } of cells) {
    if (!heading) continue;
    slat[0] = heading.x * along - heading.y * 0.44;
    slat[1] = heading.y * along - heading.x * 0.44;
    slat[2] = heading.x * along + heading.y * 0.44;
    slat[3] = heading.y * along + heading.x * 0.44;
    brush.trace(slat, 0, false, x, y);
  }
  brush.stroke('#4f2b1f', 0.08);
}

/** Rings close in on a magnet, and spread out from a repeller. */
function paintFields({ brush, scenery, seconds }: Frame, thing: 'magnet' | 'repeller', colour: string): void {
  for (const { x, y } of scenery.cellsOf(thing)) {
    for (let ring = 0; ring < 2; ring++) {
      const part = wrap((thing === 'magnet' ? -seconds : seconds) * 0.7 + ring / 2, 1);
      brush.context.globalAlpha = Math.min(1, 1.6 * (1 - part));
      brush.circle(x, y, 0, 0.4 + part * (MAGNET_RANGE - 1));
      brush.stroke(colour, 0.09);
    }
  }
  brush.context.globalAlpha = 1;
}

function paintPads({ brush, scenery, board, level, seconds, jolts }: Frame): void {
  const { cellsOf } = scenery;
  for (const { x, y } of cellsOf('hole')) brush.stamp(ART.HOLES[level.world], x, y);
  for (const { x, y } of cellsOf('blackHole')) brush.pose(ART.BLACK_HOLE, x, y, 0, -seconds * 2, 1);
  for (const { x, y } of cellsOf('flag')) brush.stamp(ART.FLAG_BASE, x, y);
  for (const { x, y } of cellsOf('boost')) brush.stamp(ART.BOOST, x, y);
  for (const { x, y } of cellsOf('switch'))
    brush.stamp(board.isSwitched ? ART.SWITCH.blue : ART.SWITCH.red, x, y);
  for (const { x, y } of cellsOf('timer')) brush.stamp(ART.TIMER, x, y);
  for (const { x, y, character } of cellsOf('portal')) {
    const portal = ART.PORTALS[character];
    if (portal) brush.pose(portal, x, y, 0, seconds * 3, 1);
  }
  for (const { x, y, index } of cellsOf('spring')) {
    const jolt = jolts.get(index);
    if (jolt) brush.pose(ART.SPRING, x, y, 0.6 * jolt, 0, 1, 1 + 0.4 * jolt);
    else brush.stamp(ART.SPRING, x, y);
  }
  for (const { x, y } of cellsOf('goal')) {
    const part = wrap(seconds * 0.9, 1);
    brush.circle(x, y, 0, 0.55 + 0.45 * part);
    brush.stroke(PALETTE.mint, 0.2 * (1 - part));
    brush.stamp(ART.GOAL, x, y);
  }
}

export function paintFloor(frame: Frame): void {
  const { brush, scenery, shadow } = frame;
  cast.x = 0.9 * shadow.x;
  cast.y = 0.9 * shadow.y;
  brush.context.beginPath();
  brush.traceShadow(scenery.slab, -SLAB_DEPTH, cast);
  brush.fill(ART.SHADOW);
  brush.sides(scenery.slab, -SLAB_DEPTH, 0, scenery.theme.edge);
  paintCracks(frame);
  paintTrapdoors(frame);
  brush.top(scenery.slab, 0, scenery.theme.floor);
  brush.layers(scenery.floor, 0);
  paintArrows(frame, 'slope', 0.5 + frame.seconds * 0.8, 'rgb(61 42 122 / 0.55)');
  const travelled = 0.5 + (frame.tick * BELT_SPEED) / TICKS_PER_SECOND;
  paintSlats(frame, travelled);
  paintArrows(frame, 'belt', travelled, PALETTE.sun);
  paintFields(frame, 'magnet', '#ff9fb0');
  paintFields(frame, 'repeller', PALETTE.sun);
  paintPads(frame);
}
