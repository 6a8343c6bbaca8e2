// The menu's pictures, made from the games' own art. pictures.test.ts writes them to the SVG files.
import { flat, line } from '../../kit/view/drawing.ts';
import { characterOf, drawCharacter } from './characters.ts';
import { bluePlatform, greenPlatform, redLeftHalf, redRightHalf, SPRING_SPRUNG } from './platform-art.ts';
import { BALLOON, CLOUD, FAIRGROUND } from './scenery-art.ts';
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

/** By file name. */
export const PICTURES = {
  'zib.mascot.svg': svg('-27 -53.5 54 55', [pathsOf(ZIB.shapes)]),
  'jumper.cover.svg': svg('0 0 240 180', CLASSIC_COVER),
};
