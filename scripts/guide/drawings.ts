// The manual's drawings. Each is an SVG file of that name in docs/images.
import { boardPictures } from './board-pictures.ts';
import { headerPicture } from './header-picture.ts';
import { cardboardPicture, socketsPicture } from './pi-pictures.ts';
import { sensorPictures } from './sensor-pictures.ts';
import { cardPicture, loginPicture, partsPicture } from './start-pictures.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS, SECOND_PLAYER } from './wires.ts';
import { wiringPicture } from './wiring-picture.ts';

export function drawings(): Record<string, string> {
  return {
    'build-parts': partsPicture(),
    'build-card': cardPicture(),
    'build-pi': socketsPicture(),
    'build-login': loginPicture(),
    'build-sensor': wiringPicture('The sensor and button A', CHEAPEST_BOX),
    'build-stick': wiringPicture('The joystick, B and Start', FULL_BOX_EXTRAS, CHEAPEST_BOX),
    'build-cardboard': cardboardPicture(),
    wiring: headerPicture(),
    'wiring-player2': wiringPicture('Player 2', SECOND_PLAYER, [...CHEAPEST_BOX, ...FULL_BOX_EXTRAS]),
    ...sensorPictures(),
    ...boardPictures(),
  };
}
