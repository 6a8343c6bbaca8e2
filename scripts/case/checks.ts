// Renders a case and measures the result. Each check returns what is wrong, in words for the maker.
import { Refusal, render, type Settings } from './openscad.ts';
import { isHole, outlinesOf, type Point, sheetNeeded } from './outlines.ts';

const PANELS_ON_A_SHEET = 3;
/** Finer circles make the 3D check several times slower. These are within 0.4 mm on a button. */
const CIRCLE_SIDES = 16;

function sheetFaults(settings: Settings, sheet: 'lid' | 'floor'): string[] {
  const rendering = render('svg', { ...settings, sheet, view: 'cut' });
  const cut = outlinesOf(rendering);
  const thinned = outlinesOf(render('svg', { ...settings, sheet, view: 'thinned' }));
  const [width, height] = rendering.echoed('sheet_size') as Point;
  const needed = sheetNeeded(cut);
  const pieces = cut.filter((outline) => !isHole(outline)).length;
  const faults: string[] = [];
  if (needed[0] > width || needed[1] > height)
    faults.push(`The ${sheet} sheet needs ${needed.join(' x ')} mm, but sheet_size is ${width} x ${height}.`);
  if (pieces !== PANELS_ON_A_SHEET)
    faults.push(`The ${sheet} sheet falls into ${pieces} pieces, and should have ${PANELS_ON_A_SHEET}.`);
  if (thinned.length !== cut.length)
    faults.push(`The ${sheet} sheet has a strip of less than 2 mm beside a hole, which would snap.`);
  return faults;
}

function collisions(settings: Settings): string[] {
  const rendering = render('stl', { ...settings, view: 'collisions', $fn: CIRCLE_SIDES }, [
    '--export-format=asciistl',
  ]);
  const parts = rendering.echoed('parts') as string[];
  const grid = rendering.echoed('grid') as number;
  const partAt = (place = ''): string | undefined => parts[Math.round(Number(place) / grid)];
  const faults = [...rendering.file.toString().matchAll(/vertex (\S+) (\S+)/g)]
    .map(([, x, y]) => [partAt(x), partAt(y)])
    .filter(([first, second]) => first !== second)
    .map(([first, second]) => `These are in each other's way: ${first} and ${second}.`);
  return [...new Set(faults)];
}

export function faultsOf(settings: Settings): string[] {
  try {
    return [...sheetFaults(settings, 'lid'), ...sheetFaults(settings, 'floor'), ...collisions(settings)];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}
