// Renders the pictures of docs/case.md.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { render } from './openscad.ts';

/** The camera is OpenSCAD's: the point that it looks at, three angles, and its distance. */
const PICTURES = [
  { view: 'closed', size: [800, 520], camera: '98,78,22,56,0,24,600', projection: 'perspective' },
  { view: 'exploded', size: [800, 760], camera: '98,78,105,64,0,-140,1020', projection: 'perspective' },
  { view: 'inside', size: [800, 660], camera: '84,90,0,0,0,0,560', projection: 'ortho' },
] as const;

/** OpenSCAD draws jagged edges, so each picture is drawn at twice the size and averaged. */
function halved(large: PNG): PNG {
  const small = new PNG({ width: large.width / 2, height: large.height / 2 });
  const rowBytes = 4 * large.width;
  for (let index = 0; index < small.data.length; index++) {
    const pixel = index >> 2;
    const first = 2 * rowBytes * Math.floor(pixel / small.width) + 8 * (pixel % small.width) + (index % 4);
    const sum = [0, 4, rowBytes, rowBytes + 4].reduce(
      (all, step) => all + large.data.readUInt8(first + step),
      0,
    );
    small.data[index] = Math.round(sum / 4);
  }
  return small;
}

/** Returns the files' names. */
export function writePictures(): string[] {
  return PICTURES.map(({ view, size: [width, height], camera, projection }) => {
    const flags = [
      `--imgsize=${2 * width},${2 * height}`,
      `--camera=${camera}`,
      `--projection=${projection}`,
      '--colorscheme=Tomorrow',
    ];
    const file = `docs/images/case-${view}.png`;
    writeFileSync(
      file,
      PNG.sync.write(halved(PNG.sync.read(render('png', { view }, flags).file)), { colorType: 2 }),
    );
    return file;
  });
}
