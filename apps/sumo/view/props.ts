// The things that stand round each arena.
import { type Drawing, flat, inked, line, noodle, oval, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { small } from './item-art.ts';
import { dots, gear, GOLD, LEAF, RED, SHADE, star } from './shapes.ts';

const { ink, cream, sun, coral, night, dusk, haze } = PALETTE;

export const lantern = (colour: string): Drawing =>
  small(
    flat(oval(0, 0, 24), 'rgb(255 201 51 / 16%)'),
    inked(slab(-7, -19, 14, 38, 2), night),
    inked(oval(0, 0, 16, 15), colour),
    line('M0-15Q-12 0 0 15 12 0 0-15', SHADE, 1.8),
    flat(oval(0, 0, 4.5, 7), '#fff0b0'),
  );
export const DRUM = small(
  inked('M-16-8Q-21 4-15 15 0 22 15 15 21 4 16-8Z', '#c4452f'),
  inked(oval(0, -8, 16, 8), cream),
  flat(oval(-11, 4, 1.5) + oval(0, 6, 1.5) + oval(11, 4, 1.5), sun),
  ...noodle('M-3-9 12-22', '#e0a868', 2),
);
export const ICEBERG = small(
  flat(oval(0, 13, 23, 7), '#7fd4f5'),
  inked('M-18 13-10-8-4-2 4-19 18 13Z', 'white'),
  flat('M4-16 16 12H5L7 0Z', '#bfe9fb'),
);
export const WHALE_TAIL = small(
  flat(oval(0, 13, 17, 6), '#7fd4f5'),
  inked('M-7 13Q-2 4-4-1-18-2-19-15-8-16 0-8 8-16 19-15 18-2 4-1 2 4 7 13Z', '#4a5fc9'),
);
export const lamp = (colour: string): Drawing =>
  small(inked(oval(0, 0, 17), night), line(oval(0, 0, 13), colour, 2), flat(star(5, 10, 4.5), colour));
export const FLIPPER = small(
  inked('M-13-13 19 7Q22 14 14 14L-19 1A8 8 0 0 1-13-13Z', cream),
  inked(oval(-14, -5, 3), RED),
);
export const STRAWBERRY = small(
  inked('M0 18C-20 6-18-13 0-11S20 6 0 18Z', RED),
  inked('M0-7-11-9-5-13-6-18 0-15 6-18 5-13 11-9Z', LEAF),
  line('M-7-1V0M0 1V2M7-1V0M-4 8V9M4 8V9', cream, 1.8),
);
export const BERRIES = small(
  ...[
    [-8, 4],
    [8, 6],
    [1, -8],
  ].flatMap(([x = 0, y = 0]) => [
    inked(oval(x, y, 8), '#5566d8'),
    flat(star(5, 3, 1.5, x + 1, y - 2), night),
  ]),
);
export const SPEAKER = small(
  inked(slab(-14, -21, 28, 42, 4), dusk),
  inked(oval(0, 7, 9.5) + oval(0, -11, 5), haze),
  flat(oval(0, 7, 4) + oval(0, -11, 2), ink),
);
export const NOTES = small(
  inked('M-8 9V-14L15-19V5H11V-9L-4-6V9Z', sun),
  inked(oval(-10, 10, 6, 5) + oval(9, 6, 6, 5), sun),
);
export const CLOUD = small(
  flat('M-16 10A8 8 0 0 1-14-5 11 11 0 0 1 6-8 8 8 0 0 1 16-2 6 6 0 0 1 16 10Z', 'white'),
);
export const KITE = small(
  line('M-4 10Q-14 12-11 17T-20 23', ink, 1.4),
  inked('M8-20 16-3-4 10-8-11Z', coral),
  flat('M8-18 4-6 14-3ZM4-6-6-10-3 7Z', sun),
);
export const sweet = (colour: string): Drawing =>
  small(
    inked('M0 0-21-3-15 13ZM0 0 21 3 15-13Z', cream),
    inked(oval(0, 0, 11), colour),
    line('M-5-7Q3-1-1 9M3-8Q8-3 6 4', 'white', 2.2),
  );
export const LOLLY = small(
  ...noodle('M0 0 9 22', 'white', 2.4),
  inked(oval(-2, -7, 14), coral),
  line('M-2-7A2.5 2.5 0 0 1 3-7 5 5 0 0 1-7-7 7.5 7.5 0 0 1 8-7', cream),
);
export const cog = (teeth: number, colour: string): Drawing =>
  small(inked(gear(teeth, 22), colour), flat(dots(5, 10.5, 2.8), SHADE), inked(oval(0, 0, 4), night));

export const BANNER = small(
  inked('M-13-21H13V22L0 13-13 22Z', '#7b3fd4'),
  ...noodle('M-17-21H17', sun, 2),
  flat('M-7 3-9-9-4-4 0-12 4-4 9-9 7 3Z', sun),
);
export const FAN = small(
  inked('M0 16-22-6Q0-28 22-6Z', sun),
  line('M0 16-11-13M0 16V-16M0 16 11-13', GOLD, 1.4),
  flat(oval(0, -5, 6), RED),
);
