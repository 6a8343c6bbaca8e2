import { memo, type ReactNode } from 'react';
import { clamp } from '../../kit/maths.ts';
import { type Drawing, flat, line, type Shape } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { Picture } from '../../kit/view/picture.tsx';
import type { Cell, Level } from '../level.ts';
import type { Thing } from '../things.ts';
import { GROUNDS, THEMES } from './art/themes.ts';
import { BALL_COLOURS, BLUE, CRATE, MOVER, RED } from './art/things.ts';
import type { Path } from './outline.ts';
import { shapesOf } from './scenery.ts';

const { ink, sun, mint, sky, coral, lilac } = PALETTE;
/** A larger level shows only the part round its start. */
const MOST_CELLS = { across: 44, down: 30 };

const SQUARES: Partial<Record<Thing, string>> = {
  crate: CRATE.top,
  belt: GROUNDS.belt,
  door: sun,
  gate: mint,
  redBlock: RED.top,
  blueBlock: BLUE.top,
  mover: MOVER.top,
  trapdoor: '#b5762c',
};
const DOTS: Partial<Record<Thing, string>> = {
  hole: ink,
  blackHole: ink,
  bumper: '#a566ff',
  crab: '#ff7a2e',
  windmill: coral,
  spring: sky,
  boost: lilac,
  key: sun,
  magnet: 'white',
  repeller: sun,
  portal: '#ffb13d',
};
const MARKERS: Partial<Record<Thing, string>> = { start: BALL_COLOURS[0], twin: BALL_COLOURS[1], goal: sun };

const polygons = (paths: readonly Path[], down = 0): string =>
  paths
    .map(
      (path) => `M${path.map((value, at) => Math.round((value + (at % 2) * down) * 100) / 100).join(' ')}Z`,
    )
    .join('');
const outlined = (path: string, fill: string): Shape => ({ path, fill, stroke: ink, strokeWidth: 0.16 });

/** One path for each colour, with `mark` drawn from the middle of every cell that has it. */
function marks(
  cells: readonly Cell[],
  colourOf: (cell: Cell) => string | undefined,
  mark: string,
): [string, string][] {
  const paths = new Map<string, string>();
  for (const cell of cells) {
    const colour = colourOf(cell);
    if (colour) paths.set(colour, `${paths.get(colour) ?? ''}M${cell.x} ${cell.y}${mark}`);
  }
  return [...paths];
}

function mapOf(level: Level): Drawing {
  const theme = THEMES[level.world];
  const [width, height] = [Math.min(level.width, MOST_CELLS.across), Math.min(level.height, MOST_CELLS.down)];
  const start = level.starts[0] ?? { x: 0, y: 0 };
  const left = clamp(Math.floor(start.x - width / 2), 0, level.width - width);
  const top = clamp(Math.floor(start.y - height / 2), 0, level.height - height);
  const cells = level.cells.filter(({ x, y }) => x > left && x < left + width && y > top && y < top + height);
  const shapes = shapesOf(cells);
  const slab = shapes.slab({ grow: 0, radius: 0 });
  const walls = shapes.walls({ grow: 0, radius: 0 });

  function squareOf({ thing, ground, downhill }: Cell): string | undefined {
    if (thing === 'wall' || thing === 'drop') return undefined;
    if (thing === 'crack') return theme.cracks.whole;
    return SQUARES[thing] ?? (downhill ? theme.slope[2] : ground === 'floor' ? undefined : GROUNDS[ground]);
  }

  return {
    box: [left - 0.7, top - 0.9, width + 1.4, height + 1.9],
    shapes: [
      outlined(polygons(slab, 0.5), theme.edge),
      outlined(polygons(slab), theme.floor),
      ...marks(cells, squareOf, 'm-.5-.5h1v1h-1z').map(([colour, path]) => flat(path, colour)),
      flat(polygons(walls), theme.wallSide),
      {
        ...outlined(polygons(walls, -0.25), theme.wallInlay),
        ...(level.world === 'space' && { stroke: theme.wallTop }),
      },
      ...marks(cells, ({ thing }) => DOTS[thing], 'h0').map(([colour, path]) => line(path, colour, 0.9)),
      ...marks(cells, ({ thing }) => MARKERS[thing], 'h0').flatMap(([colour, path]) => [
        line(path, ink, 1.7),
        line(path, colour, 1.3),
      ]),
    ],
  };
}

/** A small picture of a level. */
export const Thumbnail = memo(function Thumbnail({ level }: { level: Level }): ReactNode {
  return <Picture drawing={mapOf(level)} className="marble-map" />;
});
