// The backdrops of the three upper zones.
import { type Drawing, flat, line, oval, type Shape } from '../../../kit/view/drawing.ts';
import { bank, strip, wall, white } from './land-art.ts';
import { centred, repeated, starPath } from './shapes.ts';

function peak(x: number, top: number, half: number, rock: string, shadow: string): Shape[] {
  const [side, drop] = [half * 0.3, top * 0.3];
  return [
    flat(`M${x - half} 2L${x} ${-top} ${x + half} 2Z`, rock),
    flat(`M${x} ${-top}L${x + half} 2H${x + half * 0.2}l${-side} ${-top * 0.5}Z`, shadow),
    flat(
      `M${x} ${-top}l${side} ${drop} ${-side * 0.6} -9 ${-side * 0.4} 16 ${-side * 0.45} -17 ${-side * 0.55} 10Z`,
      '#d4f0fa',
    ),
  ];
}

export const PEAKS: Drawing = strip(
  224,
  ...[0, 400].flatMap((x) => peak(x, 160, 110, '#4a8cc0', '#3f79b0')),
  ...peak(270, 180, 120, '#4a8cc0', '#3f79b0'),
  ...peak(135, 220, 130, '#5a9fd0', '#4786bc'),
);

const pine = (x: number, top: number): string =>
  `M${x} ${-top}l11 20h-5l11 20h-6l12 24h-46l12-24h-6l11-20h-5Z`;

export const PINES: Drawing = strip(
  120,
  flat(
    [
      [30, 100],
      [66, 116],
      [100, 92],
      [250, 96],
      [286, 112],
      [366, 98],
    ]
      .map(([x = 0, top = 0]) => pine(x, top))
      .join(''),
    '#27638f',
  ),
  flat('M-2-52Q100-30 200-48T402-52V2H-2Z', '#8cc6e8'),
  flat('M152-42a26 26 0 0 1 52 0Z', '#c4e8f8'),
  flat('M170-42a8 11 0 0 1 16 0Z', '#ffd98a'),
  flat('M-2-24Q90-46 200-26T402-24V2H-2Z', '#aedaf2'),
);

const curtain = (y: number, depth: number, colour: string): Shape =>
  flat(
    `M-290 ${y + 20}C-190 ${y - 70}-110 ${y + 70} 0 ${y}S190 ${y - 60} 290 ${y - 40}C190 ${y - 60 + depth} 110 ${y - 70 + depth} 0 ${y + depth}S-190 ${y - 70 + depth}-290 ${y + 20}Z`,
    colour,
  );

export const AURORA: Drawing = {
  box: [-290, -100, 580, 220],
  shapes: [
    curtain(-40, 70, 'rgb(199 155 255 / 20%)'),
    curtain(0, 80, 'rgb(69 255 180 / 16%)'),
    curtain(30, 50, 'rgb(69 255 180 / 22%)'),
    curtain(62, 18, 'rgb(190 255 220 / 35%)'),
  ],
};

export const GLACIER: Drawing = wall(
  flat('M0-2H26L44 40 30 70 52 124 28 160 40 204 26 242H0Z', '#4f9fd0'),
  flat('M0-2H12L26 50 12 92 30 128 14 180 22 210 12 242H0Z', '#8fd0ee'),
  flat('M30 70 52 124 30 128 12 92ZM26 0 44 40 26 50 12 0Z', white(28)),
);

export const FLAKE: Drawing = centred(
  14,
  line('M0-12V12M-10-6 10 6M10-6-10 6M-3-10 0-7 3-10M-3 10 0 7 3 10', white(40), 1.8),
);

export const EARTH: Drawing = centred(
  84,
  flat(oval(0, 0, 82), 'rgb(76 195 255 / 10%)'),
  flat(oval(0, 0, 72), 'rgb(76 195 255 / 18%)'),
  flat(oval(0, 0, 64), '#3672c8'),
  flat(
    'M-44-40Q-20-58-6-44T-16-20-8 2-14 34-34 8-52-14-44-40ZM18-34Q40-44 52-22T44 8 34 40 18 10 18-34Z',
    '#48b08c',
  ),
  line('M-50 20h24m-12 8h26M6-48h20M22-4h28', white(55), 5),
  flat('M28-57.5A64 64 0 1 1-50 40A72 72 0 0 0 28-57.5Z', 'rgb(14 10 44 / 35%)'),
);

export const MOON_FAR: Drawing = strip(
  190,
  flat('M-2-110 40-140 70-128 120-170 160-132 210-120 260-148 310-124 350-132 402-110V2H-2Z', '#3d3a6c'),
  flat('M120-170 160-132 130-110ZM260-148 310-124 268-112Z', '#4c4980'),
  line('M330-130v-30', '#7d7ab0', 2.5),
  flat('M316-174a16 16 0 0 0 26 14Z', '#7d7ab0'),
);

const crater = (x: number, y: number, half: number): Shape[] => [
  flat(oval(x, y, half + 4, half * 0.3 + 2), '#8a86b8'),
  flat(oval(x, y - 1, half, half * 0.3), '#555188'),
];

export const MOON_NEAR: Drawing = strip(
  130,
  flat('M210-84a38 38 0 0 1 76 0ZM280-84a20 20 0 0 1 40 0Z', '#5f84bc'),
  line('M248-122V-84M222-110q26 10 52 0M232-118q-8 16-6 34M264-118q8 16 6 34', '#8fb4dc', 1.5),
  line('M90-80v-40', '#b0acd8', 2),
  flat('M91-120h24l-6 7 6 7H91Z', '#d8789c'),
  flat('M-2-80Q100-96 200-86T402-80V2H-2Z', '#6d69a0'),
  ...crater(60, -56, 30),
  ...crater(190, -28, 42),
  ...crater(320, -58, 22),
  ...crater(352, -18, 16),
);

export const GANTRY: Drawing = wall(
  line('M4-2V242M30-2V242' + repeated(6, (bay) => `M4 ${bay * 40}H30L4 ${bay * 40 + 40}`), '#4c4980', 3.5),
  line('M30 120H56L30 146', '#4c4980', 3.5),
  flat(oval(56, 114, 8), 'rgb(255 107 107 / 25%)'),
  flat(oval(56, 114, 3.5), '#e06a80'),
);

export const GIANT: Drawing = {
  box: [-184, -96, 368, 192],
  shapes: [
    line('M-84-6C-250 60-130 84 14 40S250-76 80-34', '#8a5aa8', 15),
    flat(oval(0, 0, 90), '#b0588c'),
    flat('M-84-32Q0-30 60-67L76-48Q0-6-90-6ZM-80 41Q20 40 88-18L90 4Q30 58-66 61Z', '#cc7a90'),
    flat('M50-75A90 90 0 1 1-66 61A104 104 0 0 0 50-75Z', 'rgb(30 10 60 / 30%)'),
    line('M-150 34C-172 66-90 70 14 40S184-24 158-38', '#c79bd0', 13),
  ],
};

export const NEBULA_FAR: Drawing = strip(
  200,
  ...bank(-130, 40, 6, 'rgb(110 44 140)'),
  ...bank(-84, 34, 26, '#86349a'),
);
export const NEBULA_NEAR: Drawing = strip(
  100,
  ...bank(-36, 32, 0, '#a443a4'),
  flat(
    repeated(6, (star) => starPath(30 + star * 66, -20 - ((star * 23) % 50), 6, 1.6, 4)),
    '#ffd0f0',
  ),
);

const rock = (x: number, y: number, size: number): Shape[] => [
  flat(starPath(x, y, size, size * 0.86, 4), '#4e3480'),
  flat(
    oval(x + size * 0.3, y - size * 0.2, size * 0.22) + oval(x - size * 0.1, y + size * 0.4, size * 0.14),
    '#38235f',
  ),
];

export const ASTEROIDS: Drawing = wall(
  ...rock(6, 42, 36),
  ...rock(46, 108, 12),
  ...rock(14, 160, 24),
  ...rock(36, 214, 9),
);

export const GALAXY: Drawing = centred(
  44,
  line('M0 0C14-14 40-4 30 10S-20 24-40 14M0 0C-14 14-40 4-30-10S20-24 40-14', 'rgb(150 190 255 / 30%)', 5),
  flat(oval(0, 0, 9, 6), white(55)),
);
