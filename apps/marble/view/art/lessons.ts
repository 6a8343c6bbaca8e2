// The picture beside each line of advice, for a player who cannot read it yet.
import { type Drawing, inked, line, type Shape, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import type { Lesson } from '../../levels/lessons.ts';
import { CRAB } from './creatures.ts';
import { GROUNDS, THEMES } from './themes.ts';
import * as ART from './things.ts';

const sample = (colour: string, ...marks: readonly Shape[]): Drawing =>
  ART.within(24, inked(slab(-20, -20, 40, 40, 7), colour), ...marks);
const ARROWS = 'M-11 -9L-3 0L-11 9M3 -9L11 0L3 9';

export const LESSON_PICTURES: Partial<Record<Lesson, Drawing>> = {
  goal: ART.GOAL,
  hole: ART.HOLES.workshop,
  crate: sample(ART.CRATE.top, ...ART.MARKS.crate.shapes),
  bigGem: ART.BIG_GEM,
  flag: ART.within(
    24,
    ...ART.FLAG_BASE.shapes,
    line('M-7 14V-16', 'white', 3),
    inked('M-6 -17L16 -8L-6 1Z', PALETTE.coral),
  ),
  clock: ART.CLOCK,
  sand: sample(GROUNDS.sand, line('M-10 -9h2M7 -4h2M-5 7h2M9 11h2', '#d6972b', 3)),
  crab: CRAB,
  ice: sample(GROUNDS.ice, line('M-10 6L5 -9M2 8L10 0', 'white', 3)),
  slope: sample(THEMES.beach.slope[2] ?? 'white', line(ARROWS, PALETTE.dusk, 4)),
  crack: sample(THEMES.beach.cracks.whole, line('M-12 -8L-2 0L2 12M-2 0L11 -6', THEMES.beach.cracks.line)),
  bumper: ART.BUMPER,
  belt: sample(GROUNDS.belt, line(ARROWS, PALETTE.sun, 4)),
  boost: ART.BOOST,
  spring: ART.SPRING,
  windmill: ART.within(
    26,
    line('M-19 12L19 -12', 'white', 9),
    line('M-16 10h0M16 -10h0', '#ff4070', 9),
    ...ART.HUB.shapes,
  ),
  key: ART.KEY,
  timer: ART.TIMER,
  switch: ART.SWITCH.red,
  mover: sample(ART.MOVER.top, ...ART.MARKS.mover.shapes),
  trapdoor: sample(PALETTE.sun, line('M0 -20V20')),
  magnet: ART.MAGNET,
  portal: ART.PORTALS.P,
  twin: ART.POINTER.twin,
  blackHole: ART.within(34, ...ART.BLACK_HOLE.shapes.slice(-2)),
  repeller: ART.REPELLER,
};
