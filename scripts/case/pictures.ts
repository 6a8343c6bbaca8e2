// Renders the pictures of docs/case.md.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { render, type Settings } from './openscad.ts';

interface Picture {
  settings: Settings;
  size: [number, number];
  /** OpenSCAD's: the point that it looks at, three angles, and its distance. */
  camera: string;
  isFlat?: boolean;
}

const SHEET = { size: [480, 420], camera: '140,120,0,0,0,0,640', isFlat: true } satisfies Partial<Picture>;

const PICTURES: Record<string, Picture> = {
  closed: { settings: { view: 'closed' }, size: [800, 520], camera: '98,78,22,56,0,24,600' },
  test: { settings: { view: 'pieces', sheet: 'test' }, size: [600, 340], camera: '47,27,0,35,0,0,150' },
  'lid-sheet': { settings: { view: 'pieces', sheet: 'lid' }, ...SHEET },
  'floor-sheet': { settings: { view: 'pieces', sheet: 'floor' }, ...SHEET },
  inside: { settings: { view: 'inside' }, size: [800, 660], camera: '84,90,0,0,0,0,560', isFlat: true },
  lid: { settings: { view: 'under_lid' }, size: [800, 500], camera: '98,78,46,108,0,8,520' },
  exploded: { settings: { view: 'exploded' }, size: [800, 760], camera: '98,78,105,64,0,-140,1020' },
};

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
  return Object.entries(PICTURES).map(([name, { settings, size, camera, isFlat }]) => {
    const [width, height] = size;
    const flags = [
      `--imgsize=${2 * width},${2 * height}`,
      `--camera=${camera}`,
      `--projection=${isFlat ? 'ortho' : 'perspective'}`,
      '--colorscheme=Tomorrow',
    ];
    const file = `docs/images/case-${name}.png`;
    writeFileSync(
      file,
      PNG.sync.write(halved(PNG.sync.read(render('png', settings, flags).file)), { colorType: 2 }),
    );
    return file;
  });
}
