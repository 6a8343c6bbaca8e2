// What lies under each world's board, seen round its edges and down its drops.
import {
  type Drawing,
  flat,
  inked,
  line,
  noodle,
  oval,
  type Shape,
  slab,
} from '../../../kit/view/drawing.ts';
import type { Point, World } from '../../things.ts';
import { star } from './things.ts';

interface BackdropArt {
  colour: string;
  /** Repeated all over. */
  texture: Drawing;
  /** Scattered about. */
  props: readonly Drawing[];
  /** How fast it flows past, in units a second. */
  drift: Point;
}

export const TEXTURE_UNITS = 80;

const texture = (...shapes: Shape[]): Drawing => ({ box: [0, 0, TEXTURE_UNITS, TEXTURE_UNITS], shapes });
const prop = (...shapes: Shape[]): Drawing => ({ box: [-45, -45, 90, 90], shapes });
const button = (colour: string): Drawing =>
  prop(
    inked(oval(0, 0, 14), colour),
    line(oval(0, 0, 10), 'rgb(0 0 0 / 0.2)', 1.5),
    flat(oval(-4, 0, 2) + oval(4, 0, 2), '#160d2e'),
  );
const planet = (radius: number, colour: string, ...more: Shape[]): Drawing =>
  prop(inked(oval(0, 0, radius), colour), ...more);

export const BACKDROPS: Record<World, BackdropArt> = {
  workshop: {
    colour: '#17806f',
    drift: { x: 0, y: 0 },
    texture: texture(
      line('M0 20H80M0 60H80M20 0V80M60 0V80', '#2a9a86', 1.2),
      line('M0 40H80M40 0V80', '#45b39d', 1.8),
    ),
    props: [
      prop(
        inked('M-36 -5H24L38 0L24 5H-36Z', '#ffe2a8'),
        inked('M-28 -5H24V5H-28Z', '#ffc933'),
        inked('M-36 -5h8v10h-8Z', '#ff8fa8'),
      ),
      button('#ff6b6b'),
      prop(
        inked(slab(-38, -9, 76, 18, 2), '#fff4dc'),
        line('M-30 -9v9M-20 -9v5M-10 -9v9M0 -9v5M10 -9v9M20 -9v5M30 -9v9', '#160d2e', 1.5),
      ),
      prop(
        inked(slab(-14, -14, 28, 28, 6), 'white'),
        flat(oval(-6, -6, 2.6) + oval(0, 0, 2.6) + oval(6, 6, 2.6), '#160d2e'),
      ),
      prop(inked(slab(-24, -12, 48, 24, 3), '#4cc3ff'), inked(oval(-12, 0, 6) + oval(12, 0, 6), '#8fdaff')),
      button('#c79bff'),
    ],
  },
  beach: {
    colour: '#1672c4',
    drift: { x: 9, y: 0 },
    texture: texture(line('M6 20q7 7 14 0q7 7 14 0M46 60q7 7 14 0q7 7 14 0', '#4aa3e8', 2.5)),
    props: [
      prop(
        flat(oval(0, 6, 30, 22), '#4aa3e8'),
        inked(oval(-15, 3, 5, 11) + oval(15, 3, 5, 11), '#261850'),
        inked(oval(0, 0, 15, 19), '#261850'),
        flat(oval(0, 6, 10.5, 11) + oval(-5, -7, 5.5) + oval(5, -7, 5.5), 'white'),
        flat(oval(-4.5, -8, 1.8) + oval(4.5, -8, 1.8), '#160d2e'),
        flat('M-4 -4H4L0 2Z', '#ff9a2e'),
      ),
      prop(flat('M-16 0Q0 -14 14 0L23 -8V8L14 0Q0 14 -16 0Z', '#ffb13d'), flat(oval(-8, -1, 1.8), '#160d2e')),
      prop(
        line(oval(0, 0, 14), '#160d2e', 12),
        line(oval(0, 0, 14), 'white', 8),
        line('M-3 -14h6M-3 14h6M14 -3v6M-14 -3v6', '#ff6b6b', 8),
      ),
      prop(line(oval(0, 0, 7) + oval(12, -13, 4) + oval(-6, -18, 2.5), '#bfe4ff', 2)),
    ],
  },
  candy: {
    colour: '#7a35a8',
    drift: { x: -5, y: 5 },
    texture: texture(flat('M0 0H20L0 20ZM60 0H80V20L20 80H0V60ZM80 60V80H60Z', '#8a45b8')),
    props: [
      prop(
        ...noodle('M0 0V38', 'white', 3),
        inked(oval(0, -10, 19), '#ff74b4'),
        line('M0 -10a3 3 0 0 1 6 0a7 7 0 0 1 -14 0a11 11 0 0 1 22 0', 'white', 3),
      ),
      prop(
        inked('M0 0L-27 -11V11ZM0 0L27 -11V11Z', '#ffe14d'),
        inked(oval(0, 0, 15, 12), '#ffb13d'),
        line('M-5 -9L-8 7M5 -8L2 10', 'white', 2.5),
      ),
      prop(
        inked(oval(0, 0, 21), '#d99a55'),
        flat(oval(0, -1, 17), '#5ee6ff'),
        inked(oval(0, 0, 6), '#7a35a8'),
        line('M-11 -6l3 -3M7 -11l3 2M10 6l-2 3M-9 8l3 1', 'white', 2.4),
      ),
      prop(
        ...noodle('M8 28V-12a10 10 0 0 0 -20 0', 'white', 7),
        line('M5 20l6 -3M5 7l6 -3M5 -6l6 -3M1 -19l3 -5M-9 -15l-4 -4', '#ff4070', 3.5),
      ),
    ],
  },
  castle: {
    colour: '#d8401c',
    drift: { x: 4, y: -5 },
    texture: texture(
      flat(oval(22, 20, 19, 11) + oval(60, 58, 17, 12), '#ee6420'),
      flat(oval(24, 20, 9, 4) + oval(58, 59, 7, 4), '#ff9a2e'),
    ),
    props: [
      prop(flat(oval(0, 0, 17), '#ff9a2e'), flat(oval(0, 0, 11), '#ffe14d'), flat(oval(-3, -4, 3), 'white')),
      prop(
        line('M-22 8L-14 -13L8 -17L23 0L12 15Z', '#ffc933', 9),
        inked('M-22 8L-14 -13L8 -17L23 0L12 15Z', '#4a2530'),
      ),
      prop(line(oval(0, 0, 20) + oval(0, 0, 10), '#ffc933', 2.5)),
      prop(
        inked('M-13 -10L-20 -27L-5 -17ZM13 -10L20 -27L5 -17Z', '#fff4dc'),
        inked(oval(0, -4, 17, 15), '#45c070'),
        inked(oval(0, 10, 13, 10), '#7de39c'),
        inked(oval(-7, -7, 4.5) + oval(7, -7, 4.5), '#ffe14d'),
        flat(oval(-7, -7, 1.3, 3) + oval(7, -7, 1.3, 3) + oval(-4, 10, 1.8) + oval(4, 10, 1.8), '#160d2e'),
      ),
    ],
  },
  space: {
    colour: '#120a33',
    drift: { x: -14, y: 3 },
    texture: texture(
      flat(
        oval(12, 14, 1.2) + oval(55, 31, 0.8) + oval(31, 66, 1) + oval(70, 72, 0.7) + oval(36, 8, 0.6),
        '#b9a9ee',
      ),
    ),
    props: [
      planet(18, '#ffb13d', ...noodle('M-18 -4Q-46 8 -22 11T30 -2Q34 -8 17 -8', '#ffe2a8', 2.5)),
      prop(flat(star(11, 2.6, 4), 'white')),
      planet(13, '#b9a9ee', flat(oval(-4, -3, 3.5) + oval(5, 5, 2.5), '#8a7eb0')),
      prop(
        inked('M-5 18L0 32L5 18Z', '#ffc933'),
        inked('M0 -2L-16 20H16Z', '#ff6b6b'),
        inked('M0 -26Q14 -8 8 18H-8Q-14 -8 0 -26Z', 'white'),
        inked(oval(0, -4, 4.5), '#4cc3ff'),
      ),
      prop(flat(star(7, 1.8, 4), '#ffe14d')),
    ],
  },
};
