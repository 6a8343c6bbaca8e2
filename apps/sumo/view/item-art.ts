import { type Drawing, flat, inked, line, noodle, oval, type Shape, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { ItemKind } from '../world.ts';
import { around, GLOSS, GOLD, HEART, LEAF, ORANGE, pointAt, RED, spokes, star } from './shapes.ts';

const { ink, cream, sun, coral, sky, haze } = PALETTE;
const EMPTY = '#55448f';

/** Drawn round the origin, to the same scale as a marble of radius 20. */
export const small = (...shapes: Shape[]): Drawing => ({ box: [-24, -26, 48, 52], shapes });

const FLAKE =
  spokes(6, 0, 14) +
  around(6, (turns) => `M${pointAt(turns - 0.055, 13)}L${pointAt(turns, 8)}L${pointAt(turns + 0.055, 13)}`);

export const ITEM_ART: Readonly<Record<ItemKind, Drawing>> = {
  rice: small(
    inked('M-5-12Q0-18 5-12L14 4Q17 13 7 13H-7Q-17 13-14 4Z', 'white'),
    inked(slab(-5.5, 2, 11, 11, 1), '#1d5c48'),
    flat(oval(0, -6, 2.4), RED),
  ),
  chilli: small(
    inked('M3-10C16-12 17 12-14 14-2 6-4-6 3-10Z', RED),
    line('M4-3Q4 3 0 7', GLOSS, 2),
    inked('M0-9Q6-15 13-7L8-7 6-5 4-8Z', LEAF),
    line('M7-12Q8-17 12-17'),
  ),
  balloon: small(
    line('M0 9Q-4 14 0 17T0 24', ink, 1.6),
    inked('M-3 11 0 7 3 11ZM0 7C-17 0-13-19 0-19S17 0 0 7Z', coral),
    line('M-6-8Q-6-13-2-14', GLOSS),
  ),
  gong: small(
    ...noodle('M-14 14V-14M14 14V-14M-17-14H17', RED, 2.4),
    inked(oval(0, 1, 10.5), sun),
    line(oval(0, 1, 5), GOLD, 2),
  ),
  snowflake: small(...noodle(FLAKE, '#c9f3ff', 2.4)),
  bomb: small(
    line('M6-10Q9-18 14-16', cream, 2.4),
    inked('M1-13 9-9 6-3-2-7Z', haze),
    inked(oval(0, 3, 12.5), '#3a3160'),
    line('M-8 1Q-7-4-3-5', GLOSS),
    { ...inked(star(6, 6.5, 3, 15, -17), sun), stroke: ORANGE, strokeWidth: 1.2 },
  ),
  banana: small(
    inked('M-3-10H3Q5 4 18 6 12 14 4 7 4 14 0 16-4 14-4 7-12 14-18 6-5 4-3-10Z', '#ffe14d'),
    inked(slab(-2.5, -14, 5, 5, 1), '#8a5a2b'),
    line('M-3 6-1-1M3 6 1-1', GOLD, 1.4),
  ),
  whirlwind: small(
    inked(oval(2, 15, 5, 3), haze),
    inked(oval(-2, 8, 9, 4.5), '#e9e4ff'),
    inked(oval(2, -1, 14, 6), haze),
    inked(oval(-1, -12, 20, 8), '#e9e4ff'),
    line('M-11-12Q-1-6 10-12 2-17-3-13', ink, 1.6),
  ),
};

/** Behind everything that is good to pick up. */
export const HALO = small(flat(star(10, 24, 17), 'rgb(255 250 200 / 85%)'));
export const ICE_BLOCK = small(
  inked(slab(-22, -23, 44, 45, 6), 'rgb(170 232 255 / 60%)'),
  line('M-15-6-5-17M-15 3 4-17', 'white'),
);
export const SPARK = small(inked(star(5, 11, 5), sun));
export const POW = small(inked(star(8, 22, 11), sun), flat(star(8, 13, 6), 'white'));
export const WARNING = small(inked(star(9, 17, 12), RED), line('M0-7V1M0 7V7.1', 'white', 4));
export const FLAME = small(flat('M0 22C-24 20-22-4-14-14L-8-7 0-26 8-8 15-16C22-4 24 20 0 22Z', ORANGE));
export const SNORE = small(...noodle('M-8 0H0L-8 9H0M5-13H15L5-2H15', 'white', 1.8));
export const CROWN = small(inked('M-13 8-17-10-7-2 0-13 7-2 17-10 13 8Z', sun), flat(oval(0, 2, 2.6), sky));
export const FULL_HEART = small(flat(HEART, '#ff5470'));
export const LOST_HEART = small(flat(HEART, EMPTY));
export const NO_SPARK = small(flat(star(5, 10, 4.5), EMPTY));
export const TICK = small(...noodle('M-11 0-3 9 12-10', LEAF, 5));

const bumper = (top: string): Drawing =>
  small(
    inked('M-20-8V4A20 14 0 0 0 20 4V-8Z', haze),
    line('M-12 2V13M0 6V17M12 2V13', 'white', 3),
    inked(oval(0, -8, 20, 14), top),
    flat(oval(0, -8, 13, 9), cream),
    flat(star(5, 8, 3.6, 0, -8), top),
  );
export const BUMPER = bumper(RED);
export const LIT_BUMPER = bumper(sun);
