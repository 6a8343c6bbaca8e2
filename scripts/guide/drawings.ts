// The drawings of docs/build.md, by file name.
import { cardboardPicture, socketsPicture } from './pi-pictures.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS } from './wires.ts';
import { wiringPicture } from './wiring-picture.ts';

export function drawings(): Record<string, string> {
  return {
    'docs/images/build-pi.svg': socketsPicture(),
    'docs/images/build-sensor.svg': wiringPicture('The sensor and button A', CHEAPEST_BOX),
    'docs/images/build-stick.svg': wiringPicture('The joystick, B and Start', FULL_BOX_EXTRAS, CHEAPEST_BOX),
    'docs/images/build-cardboard.svg': cardboardPicture(),
  };
}
