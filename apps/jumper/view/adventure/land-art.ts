// The backdrops of the three lower zones. They have no outlines, so that nobody tries to land on them.
import { type Drawing, flat, line, oval, type Shape, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import { centred, repeated, starPath, times } from './shapes.ts';

const { cream } = PALETTE;

export const STRIP_WIDTH = 400;
export const WALL_LENGTH = 240;

/** A horizon, repeated sideways. The origin is its bottom left corner. */
export const strip = (height: number, ...shapes: Shape[]): Drawing => ({
  box: [0, -height, STRIP_WIDTH, height],
  shapes,
});

/** The left side of the screen, repeated upwards. The origin is its top left corner. */
export const wall = (...shapes: Shape[]): Drawing => ({ box: [0, 0, 70, WALL_LENGTH], shapes });

const SIZES = [1, 0.7, 1.15, 0.8, 0.95];

/** Round tops whose pattern repeats with the strip. */
const puffs = (y: number, radius: number, shift: number): string =>
  repeated(14, (puff) => oval((puff - 2) * 40 + shift, y + (puff % 2) * 9, radius * (SIZES[puff % 5] ?? 1)));

export const bank = (y: number, radius: number, shift: number, colour: string): Shape[] => [
  flat(puffs(y, radius, shift), colour),
  flat(`M-2 ${y}H402V2H-2Z`, colour),
];

/** Round sides whose pattern repeats with the wall. */
const billows = (x: number, radius: number, shift: number): string =>
  repeated(9, (puff) => oval(x, (puff - 2) * 48 + shift, radius * (SIZES[puff % 5] ?? 1)));

export const white = (percent: number): string => `rgb(255 255 255 / ${percent}%)`;

const spoke = (car: number): [x: number, y: number] => [
  108 * Math.cos((car * Math.PI) / 6),
  108 * Math.sin((car * Math.PI) / 6),
];
const CAR_COLOURS = ['#ff9db0', '#ffe39a', '#a9dcff'];

export const BIG_WHEEL: Drawing = {
  box: [-124, -124, 248, 400],
  shapes: [
    line('M-74 276 0 0 74 276M-36 134H36M-52 196H52L-36 134M-52 196 36 134', '#d9a5dc', 6),
    line(oval(0, 0, 108) + oval(0, 0, 70), '#e2aee0', 4),
    line(
      repeated(12, (car) => `M0 0L${spoke(car).join(' ')}`),
      '#e2aee0',
      2,
    ),
    ...times(12, (car) =>
      flat(slab(spoke(car)[0] - 11, spoke(car)[1] - 6, 22, 20, 8), CAR_COLOURS[car % 3] ?? cream),
    ),
    flat(starPath(0, 0, 20, 10), cream),
  ],
};

const TRACK = 'M0-110C40-110 50-190 95-190S150-95 195-95 240-155 280-155 350-110 400-110';

export const COASTER: Drawing = strip(
  210,
  line(TRACK, '#d796d4', 5),
  line(
    [
      [20, 116],
      [50, 156],
      [80, 186],
      [110, 186],
      [140, 148],
      [170, 105],
      [200, 96],
      [230, 120],
      [260, 150],
      [290, 153],
      [320, 140],
      [350, 122],
      [380, 112],
    ]
      .map(([x, top = 0]) => `M${x} ${-top}V0`)
      .join('') + 'M0-88H400M0-62H400',
    '#d796d4',
    2.2,
  ),
  flat(slab(70, -203, 16, 11, 4) + slab(88, -206, 16, 11, 4) + slab(106, -202, 16, 11, 4), '#ff8fa8'),
  ...bank(-50, 26, 10, '#c98ad0'),
);

function tent(x: number, half: number, top: number, colour: string): Shape[] {
  const eave = -top * 0.62;
  const roof = (width: number): string =>
    `M${x - width} ${eave}Q${x - width * 0.25} ${eave - 12} ${x} ${-top}Q${x + width * 0.25} ${eave - 12} ${x + width} ${eave}Z`;
  return [
    flat(`M${x - half} ${eave}h${2 * half}V0H${x - half}Z`, '#ffe9dc'),
    flat(
      repeated(
        4,
        (stripe) => `M${x - half + (stripe * 4 * half) / 7} ${eave}h${(2 * half) / 7}V0h${(-2 * half) / 7}Z`,
      ),
      colour,
    ),
    flat(roof(half + 8), colour),
    flat(roof(half * 0.6), '#ffe9dc'),
    flat(roof(half * 0.2), colour),
    flat(
      repeated(6, (flap) => oval(x + ((flap - 2.5) * (half + 8)) / 3, eave + 1, (half + 8) / 6, 5)),
      '#ffd37a',
    ),
    flat(`M${x - 1} ${-top + 2}v-20l17 6-15 6v8Z`, '#ffd37a'),
    flat(`M${x - 16} 0Q${x - 4} ${eave / 2} ${x} ${eave + 14}Q${x + 4} ${eave / 2} ${x + 16} 0Z`, '#8d5cb0'),
  ];
}

export const TENTS: Drawing = strip(
  170,
  ...tent(80, 56, 146, '#f57f9c'),
  ...tent(215, 34, 104, '#8fb4f5'),
  ...tent(322, 42, 122, '#b58cf0'),
  ...bank(-22, 22, 0, '#9a68c4'),
);

export const MAST: Drawing = wall(
  flat('M0-2H14V242H0Z', '#ffeede'),
  flat(
    repeated(7, (stripe) => `M0 ${stripe * 40 - 20}l14-12v20l-14 12Z`),
    '#f78aa4',
  ),
  line('M14 20Q62 90 14 200', '#c98ad0', 1.6),
  ...[
    [29, 48],
    [37, 78],
    [38, 110],
    [33, 142],
    [25, 172],
  ].map(([x, y], flag) => flat(`M${x} ${y}l19 12-19 8Z`, CAR_COLOURS[flag % 3] ?? cream)),
);

export const RAINBOW: Drawing = {
  box: [-200, -200, 400, 400],
  shapes: ['#ff9aa8', '#ffc48a', '#fff0a0', '#a8f0b8', '#8fd0ff', '#c9b0ff'].map((colour, band) => {
    const radius = 190 - 12 * band;
    return line(`M${-radius} 200V0a${radius} ${radius} 0 0 1 ${2 * radius} 0V200`, `${colour}90`, 12);
  }),
};

const turret = (x: number, top: number, half: number): Shape[] => [
  flat(`M${x - half} ${-top}h${2 * half}V-60H${x - half}Z`, '#e4f1ff'),
  flat(`M${x - half - 4} ${-top}L${x} ${-top - 3 * half} ${x + half + 4} ${-top}Z`, '#c3b4f7'),
  flat(slab(x - 3, 9 - top, 6, 12, 3), '#a4cdf7'),
];

export const CASTLE: Drawing = strip(
  220,
  ...turret(120, 126, 24),
  ...turret(88, 140, 10),
  ...turret(152, 148, 10),
  ...turret(120, 178, 11),
  ...bank(-76, 30, 14, '#c2e4ff'),
);
export const CLOUD_SEA: Drawing = strip(110, ...bank(-58, 30, 0, '#d9efff'), ...bank(-16, 30, 22, '#ecf7ff'));
export const CLOUD_WALL: Drawing = wall(
  flat(billows(4, 38, 20), white(30)),
  flat(billows(-12, 34, 0), white(55)),
);

export const SUN: Drawing = centred(
  70,
  flat(starPath(0, 0, 68, 48, 14), 'rgb(255 244 190 / 50%)'),
  flat(oval(0, 0, 40), '#fff3b8'),
  line('M-20-4q6-8 12 0M8-4q6-8 12 0M-11 12q11 11 22 0', '#f2c46a', 3),
);

export const AIRSHIP: Drawing = {
  box: [-70, -28, 136, 66],
  shapes: [
    flat('M-44 0-66-22V22Z' + slab(-16, 22, 36, 12, 5), '#565b98'),
    flat(oval(4, 0, 58, 24), '#7075b0'),
    line(oval(4, 0, 57, 10), '#565b98', 2),
    flat(oval(-7, 28, 2.5) + oval(2, 28, 2.5) + oval(11, 28, 2.5), '#ffe08a'),
  ],
};

export const LIGHTHOUSE: Drawing = {
  box: [-230, -50, 460, 350],
  shapes: [
    flat('M0 0-228-46V40ZM0 0 228-46V40Z', 'rgb(255 236 160 / 14%)'),
    flat('M0 0-170-16V14ZM0 0 170-16V14Z', 'rgb(255 236 160 / 14%)'),
    flat('M-16 16H16L34 300H-34Z', '#8589bd'),
    flat('M-18.5 54h37l2.5 40h-42ZM-23.5 134h47l2.5 40h-52ZM-28.5 214h57l2.5 40h-62Z', '#8a5690'),
    flat(slab(-12, -12, 24, 26, 3), '#ffeca0'),
    flat('M-19-11 0-32 19-11Z' + slab(-24, 11, 48, 8, 3), '#3a3a72'),
  ],
};
export const STORM_FAR: Drawing = strip(150, ...bank(-96, 34, 8, '#535792'));
export const STORM_NEAR: Drawing = strip(
  110,
  ...bank(-58, 30, 24, '#44467f'),
  ...bank(-14, 30, 0, '#35356a'),
);
export const STORM_WALL: Drawing = wall(
  flat(billows(6, 40, 20), '#41437c'),
  flat(billows(-12, 36, 0), '#2e2d5e'),
);

export const RAIN_CLOUD: Drawing = {
  box: [-62, -34, 124, 56],
  shapes: [flat(oval(-36, 4, 22, 15) + oval(-8, -8, 26, 24) + oval(30, 2, 28, 17), 'rgb(40 38 90 / 30%)')],
};

/** The bank of cloud that hides the seam between two zones. The origin is the left end of its middle line. */
export const border = (light: string, dark: string): Drawing => ({
  box: [0, -42, STRIP_WIDTH, 92],
  shapes: [flat(puffs(8, 30, 18), dark), flat(puffs(-6, 29, 0), light)],
});
