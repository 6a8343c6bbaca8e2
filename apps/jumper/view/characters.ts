import type { Text } from '../../kit/text.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Drawing, flat, inked, line, noodle, oval, type Shape, slab } from '../../kit/view/drawing.ts';
import { words } from '../words.ts';

/** Drawn facing right, standing on the origin. Arms, feet and face are added to suit the pose. */
export interface Character {
  /** Kept in replays, so it never changes. */
  id: string;
  name: Text;
  colour: string;
  feet?: string;
  body: readonly Shape[];
  eyes: readonly (readonly [x: number, y: number, radius: number])[];
  mouth?: readonly [x: number, y: number];
}

export type Pose = 'rising' | 'falling' | 'lost';

const { ink, cream, sun, coral, sky, lilac } = PALETTE;
const LIME = '#a4ef4c';
const ORANGE = '#ff9440';
const PINK = '#ffa8c5';
const SHADE = 'rgb(22 13 46 / 16%)';

const ZIB: Character = {
  id: 'zib',
  name: words('character.zib'),
  colour: LIME,
  body: [
    line('M-6-37Q-7-44-11-47M6-37Q7-44 11-47'),
    inked(oval(-12, -48, 3.4), coral),
    inked(oval(12, -48, 3.4), coral),
    inked('M-16-12C-18-31-11-40 0-40S18-31 16-12Q15-5 8-5H-8Q-15-5-16-12Z', LIME),
    flat(oval(-10, -15, 2.2) + oval(-11, -22, 1.5) + oval(-6, -10, 1.4), SHADE),
  ],
  eyes: [[2, -27, 8]],
  mouth: [3, -14],
};

const BOLT: Character = {
  id: 'bolt',
  name: words('character.bolt'),
  colour: sky,
  feet: PALETTE.haze,
  body: [
    inked('M3-53-6-44H-1L-3-37 7-47H1Z', sun),
    inked(slab(-20, -32, 40, 9, 2), coral),
    inked(slab(-16, -39, 32, 34, 6), sky),
    flat(slab(-13, -34.5, 27, 15, 5), PALETTE.dusk),
    flat(oval(-11, -10, 1.4) + oval(12, -10, 1.4), ink),
  ],
  eyes: [
    [-5, -27, 5.2],
    [7, -27, 5.2],
  ],
  mouth: [1, -14],
};

const PIP: Character = {
  id: 'pip',
  name: words('character.pip'),
  colour: sun,
  feet: ORANGE,
  body: [
    inked('M-5-38C-13-46-7-51-3-46C-2-54 6-53 4-46C10-49 12-42 5-38Z', coral),
    inked(oval(0, -22.5, 17.5), sun),
    flat(oval(1, -12, 9, 5), cream),
    inked('M0-19Q4-25 14-19Q4-11 0-19Z', ORANGE),
  ],
  eyes: [
    [-4, -28, 5],
    [8, -28, 5],
  ],
};

const MOCHI: Character = {
  id: 'mochi',
  name: words('character.mochi'),
  colour: PINK,
  body: [
    ...noodle('M-14-9Q-25-7-24-16', PINK, 3.5),
    inked('M-16-31-15-48-4-38H4L15-48 16-31Q19-24 17-14Q15-5 6-5H-6Q-15-5-17-14Q-19-24-16-31Z', PINK),
    flat('M-13-37-12.6-43-8-38.5ZM13-37 12.6-43 8-38.5Z', coral),
    flat(oval(2, -15, 8, 6), cream),
    line('M-9-18-14-19M-9-14-14-13M12-18 16-19', ink, 1.2),
    flat('M-.5-20h5l-2.5 3Z', ink),
  ],
  eyes: [
    [-5, -27, 5],
    [8, -27, 5],
  ],
  mouth: [2, -14.5],
};

const INKY: Character = {
  id: 'inky',
  name: words('character.inky'),
  colour: lilac,
  body: [
    ...noodle('M0-10Q1-3-1-3', lilac, 4.5),
    inked('M-13-14C-24-24-18-46 0-46S24-24 13-14Q17-7 9-6H-9Q-17-7-13-14Z', lilac),
    flat(oval(-11, -35, 2.2) + oval(12, -36, 1.6), cream),
  ],
  eyes: [
    [-8, -25, 4.4],
    [10, -25, 4.4],
    [1, -33, 5.6],
  ],
  mouth: [1, -16],
};

export const CHARACTERS: readonly Character[] = [ZIB, BOLT, PIP, MOCHI, INKY];

const ARMS: Record<Pose, string> = {
  rising: 'M-14-19Q-20-17-21-11M14-19Q20-17 21-11',
  falling: 'M-14-18Q-22-20-23-28M14-18Q22-20 23-28',
  lost: 'M-14-20-24-24M14-20 24-24',
};

function eye(pose: Pose, [x, y, radius]: Character['eyes'][number]): Shape[] {
  const white: Shape = { ...inked(oval(x, y, radius), 'white'), strokeWidth: 1.7 };
  const half = radius * 0.42;
  if (pose === 'lost') {
    return [
      white,
      line(
        `M${x - half} ${y - half}l${2 * half} ${2 * half}m0 ${-2 * half}l${-2 * half} ${2 * half}`,
        ink,
        1.7,
      ),
    ];
  }
  const [pupilX, pupilY] = [x + radius * 0.22, y + radius * (pose === 'rising' ? -0.16 : 0.26)];
  return [
    white,
    flat(oval(pupilX, pupilY, radius * 0.52), ink),
    flat(oval(pupilX + half / 2, pupilY - half / 2, radius * 0.17), 'white'),
  ];
}

function mouth(pose: Pose, [x, y]: readonly [number, number]): Shape[] {
  if (pose !== 'rising') return [flat(oval(x, y + 2, pose === 'lost' ? 4.5 : 2.4, 2.8), ink)];
  return [flat(`M${x - 5.5} ${y - 1}h11a5.5 6 0 0 1-11 0Z`, ink), flat(oval(x, y + 3, 2.6, 1.3), coral)];
}

export function drawCharacter(character: Character, pose: Pose): Drawing {
  const stance = pose === 'rising' ? 7.5 : 10;
  return {
    box: [-29, -56, 58, 58],
    shapes: [
      ...noodle(ARMS[pose], character.colour, 3.5),
      inked(oval(-stance, -3, 5.5, 3.2) + oval(stance, -3, 5.5, 3.2), character.feet ?? character.colour),
      ...character.body,
      ...character.eyes.flatMap((place) => eye(pose, place)),
      ...(character.mouth ? mouth(pose, character.mouth) : []),
    ],
  };
}

/** The option that holds each racer's character, and who plays when it is left out. */
export const CHARACTER_OPTIONS = [
  { key: 'character', usual: ZIB },
  { key: 'character2', usual: PIP },
] as const;

export function characterOf(options: Readonly<Record<string, string>>, racer: number): Character {
  const { key, usual } = CHARACTER_OPTIONS[racer === 0 ? 0 : 1];
  return CHARACTERS.find(({ id }) => id === options[key]) ?? usual;
}
