// Each hazard is drawn about its middle. `beat` is 0 or 1, for the two frames of its motion.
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
import type { HazardKind } from '../../adventure/features.ts';
import { dragon, fireball, robot, spider } from './later-monster-art.ts';
import {
  centred,
  crossEyes,
  LIME,
  merged,
  ORANGE,
  PINK,
  repeated,
  SHADE,
  starPath,
  STEEL,
} from './shapes.ts';

const { ink, cream, sun, coral, sky, lilac } = PALETTE;

/** A pair of leathery wings that start `from` the middle. */
function wings(from: number, span: number, beat: number, colour: string): Shape {
  const wing = (side: number): string => {
    const step = (side * span) / 3;
    const tip = beat ? 4 : -17;
    const back = (8 - tip) / 3;
    return `M${side * from} -5Q${side * (from + span / 2)} ${tip / 2 - 14} ${side * (from + span)} ${tip}${`q${-step} ${back - 4} ${-step} ${back}`.repeat(3)}Z`;
  };
  return inked(wing(-1) + wing(1), colour);
}

const fangs = (y: number, half: number): Shape[] => [
  inked(`M${-half} ${y + 5}Q0 ${y - 7} ${half} ${y + 5}Q0 ${y + 8} ${-half} ${y + 5}Z`, ink),
  flat(`M${2 - half} ${y + 6}l2.5-7 3 7ZM${half - 2} ${y + 6}l-2.5-7-3 7Z`, 'white'),
];

const grump = (beat: number): Drawing =>
  centred(
    42,
    wings(18, 21, beat, '#b8356b'),
    inked('M-16-13Q-23-20-19-29Q-14-21-7-19ZM16-13Q23-20 19-29Q14-21 7-19Z', cream),
    inked(starPath(0, 0, 24, 20.5, 15), '#ff4f64'),
    flat(oval(0, 10, 13, 9), '#ff8f8f'),
    ...crossEyes(0, -5, 8, 6.5),
    ...fangs(8, 10),
  );

const bee = (beat: number): Drawing =>
  centred(
    38,
    inked(
      beat ? oval(-12, -17, 13, 7) + oval(5, -19, 10, 6) : oval(-9, -22, 8, 12) + oval(4, -23, 7, 11),
      '#dff6ff',
    ),
    inked('M-22-3-35 3-21 8Z', cream),
    line('M14-13q2-9 8-11M19-9q5-6 10-6'),
    inked(oval(0, 2, 25, 18), sun),
    line('M-14-11Q-19 2-14 15M-4-13Q-9 2-4 17', ink, 5.5),
    ...crossEyes(12, -1, 5.6, 5.2),
    line('M9 12q4-4 9-1'),
  );

const CLOUD_PATH =
  oval(-25, 5, 14) + oval(25, 5, 14) + oval(-10, -7, 18) + oval(12, -5, 16) + oval(0, 9, 24, 12);

/** Its second frame is the cloud charged up. */
const thunder = (beat: number): Drawing =>
  centred(
    44,
    ...merged(CLOUD_PATH, beat ? '#ffe873' : '#7a66b8'),
    line('M-21-12q5-10 15-9', beat ? 'white' : '#b9a9ee', 3),
    ...crossEyes(0, 0, 9, 6),
    line('M-9 14l4.5-3 4.5 3 4.5-3 4.5 3', beat ? ink : sun),
  );

const urchin = (beat: number): Drawing =>
  centred(
    34,
    inked(starPath(0, 0, beat ? 28 : 31, 15, 12), '#f2f0ff'),
    inked(oval(0, 0, 18), '#7a2fd0'),
    line('M-12-8q3-6 9-7', lilac, 2.4),
    ...crossEyes(0, -1, 6.5, 5),
    line('M-5 11q5-5 10 0', cream, 2),
  );

const icicle = (beat: number): Drawing =>
  centred(
    38,
    inked('M-17-26H17L13-4 9-8 0 35-8-2-12 4Z', '#a8ecff'),
    flat('M3-24H14L11-9 8-13 1 24Z', '#5cc4f0'),
    ...merged(oval(-12, -27, 8, 5) + oval(0, -28, 10, 6) + oval(12, -27, 8, 5), 'white'),
    ...crossEyes(0, -12, 5.5, 4.4),
    flat(oval(0, -1, 2.5, beat ? 3.6 : 1.6), ink),
  );

const saucer = (beat: number): Drawing =>
  centred(
    40,
    flat('M-10 14h20l8 18h-36Z', `rgb(164 239 76 / ${beat ? 25 : 45}%)`),
    inked(oval(0, -8, 18, 19), '#b9f0ff'),
    inked(oval(0, -6, 12), PINK),
    ...crossEyes(0, -8, 5, 4.2),
    inked(oval(0, 13, 15, 6), '#6a5fa8'),
    inked('M-35 7Q-22-3 0 0Q22-3 35 7Q0 22-35 7Z', '#ff4f64'),
    ...[-21, -7, 7, 21].map((x, lamp) =>
      flat(oval(x, 8.5 - Math.abs(x) / 12, 2.8), lamp % 2 === beat ? sun : cream),
    ),
  );

/** It flies to the right. */
const comet = (beat: number): Drawing => ({
  box: [-92, -28, 118, 56],
  shapes: [
    inked(
      `M0-21Q-30-26-${beat ? 62 : 72}-17L-44-9-${beat ? 88 : 78} 0-46 8-${beat ? 60 : 70} 18Q-30 26 0 21Z`,
      '#ff5a3c',
    ),
    flat(`M0-16-44-12-30-5-${beat ? 54 : 62} 0-30 5-42 13 0 16Z`, sun),
    inked(oval(0, 0, 21), '#a8644a'),
    flat(oval(-11, 9, 4) + oval(-8, -13, 3), SHADE),
    ...crossEyes(6, -3, 6, 5),
    line('M3 11q5-4 11-1'),
  ],
});

const blackHole = (): Drawing => {
  const arm = (index: number): string => {
    const at = (radius: number, turn: number): string => {
      const angle = (index * Math.PI) / 3 + turn;
      return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
    };
    return `M${at(22, 0)}Q${at(46, 0.6)} ${at(52, 1.5)}Q${at(38, 0.9)} ${at(22, 0.9)}Z`;
  };
  return centred(
    54,
    flat(oval(0, 0, 44), 'rgb(199 155 255 / 22%)'),
    flat(
      repeated(3, (index) => arm(2 * index)),
      '#ff6bd0',
    ),
    flat(
      repeated(3, (index) => arm(2 * index + 1)),
      ORANGE,
    ),
    flat(oval(0, 0, 28), cream),
    flat(oval(0, 0, 25), 'black'),
  );
};

const king = (beat: number): Drawing =>
  centred(
    62,
    wings(30, 29, beat, '#8a2a8f'),
    inked(starPath(0, 2, 38, 33, 19), '#e0409a'),
    flat(oval(0, 18, 21, 14), '#ff9ad0'),
    inked('M-19-28-23-51-10-40 0-55 10-40 23-51 19-28Q0-23-19-28Z', sun),
    flat(oval(0, -34, 3.5) + oval(-12, -33, 2.2) + oval(12, -33, 2.2), coral),
    ...crossEyes(0, -5, 12, 9),
    ...fangs(15, 16),
  );

const spook = (beat: number): Drawing =>
  centred(
    36,
    inked(
      `M-22 22V-4Q-22-28 0-28T22-4l9 ${beat ? -5 : 3}Q30 8 22 11V22${`q-5.5 ${beat ? 10 : -6}-11 0q-5.5 ${beat ? -6 : 10}-11 0`.repeat(2)}Z`,
      '#f4efff',
    ),
    ...crossEyes(0, -8, 8, 5.6),
    flat(oval(0, 7, 7, 6), ink),
    inked('M-4 8h8v6a4 4 0 0 1-8 0Z', coral),
  );

const bat = (beat: number): Drawing =>
  centred(
    44,
    wings(11, 30, beat, '#8f5ce0'),
    inked('M-14-6-14-25-4-14H4L14-25 14-6Q19 16 0 16T-14-6Z', '#5d36a8'),
    ...crossEyes(0, -3, 6, 4.8),
    flat('M-6 7h4l-2 6ZM6 7H2l2 6Z', 'white'),
  );

const snowman = (beat: number): Drawing =>
  centred(
    46,
    ...noodle(`M-18 8-32 ${beat ? -6 : 6}M18 8 32 ${beat ? 6 : -6}`, '#a8644a', 2),
    ...merged(oval(0, 15, 23, 20) + oval(0, -13, 17, 16), 'white'),
    flat('M21 12Q16 34-12 32Q20 42 23 16Z', '#c4dcf5'),
    inked(slab(-16, -1, 32, 7, 3) + 'M7 6h7v12H7Z', '#ff4f64'),
    inked('M-11-27l2-14H9l2 14ZM-17-27h34v3h-34Z', '#3d2a7a'),
    ...crossEyes(0, -14, 6.5, 4.4),
    inked('M-1-10 14-6-1-4Z', ORANGE),
    flat(oval(-2, 15, 2.2) + oval(-2, 24, 2.2), ink),
  );

const jelly = (beat: number): Drawing =>
  centred(
    38,
    ...noodle(
      repeated(4, (leg) => `M${leg * 10 - 15} 6q${beat ? 6 : -6} 6 0 12t0 12`),
      LIME,
      2.6,
    ),
    inked(`M-25 7Q-25-${beat ? 24 : 28} 0-${beat ? 24 : 28}T25 7${'q-6.25 8-12.5 0'.repeat(4)}Z`, '#2fe0c8'),
    line('M-17-9q3-9 11-11', 'white', 2.6),
    ...crossEyes(0, -4, 8, 5.4),
  );

const frames = (draw: (beat: number) => Drawing): readonly [Drawing, Drawing] => [draw(0), draw(1)];

export const HAZARD_ART: Readonly<Record<HazardKind, readonly [Drawing, Drawing]>> = {
  grump: frames(grump),
  bee: frames(bee),
  thunder: frames(thunder),
  urchin: frames(urchin),
  icicle: frames(icicle),
  saucer: frames(saucer),
  comet: frames(comet),
  blackHole: frames(blackHole),
  king: frames(king),
  spook: frames(spook),
  bat: frames(bat),
  snowman: frames(snowman),
  jelly: frames(jelly),
  spider: frames(spider),
  robot: frames(robot),
  fireball: frames(fireball),
  dragon: frames(dragon),
};

/** It hangs from the middle of its cloud, and is as long in art as it is in the world. */
export const BOLT: Drawing = {
  box: [-24, 0, 48, 124],
  shapes: [
    inked('M-6 6H16L5 38H20L4 74H16L-8 120-3 86H-16L-5 52H-19Z', sun),
    line('M4 12-6 45H7L-4 80H5', 'white', 3),
  ],
};

export const WARNING: Drawing = centred(20, inked('M0-17 18 14H-18Z', sun), line('M0-6V3M0 9v.1', ink, 4));

export const SHOT: Drawing = centred(12, inked(starPath(0, 0, 10, 5), STEEL), flat(oval(0, 0, 3.5), sky));
