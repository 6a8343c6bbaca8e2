// The menu's pictures, made from the games' own art. pictures.test.ts writes them to the SVG files.
import { flat, line } from '../../kit/view/drawing.ts';
import { CLOUD_SEA } from './adventure/land-art.ts';
import { HAZARD_ART } from './adventure/monster-art.ts';
import { PICKUP_ART, WORN_ROCKETS } from './adventure/pickup-art.ts';
import { GIANT } from './adventure/space-art.ts';
import { drawStep } from './adventure/step-art.ts';
import { characterOf, drawCharacter } from './characters.ts';
import { bluePlatform, greenPlatform, redLeftHalf, redRightHalf, SPRING_SPRUNG } from './platform-art.ts';
import { BALLOON, CLOUD, FAIRGROUND, TWINKLE } from './scenery-art.ts';
import { pathsOf, placed, svg } from './svg.ts';

const ZIB = drawCharacter(characterOf({}, 0), 'rising');
const PIP = drawCharacter(characterOf({}, 1), 'rising');

const sky = (colours: readonly string[]): string =>
  pathsOf(colours.map((colour, band) => flat(`M0 ${(band * 180) / colours.length}h240V180H0Z`, colour)));

const CLASSIC_COVER = [
  sky(['#96daff', '#aed6ff', '#c6d2ff', '#e0d2f4', '#f6d6dc', '#ffe0c8']),
  placed(FAIRGROUND, 0, 200, 0.67),
  placed(CLOUD, 34, 34, 0.8),
  placed(BALLOON, 214, 84, 0.6),
  placed(bluePlatform(30), 196, 26),
  placed(redLeftHalf(28), 30, 84, 1, 10),
  placed(redRightHalf(28), 36, 84, 1, -10),
  placed(SPRING_SPRUNG, 92, 158),
  placed(greenPlatform(36), 92, 156),
  placed(greenPlatform(30), 196, 146),
  pathsOf([line('M86 116l3-12M98 120l4-14M110 120l3-10', 'white', 3.5)]),
  placed(PIP, 194, 140, 0.8, -10),
  placed(ZIB, 106, 100, 1.7, 12),
];

const ADVENTURE_COVER = [
  sky(['#241058', '#3a1c78', '#54309a', '#6a58c4', '#6c94ec', '#7cc8ff']),
  placed(GIANT, 40, 30, 0.3),
  ...[
    [112, 14],
    [222, 70],
    [18, 76],
    [160, 22],
  ].map(([x = 0, y = 0]) => placed(TWINKLE, x, y, 0.7)),
  placed(CLOUD_SEA, 0, 200, 0.6),
  placed(drawStep('plain', 'clouds', 32), 200, 140),
  placed(HAZARD_ART.bee[0], 34, 124, 0.75, -10),
  placed(HAZARD_ART.grump[0], 198, 44, 0.95, 12),
  ...[
    [176, 118],
    [198, 106],
    [220, 118],
  ].map(([x = 0, y = 0]) => placed(PICKUP_ART.coin, x, y, 0.85)),
  ...[ZIB, ...WORN_ROCKETS.slice(1)].map((part) => placed(part, 102, 112, 1.55, 16)),
];

/** By file name. */
export const PICTURES = {
  'zib.mascot.svg': svg('-27 -53.5 54 55', [pathsOf(ZIB.shapes)]),
  'jumper.cover.svg': svg('0 0 240 180', CLASSIC_COVER),
  'adventure.cover.svg': svg('0 0 240 180', ADVENTURE_COVER),
};
