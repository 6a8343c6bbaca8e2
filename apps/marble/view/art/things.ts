// The things that stand on a board, each drawn round its cell's middle. A cell is 40 units across.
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
import { PALETTE } from '../../../kit/view/palette.ts';
import { WORLDS, type World } from '../../things.ts';
import { THEMES } from './themes.ts';

const { ink, cream, sun, coral, sky, mint, lilac } = PALETTE;
export const SHADOW = 'rgb(22 13 46 / 0.28)';
export const RED = { top: '#ff5d5d', side: '#a82444' };
export const BLUE = { top: '#3fa2ff', side: '#1f4fa8' };

export const CRATE = { top: '#ffd57a', side: '#8a5218' };
export const MOVER = { top: '#ff9a45', side: '#a8521f' };
export const BALL_COLOURS = ['#f5203c', '#1479ff'] as const;

export const within = (half: number, ...shapes: Shape[]): Drawing => ({
  box: [-half, -half, 2 * half, 2 * half],
  shapes,
});
const polar = (radius: number, turns: number): string =>
  `${(radius * Math.sin(turns * 2 * Math.PI)).toFixed(2)} ${(-radius * Math.cos(turns * 2 * Math.PI)).toFixed(2)}`;
const times = (count: number, part: (turns: number, index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index / count, index)).join('');

export const star = (outer: number, inner: number, points = 5): string =>
  `${times(2 * points, (turns, index) => `${index ? 'L' : 'M'}${polar(index % 2 ? inner : outer, turns)}`)}Z`;

/** Every other slice of a ring. */
const slices = (inner: number, outer: number, count: number, offset = 0): string =>
  times(count, (turns) => {
    const [from, to] = [turns + offset / count, turns + (offset + 0.5) / count];
    return `M${polar(inner, from)}L${polar(outer, from)}A${outer} ${outer} 0 0 1 ${polar(outer, to)}L${polar(inner, to)}Z`;
  });

const swirl = (radius: number, arms: number): string =>
  times(
    arms,
    (turns) => `M${polar(radius / 5, turns)}Q${polar(radius, turns + 0.05)} ${polar(radius, turns + 0.27)}`,
  );

export const HOLES = Object.fromEntries(
  WORLDS.map((world) => [
    world,
    within(
      23,
      flat(oval(0, 0, 22), THEMES[world].rim),
      inked(oval(0, 0, 17.5), THEMES[world].pit),
      flat(oval(0, 3.2, 15.6, 14.2), ink),
    ),
  ]),
) as Record<World, Drawing>;

export const GOAL = within(
  29,
  inked(oval(0, 0, 26), 'white'),
  flat(slices(18, 25, 8), '#17a56b'),
  inked(oval(0, 0, 18), '#e08a12'),
  flat(oval(0, 2, 15.4, 14.6), sun),
  flat(star(12, 5.4), 'white'),
);

const pennant = (colour: string, ...marks: Shape[]): Drawing => ({
  box: [-5, -38, 32, 43],
  shapes: [
    ...noodle('M0 0V-33', cream, 2),
    inked('M1 -33Q8 -36 12 -32T24 -31L20 -25L24 -18Q16 -16 12 -19T1 -19Z', colour),
    ...marks,
  ],
});
export const GOAL_FLAG = pennant('white', flat('M2 -32.5h6v6.5h-6ZM8 -26h6v7h-6ZM14 -30.5h6v5h-6Z', ink));
export const FLAG = { waiting: pennant(coral), touched: pennant(mint, line('M6 -26l3.5 3.5l6 -6', 'white')) };
export const FLAG_BASE = within(
  18,
  flat(oval(0, 0, 16), 'rgb(69 224 160 / 0.35)'),
  line(oval(0, 0, 16), '#17a56b'),
);

function gem(size: number, light: string, middle: string, dark: string): Drawing {
  const points = (...pairs: number[]): string => `M${pairs.map((value) => value * size).join(' ')}Z`;
  const body = points(-6, -9, 6, -9, 11, -2, 0, 11, -11, -2);
  return within(
    13 * size + 2,
    flat(body, middle),
    flat(points(4, -2, 11, -2, 0, 11), dark),
    flat(points(-6, -9, 0, -9, -4, -2, -11, -2) + points(0, -9, 4, -2, -4, -2), light),
    flat(points(-5, -7.5, -2.5, -7.5, -5.5, -3.5, -8, -3.5), 'white'),
    line(body),
  );
}
export const GEM = gem(1.15, '#b8ffe0', '#22dd99', '#0fa070');
export const BIG_GEM = gem(1.6, '#ffd0ff', '#f060f0', '#a92fc9');
export const GLINT = within(8, flat(star(7, 1.6, 4), 'white'));
export const SMALL_SHADOW = within(11, flat(oval(0, 0, 9, 5), SHADOW));

export const KEY = within(
  22,
  ...noodle('M-3 0H16M15 0V7M8 0V6', sun, 4),
  inked(oval(-9, 0, 9), sun),
  inked(oval(-9, 0, 3), '#b9770e'),
  line('M-14.5 -3Q-13 -6 -10 -6', 'white', 1.6),
);

export const BUMPER = within(
  27,
  flat(oval(1.5, 7, 18), SHADOW),
  inked(oval(0, 4, 19), '#5a25b0'),
  inked(oval(0, -1, 19, 18), '#a566ff'),
  flat(
    oval(-7, -11, 6, 3.2) + oval(12, -8, 1.3) + oval(5, -14, 1.3) + oval(-14, 4, 1.3) + oval(14, 5, 1.3),
    '#ead6ff',
  ),
  flat(oval(-6, -1, 2.4, 3.2) + oval(6, -1, 2.4, 3.2), ink),
  line('M-5 6Q0 11 5 6'),
);

export const CLOCK = within(
  21,
  inked(oval(-10, -12, 5.5) + oval(10, -12, 5.5), sun),
  inked(oval(0, 0, 15), sky),
  flat(oval(0, 0, 10.5), 'white'),
  line('M0 -7V0L5 3'),
);

export const BOOST = within(
  21,
  inked(slab(-17, -17, 34, 34, 9), '#7b3fe4'),
  inked('M4 -14L-10 3H-2L-5 14L10 -4H2Z', '#ffe14d'),
);

export const SPRING = within(
  22,
  inked(oval(0, 3, 16, 15), '#1f4fa8'),
  ...noodle('M-9 6Q0 13 9 6', '#dfe6ff', 2),
  inked(oval(0, -3, 16, 13), sky),
  line(oval(0, -3, 10, 7.5), 'white', 2.6),
  flat(oval(0, -3, 4, 3), coral),
);

export const HUB = within(14, inked(oval(0, 0, 11), sun), line(swirl(8, 3), coral, 2.2));

/** Buttons are square, so that nobody takes one for a marble. */
const button = (face: string, side: string, ...marks: Shape[]): Drawing =>
  within(
    22,
    inked(slab(-19, -18, 38, 38, 6), '#5b5178'),
    inked(slab(-14, -12, 28, 27, 5), side),
    inked(slab(-14, -15, 28, 25, 5), face),
    ...marks,
  );
const SWAP = line('M-7 -5.5H6M3 -9L6.5 -5.5L3 -2M7 2H-6M-3 -1.5L-6.5 2L-3 5.5', 'white', 2.4);
/** A switch shows the colour of the blocks that it will lower. */
export const SWITCH = { red: button(RED.top, RED.side, SWAP), blue: button(BLUE.top, BLUE.side, SWAP) };
export const TIMER = button(mint, '#12855a', inked(oval(0, -2, 8), 'white'), line('M0 -7V-2L3.5 0', ink, 2));

function post(colour: string, side: string, ...marks: Shape[]): Drawing {
  return within(
    24,
    flat(oval(1.5, 5, 18), SHADOW),
    inked(oval(0, 2, 17), side),
    inked(oval(0, -2, 17), colour),
    ...marks,
  );
}
export const MAGNET = within(
  27,
  flat(oval(1.5, 8, 19, 14), SHADOW),
  inked('M-18 -15H-6V1a6 6 0 0 0 12 0V-15H18V1a18 18 0 0 1 -36 0Z', '#ff4040'),
  flat('M0 11A12 12 0 0 0 16.8 3A17 17 0 0 1 -16.8 3A12 12 0 0 0 0 11Z', '#c41f3e'),
  inked(slab(-18, -20, 12, 10, 1.5) + slab(6, -20, 12, 10, 1.5), 'white'),
  line('M-13.5 -5V1', '#ffc2c2', 2.4),
);
export const REPELLER = post(
  sun,
  '#b9770e',
  flat('M0 -16l5 7h-10ZM0 12l5 -7h-10ZM-14 -2l7 5v-10ZM14 -2l-7 5v-10Z', ink),
  inked(oval(0, -2, 3), 'white'),
);

const portal = (colour: string, deep: string): Drawing =>
  within(
    24,
    inked(oval(0, 0, 21), colour),
    flat(oval(0, 0, 16), deep),
    line(swirl(16, 4), colour, 3),
    flat(oval(0, 0, 4.5), 'white'),
  );
export const PORTALS: Record<string, Drawing> = {
  P: portal('#ffb13d', '#c2410c'),
  Q: portal('#7dffb8', '#0d8a66'),
};

export const BLACK_HOLE = within(
  50,
  flat(oval(0, 0, 40), 'rgb(22 13 46 / 0.25)'),
  flat(oval(0, 0, 28), 'rgb(22 13 46 / 0.4)'),
  line(swirl(46, 5), 'rgb(199 155 255 / 0.6)', 2.5),
  line(swirl(30, 3), '#ff74b4', 3.5),
  { path: oval(0, 0, 16), fill: 'black', stroke: lilac, strokeWidth: 2 },
);

/** An arrow that points to the right, and the badges that ride on it. */
export const POINTER = {
  arrow: within(36, inked('M10 -15L32 0L10 15Z', sun)),
  goal: within(
    20,
    inked(oval(0, 0, 17), mint),
    inked('M-7 -10H11V3H-7Z', 'white'),
    flat('M-7 -10h6v6.5h-6ZM-1 -3.5h6v6.5h-6ZM5 -10h6v6.5h-6Z', ink),
    line('M-7 -10V12', ink, 3),
  ),
  twin: within(20, inked(oval(0, 0, 17), BALL_COLOURS[1]), flat(star(10, 4.5), cream)),
};

/** What is painted on top of each kind of block. */
export const MARKS = {
  crate: within(
    18,
    line('M-12 -12L12 12M12 -12L-12 12', '#b5762c', 5),
    line(slab(-13, -13, 26, 26, 1), '#8a5218', 3),
  ),
  door: within(14, flat(`${oval(0, -4, 5.5)}M-2.5 -2H2.5L4.5 10H-4.5Z`, ink)),
  gate: within(18, line('M-9 -12V12M0 -12V12M9 -12V12M-13 -5H13M-13 5H13', '#0d6b48', 3)),
  redBlock: within(12, flat(oval(0, 0, 8), '#ffc2c2')),
  blueBlock: within(12, flat(star(10, 7.07, 4), '#c7e6ff')),
  mover: within(
    18,
    inked(oval(-7, -3, 5) + oval(7, -3, 5), 'white'),
    flat(oval(-6, -2, 2.3) + oval(6, -2, 2.3), ink),
    line('M-13 -11L-2 -6.5M13 -11L2 -6.5', ink, 3.2),
    inked(slab(-9, 6, 18, 6.5, 2), 'white'),
    line('M-3 6V12M3 6V12', ink, 1.4),
  ),
};
