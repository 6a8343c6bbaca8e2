// Lengths count 100 to a cell, from the top left cell's corner.
import type { Player } from '../../../firmware-protocol/action.ts';
import { type Drawing, flat, line, oval, type Shape, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { CELLS, columnOf, HEIGHT, rowOf } from '../board.ts';

export const xOf = (column: number): number => column * 100 - 50;
export const yOf = (row: number): number => (HEIGHT - row) * 100 + 50;

const CELL_BOX: Drawing['box'] = [-50, -50, 100, 100];
export const RACK_BOX = [-20, -54, 740, 680] as const;
const STAR = 'M0-18.5 5.3-5.8 19-4.7 8.6 4.3 11.8 17.7 0 10.5-11.8 17.7-8.6 4.3-19-4.7-5.3-5.8z';
const HOLES = Array.from({ length: CELLS }, (_, cell) => oval(xOf(columnOf(cell)), yOf(rowOf(cell)), 40));

const edged = (path: string, fill: string, stroke: string = PALETTE.ink): Shape => ({
  path,
  fill,
  stroke,
  strokeWidth: 6,
});
const inCell = (...shapes: Shape[]): Drawing => ({ box: CELL_BOX, shapes });

/** Yellow has a dark ring and red has a light star, so that colour-blind players can tell them apart. */
export const DISCS: Record<Player, Drawing> = {
  1: inCell(edged(oval(0, 0, 44), PALETTE.sun), line(oval(0, 0, 20), PALETTE.ink, 7)),
  2: inCell(edged(oval(0, 0, 44), '#f0434f'), edged(STAR, PALETTE.cream, PALETTE.cream)),
};

/** The back of the rack, which is also its shadow. */
export const BACK: Drawing = { box: RACK_BOX, shapes: [flat(slab(-18, -30, 736, 656, 30), PALETTE.ink)] };

export const FACE: Drawing = {
  box: RACK_BOX,
  shapes: [edged(slab(-16, -50, 732, 662, 26) + HOLES.join(''), PALETTE.sky)],
};

/** Where the disc in hand would land. */
export const TARGET = inCell(flat(oval(0, 0, 10), PALETTE.haze));
export const LAST_MOVE = inCell(line(oval(0, 0, 42), PALETTE.cream, 7));
