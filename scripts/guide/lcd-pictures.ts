// Runs the Uno's firmware in the emulator, and copies what its LCD shows.
import { PNG } from 'pngjs';
import { LCD_HEIGHT, LCD_WIDTH, type Picture } from '../../e2e/rigs/uno/lcd.ts';
import { fly, nextPicture, numberIn } from '../../e2e/rigs/uno/pilot.ts';
import { createUno } from '../../e2e/rigs/uno/uno.ts';

const [SCALE, BORDER] = [4, 2];
const [DARK, LIGHT] = [0x232a23ff, 0xb7d5a0ff];

function enlarged(picture: Picture): PNG {
  const png = new PNG({ width: (LCD_WIDTH + 2 * BORDER) * SCALE, height: (LCD_HEIGHT + 2 * BORDER) * SCALE });
  const dotAt = (pixel: number): number => Math.floor(pixel / SCALE) - BORDER;
  for (let at = 0; at < png.width * png.height; at++) {
    const dot = picture[dotAt(at / png.width)]?.[dotAt(at % png.width)];
    png.data.writeUInt32BE(dot === '#' ? DARK : LIGHT, 4 * at);
  }
  return png;
}

/** Two of Flappy Chip on its own, and two of a host's text. */
export function lcdPictures(): PNG[] {
  const uno = createUno('pad');
  uno.run(100);
  nextPicture(uno);
  const pictures = [nextPicture(uno)];
  fly(uno, (picture) => numberIn(picture) === 4);
  pictures.push(uno.lcd.picture());
  for (const text of ['TILTBOX||Connect 4', 'Level 3|Your turn']) {
    uno.tell(`WHO\nTEXT ${text}\n`);
    uno.run(200);
    pictures.push(uno.lcd.picture());
  }
  return pictures.map(enlarged);
}
