import { memo, type ReactNode } from 'react';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Cell, Level } from '../level.ts';
import type { Thing } from '../things.ts';
import { BACKDROPS } from './art/backdrops.ts';
import { THEMES } from './art/themes.ts';
import { BLUE, RED } from './art/things.ts';
import { BALL_COLOURS } from './paint-ball.ts';

const { ink, sun, mint, sky, coral, lilac, dusk } = PALETTE;

const SQUARES: Partial<Record<Thing, string>> = {
  crate: '#d9a04a',
  crack: '#cdf3ff',
  slope: '#cbcdf4',
  belt: dusk,
  door: sun,
  gate: mint,
  redBlock: RED.top,
  blueBlock: BLUE.top,
  mover: '#ff9a45',
  trapdoor: '#b5762c',
};
const DOTS: Partial<Record<Thing, string>> = {
  hole: ink,
  blackHole: ink,
  start: BALL_COLOURS[0],
  twin: BALL_COLOURS[1],
  goal: '#17a56b',
  bumper: coral,
  windmill: coral,
  spring: sky,
  boost: lilac,
  key: sun,
  magnet: 'white',
  repeller: sun,
  portal: '#ffb13d',
};

/** A small map of a level. */
export const Thumbnail = memo(function Thumbnail({ level }: { level: Level }): ReactNode {
  const theme = THEMES[level.world];
  const grounds = { floor: theme.floor, ice: '#8fe6f7', sand: '#ffd66b' };
  const squareOf = ({ thing, ground }: Cell): string | undefined =>
    thing === 'drop' ? undefined : thing === 'wall' ? theme.wallInlay : (SQUARES[thing] ?? grounds[ground]);

  function pathsOf(colourOf: (cell: Cell) => string | undefined, shape: string): [string, string][] {
    const paths = new Map<string, string>();
    for (const cell of level.cells) {
      const colour = colourOf(cell);
      if (colour) paths.set(colour, `${paths.get(colour) ?? ''}M${cell.x} ${cell.y}${shape}`);
    }
    return [...paths];
  }

  return (
    <svg
      viewBox={`-1 -1 ${level.width + 2} ${level.height + 2}`}
      style={{ background: BACKDROPS[level.world].colour }}
      aria-hidden
    >
      {pathsOf(squareOf, 'm-.5-.5h1v1h-1z').map(([colour, path]) => (
        <path key={colour} d={path} fill={colour} shapeRendering="crispEdges" />
      ))}
      {pathsOf(({ thing }) => DOTS[thing], 'h0').map(([colour, path]) => (
        <path key={colour} d={path} stroke={colour} strokeWidth={1} strokeLinecap="round" />
      ))}
    </svg>
  );
});
