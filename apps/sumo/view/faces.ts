import { type Drawing, flat, inked, line, oval, paintShapes, type Shape } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Character, FANS } from './characters.ts';
import type { Art } from './lens.ts';
import { GLOSS, RED, SHADE } from './shapes.ts';

export type Mood = 'calm' | 'blink' | 'fierce' | 'hurt' | 'scared' | 'happy' | 'asleep';

const { ink, sky } = PALETTE;
const BALL = oval(0, 0, 20);
const BODY_BOX = [-38, -40, 76, 70] as const;
const FACE_BOX = [-20, -17, 42, 39] as const;

export const SWIRL = 'M0-19C-22-10 14 6 0 19 26 8-6-6 0-19Z' + oval(-12, 7, 3) + oval(12, -8, 2.4);

const whites = (height: number): Shape => ({
  ...inked(oval(-6.2, -3, 5.2, height) + oval(6.2, -3, 5.2, height), 'white'),
  strokeWidth: 1.6,
});
const pupils = (radius: number): Shape[] => [
  flat(oval(-5.4, -2.4, radius) + oval(5.4, -2.4, radius), ink),
  flat(oval(-6.3, -3.6, radius / 3) + oval(4.5, -3.6, radius / 3), 'white'),
];
const SMILE = line('M-4 7Q0 10.5 4 7', ink, 2);

const FACES: Readonly<Record<Mood, readonly Shape[]>> = {
  calm: [whites(5.8), ...pupils(3), SMILE],
  blink: [line('M-10-2H-3M3-2H10'), SMILE],
  asleep: [line('M-10-2Q-6.5 2-3-2M3-2Q6.5 2 10-2'), flat(oval(0, 8, 2.2), ink)],
  fierce: [
    whites(4.6),
    ...pupils(2.4),
    line('M-12-10-2-5.5M12-10 2-5.5', ink, 3.4),
    { ...inked('M-6 5.5H6V10H-6Z', 'white'), strokeWidth: 1.6 },
    line('M-2 6V10M2 6V10', ink, 1),
  ],
  hurt: [line('M-11-7-3-3-11 1M11-7 3-3 11 1', ink, 2.8), line('M-6 9-3 6.5 0 9 3 6.5 6 9', ink, 2)],
  scared: [
    whites(7),
    ...pupils(1.6),
    flat(oval(0, 9.5, 3.6, 4.4), ink),
    { ...inked('M17-14Q12-6 17-5 22-6 17-14Z', sky), strokeWidth: 1.4 },
  ],
  happy: [
    line('M-10-1Q-6.5-8-3-1M3-1Q6.5-8 10-1', ink, 2.8),
    flat('M-7 4H7A7 8 0 0 1-7 4Z', ink),
    flat(oval(0, 9.4, 3.6, 2.2), RED),
  ],
};

/** A marble in layers, so that its swirl can turn and its face can look about. */
export interface Layers {
  /** All but the ball's colour and its swirl, which show through a hole in it. */
  shell: Art;
  faces: Readonly<Record<Mood, Art>>;
  /** All in one, for small portraits. */
  whole: Readonly<Record<Mood, Drawing>>;
}

const made = new Map<Character, Layers>();

function byMood(draw: (face: readonly Shape[]) => Art): Record<Mood, Art> {
  const entries = Object.entries(FACES).map(([mood, face]) => [mood, draw(face)]);
  return Object.fromEntries(entries) as Record<Mood, Art>;
}

export function layersOf(character: Character): Layers {
  const known = made.get(character);
  if (known) return known;
  const { colour, behind = [], markings = [], inFront = [], nose = [] } = character;
  const back = [...behind, flat(BALL, colour)];
  const front = [
    ...markings,
    flat('M16-12A20 20 0 1 1-14 14.3 22 22 0 0 0 16-12Z', SHADE),
    line('M-15.5-4Q-15-9-11.5-12', GLOSS, 2.6),
    line(BALL),
    ...inFront,
  ];
  const layers: Layers = {
    shell: {
      box: BODY_BOX,
      shapes: behind,
      isTrimmed: true,
      finish(context) {
        context.globalCompositeOperation = 'destination-out';
        paintShapes(context, [flat(BALL, ink)]);
        context.globalCompositeOperation = 'source-over';
        paintShapes(context, front);
      },
    },
    faces: byMood((face) => ({ box: FACE_BOX, shapes: [...face, ...nose], isTrimmed: true })),
    whole: byMood((face) => ({ box: BODY_BOX, shapes: [...back, ...front, ...face, ...nose] })),
  };
  made.set(character, layers);
  return layers;
}

function fanDrawing({ colour, behind = [], inFront = [] }: Character, face: readonly Shape[]): Drawing {
  return { box: BODY_BOX, shapes: [...behind, inked(BALL, colour), ...inFront, ...face, flat(BALL, SHADE)] };
}

/** The fans have plain dots for eyes, and sit in shadow, so that nobody takes one for a player. */
export const CROWD = FANS.map((fan) => ({
  watching: fanDrawing(fan, [flat(oval(-6, -1, 2.6) + oval(6, -1, 2.6), ink), SMILE]),
  cheering: fanDrawing(fan, FACES.happy),
}));
