import './rule-picture.css';
import { type ReactNode, useEffect, useState } from 'react';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { say } from '../../kit/say.ts';
import { CELLS, SIDE } from '../board.ts';
import { FIXED_SPAWNS } from '../spawn.ts';
import { words } from '../words.ts';
import { ARROW_PATH, DEGREES } from './Chevron.tsx';

const STEP_MS = 1600;
/** Lengths are in percent of the grid's side. */
const PITCH = 10;

const columnOf = (cell: number): number => cell % SIDE;
const rowOf = (cell: number): number => Math.floor(cell / SIDE);
const placeOf = (cell: number): string =>
  `translate(${(columnOf(cell) - 1.5) * PITCH} ${(rowOf(cell) - 1.5) * PITCH})`;

const CORNERS: Record<Direction, string> = { up: '24 24', right: '76 24', left: '24 76', down: '76 76' };

/** A small board just after a slide, with its first `fullLines` choices of cell taken. */
function Example({ direction, fullLines }: { direction: Direction; fullLines: number }): ReactNode {
  const { cells, value } = FIXED_SPAWNS[direction];
  const lineOf = direction === 'left' || direction === 'right' ? rowOf : columnOf;
  const full = cells.slice(0, fullLines).map(lineOf);
  return (
    <g transform={`translate(${CORNERS[direction]})`} data-direction={direction}>
      <rect className="rule-board" x="-21.5" y="-21.5" width="43" height="43" rx="3" />
      {Array.from({ length: CELLS }, (_, cell) => (
        <rect
          key={cell}
          className="rule-cell"
          data-full={full.includes(lineOf(cell))}
          transform={placeOf(cell)}
        />
      ))}
      <path
        className="rule-arrow"
        d={ARROW_PATH}
        transform={`rotate(${DEGREES[direction]}) translate(0 -3) scale(2.2)`}
      />
      <g transform={placeOf(cells[fullLines] ?? 0)}>
        <g key={fullLines} className="rule-tile">
          <rect x="-6" y="-6" width="12" height="12" rx="2" />
          <text y="3.5">{value}</text>
          <circle cx="4.8" cy="-4.8" r="1.9" />
        </g>
      </g>
    </g>
  );
}

/** P2048's rule with no words: no dice, and where each slide brings its tile as the lines fill up. */
export function RulePicture({ isStill }: { isStill: boolean }): ReactNode {
  const [fullLines, setFullLines] = useState(0);
  useEffect(() => {
    if (isStill) return;
    const timer = setInterval(() => setFullLines((lines) => (lines + 1) % SIDE), STEP_MS);
    return () => clearInterval(timer);
  }, [isStill]);
  return (
    <svg className="rule-picture" viewBox="0 0 100 100" role="img" aria-label={say(words('rulePicture'))}>
      {DIRECTIONS.map((direction) => (
        <Example key={direction} direction={direction} fullLines={fullLines} />
      ))}
      <g className="rule-no-dice" transform="translate(50 50)">
        <circle r="9" />
        <rect x="-5" y="-5" width="10" height="10" rx="2" />
        <path className="rule-pips" d="M-2.5-2.5h0m5 0h0M0 0h0m-2.5 2.5h0m5 0h0" />
        <path d="M-6.4-6.4 6.4 6.4" />
      </g>
    </svg>
  );
}
