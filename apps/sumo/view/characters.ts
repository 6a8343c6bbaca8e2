import { flat, inked, line, noodle, oval, type Shape, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { RivalId } from '../rivals.ts';
import { GOLD, LEAF, ORANGE, PINK, RED, star } from './shapes.ts';

/** A ball of radius 20 round the origin. The face is added to suit its mood. */
export interface Character {
  colour: string;
  /** The twist of colour inside the glass, which turns as it rolls. */
  swirl: string;
  behind?: readonly Shape[];
  /** Painted on the ball, under its outline. */
  markings?: readonly Shape[];
  inFront?: readonly Shape[];
  /** Drawn over the face, and moving with it. */
  nose?: readonly Shape[];
}

const { ink, cream, sun, coral, sky, mint, lilac, dusk, haze } = PALETTE;
const HAIR = '#33245c';

const belt = (colour: string): Shape[] => [
  inked('M-17.3 10Q0 18 17.3 10A20 20 0 0 1-17.3 10Z', colour),
  line('M-9 18.5V23M-3 20V24.5M3 20V24.5M9 18.5V23', ink, 2),
];

/** By seat. They differ in outline as well as in colour, for players who cannot tell red from green. */
export const WRESTLERS: readonly [Character, Character, Character, Character] = [
  {
    colour: coral,
    swirl: '#ff9a8d',
    behind: [inked('M-3-19-8-29Q0-35 8-29L3-19Z', HAIR), inked(slab(-5, -24, 10, 4.5, 2), cream)],
    markings: [flat('M-15-13.2A20 20 0 0 1 15-13.2Q6-16 0-11.5Q-6-16-15-13.2Z', HAIR)],
    inFront: belt('#a3213f'),
  },
  {
    colour: sky,
    swirl: '#97dfff',
    behind: [inked('M15-14Q24-24 30-19 26-12 15-12ZM16-12Q27-12 29-4 20-4 16-10Z', 'white')],
    inFront: [
      inked('M-18-9.5Q0-15 18-9.5L14-15.5Q0-20-14-15.5Z', 'white'),
      flat(oval(0, -15, 2.2), RED),
      ...belt('#1f57b8'),
    ],
  },
  {
    colour: sun,
    swirl: '#ffe68a',
    behind: [
      inked(oval(-16, -18, 7.5) + oval(16, -18, 7.5), '#b0521c'),
      line('M-18-11-9-19M18-11 9-19', RED, 4),
    ],
    markings: [flat('M-17-10.5A20 20 0 0 1 17-10.5Q5-11 0-17-5-11-17-10.5Z', '#b0521c')],
    inFront: belt('#d96a12'),
  },
  {
    colour: mint,
    swirl: '#9af3cc',
    behind: [inked('M-11-15-15-28-6-23-1-34 4-23 13-29 11-15Z', '#8a4fe0')],
    inFront: belt('#12805c'),
  },
];

export const RIVAL_CHARACTERS: Readonly<Record<RivalId, Character>> = {
  mochi: {
    colour: '#fff0f3',
    swirl: '#ffdbe6',
    markings: [flat(oval(-13, 6, 4, 2.6) + oval(13, 6, 4, 2.6), PINK)],
    inFront: [
      inked('M-14-15Q-8-32 10-28 22-25 23-13L15-14Q0-10-14-15Z', lilac),
      inked(oval(24, -11, 4), 'white'),
    ],
  },
  peep: {
    colour: '#fff07a',
    swirl: '#fffac2',
    behind: [inked('M-18 0Q-30-2-27 8-22 12-16 9ZM18 0Q30-2 27 8 22 12 16 9Z', '#fff07a')],
    inFront: [inked('M-17-12C-15-30 15-30 17-12L11-16 6-11 0-16-6-11-11-16Z', 'white')],
    nose: [inked('M-6 5Q0 0 6 5L0 12Z', ORANGE)],
  },
  bruno: {
    colour: '#b5683c',
    swirl: '#cc8552',
    behind: [inked('M-10-16Q-21-17-21-30-33-14-17-7ZM10-16Q21-17 21-30 33-14 17-7Z', cream)],
    inFront: [inked('M-7-19Q-3-26 0-22 5-26 7-19 3-13 0-16-4-13-7-19Z', HAIR)],
    nose: [
      ...noodle(oval(0, 15, 3.6), sun, 1.2),
      inked(oval(0, 8, 9, 5.5), '#f5bfa0'),
      flat(oval(-3.5, 8, 1.4) + oval(3.5, 8, 1.4), ink),
    ],
  },
  shelly: {
    colour: '#b5dd6b',
    swirl: '#cdeb92',
    behind: [inked(oval(-18, 13, 7, 4.5) + oval(18, 13, 7, 4.5), '#b5dd6b')],
    inFront: [
      inked('M-22-7C-22-33 22-33 22-7Q0-15-22-7Z', '#2e8b57'),
      line('M-6-25-9-18-5-12M6-25 9-18 5-12M-9-18-18-17M9-18 18-17', '#175c3a', 1.8),
      ...noodle('M-22-7Q0-15 22-7', cream, 2),
    ],
  },
  buzz: {
    colour: '#ffb01f',
    swirl: '#ffc95c',
    behind: [
      inked('M-14-8C-36-26-38 2-17 1ZM14-8C36-26 38 2 17 1Z', '#dff6ff'),
      line('M-5-19Q-6-26-11-28M5-19Q6-26 11-28'),
      inked(oval(-12, -29, 2.6) + oval(12, -29, 2.6), sun),
    ],
    markings: [
      flat('M-16-12Q0-16 16-12L11-16.7Q0-20-11-16.7ZM-17.3 10Q0 17 17.3 10L13 15.2Q0 21-13 15.2Z', HAIR),
    ],
  },
  puff: {
    colour: '#ff9ed2',
    swirl: '#ffc2e3',
    behind: [inked(star(12, 28, 18), cream)],
    markings: [
      flat('M-18 8.7Q0 2 18 8.7A20 20 0 0 1-18 8.7Z', cream),
      flat(oval(-6, -15, 1.6) + oval(2, -16, 1.6) + oval(9, -13, 1.6), '#d9599f'),
    ],
  },
  kit: {
    colour: ORANGE,
    swirl: '#ffb070',
    behind: [
      inked('M14 14C34 18 36 0 30-8 26 0 20 0 16 2Z', cream),
      inked('M-18-7-19-30-3-19ZM18-7 19-30 3-19Z', ORANGE),
      flat('M-15-14-16-24-8-18ZM15-14 16-24 8-18Z', HAIR),
    ],
    markings: [
      flat('M-20 1Q-8 2 0 9 8 2 20 1A20 20 0 0 1-20 1Z', cream),
      flat('M-18-8.7H18L20 0H-20Z', dusk),
    ],
    nose: [flat(oval(0, 4.5, 2.4, 1.7), ink)],
  },
  hopper: {
    colour: LEAF,
    swirl: '#86de6e',
    behind: [
      inked('M-12 14-28 13-24 17-28 21-10 20ZM12 14 28 13 24 17 28 21 10 20Z', LEAF),
      inked(oval(-10, -16, 8) + oval(10, -16, 8), LEAF),
    ],
    markings: [flat('M-16 12Q0 4 16 12A20 20 0 0 1-16 12Z', '#eaf7b0')],
    inFront: [line('M0-21Q0-26 3-28'), inked('M3-28-10-31Q4-38 16-29Z', mint)],
  },
  wisp: {
    colour: '#e9e4ff',
    swirl: '#ccc0fa',
    behind: [
      inked('M-20 0Q-20 14-24 22-16 25-12 20-6 27 0 21 6 27 12 20 16 25 24 22 20 14 20 0Z', '#e9e4ff'),
      inked('M-9-17Q-8-30 7-33 2-26 9-17Z', '#8fe9ff'),
    ],
  },
  volt: {
    colour: '#a9b6cf',
    swirl: '#c9d3e6',
    behind: [
      inked(slab(-25, -6, 50, 12, 3), GOLD),
      inked('M-11-34V-27A11 11 0 0 0 11-27V-34H4V-27A4 4 0 0 1-4-27V-34Z', RED),
      inked('M-11-36H-4V-31H-11ZM4-36H11V-31H4Z', 'white'),
    ],
    markings: [flat(slab(-16, -10, 32, 15, 7), '#3fe0e0'), flat(oval(-11, 12, 1.4) + oval(11, 12, 1.4), ink)],
  },
  king: {
    colour: '#a56bf0',
    swirl: '#be92f7',
    inFront: [
      inked('M-12-14-16-31-7-24 0-34 7-24 16-31 12-14Q0-18-12-14Z', sun),
      flat(oval(0, -22, 2.4), RED),
      ...belt(GOLD),
      ...noodle('M-18 11Q0 20 18 11', 'white', 2.4),
    ],
    nose: [inked('M0 3Q-6 0-9 5-12 6-14 3-13 11-5 8L0 6 5 8Q13 11 14 3 12 6 9 5 6 0 0 3Z', 'white')],
  },
};

export const characterOf = (seat: number, rival: RivalId | null): Character =>
  rival ? RIVAL_CHARACTERS[rival] : (WRESTLERS[seat] ?? WRESTLERS[0]);

/** The crowd. */
export const FANS: readonly Character[] = [
  { colour: lilac, swirl: lilac, behind: [line('M17-4 26-30'), inked('M26-30 8-33 23-19Z', coral)] },
  { colour: cream, swirl: cream, inFront: [inked('M-9-17 2-35 10-16Q0-13-9-17Z', sky)] },
  { colour: PINK, swirl: PINK, inFront: [inked('M0-20-12-27V-14ZM0-20 12-27V-14Z', RED)] },
  { colour: haze, swirl: haze, inFront: [inked('M-17-11C-14-27 14-27 17-11H27Q24-7 14-9Z', mint)] },
  { colour: '#ffc79b', swirl: cream, behind: [line('M-17-4-26-30'), inked('M-26-30-8-33-23-19Z', sun)] },
];
