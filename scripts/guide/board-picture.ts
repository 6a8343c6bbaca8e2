// Draws parts on the left, wired to the named pins of a microcontroller board on the right.
import { type Icon, icon } from './icons.ts';
import {
  BLUE,
  BOLD,
  CENTRED,
  circle,
  ENDING,
  GREEN,
  INK,
  MINT,
  ORANGE,
  OUTLINED,
  picture,
  PURPLE,
  RED,
  rect,
  text,
  WIDTH,
  wire,
  YELLOW,
} from './svg.ts';

/** The name on the part, the name on the board, and anything that the wire passes through. */
export type Link = readonly [leg: string, pin: string, through?: string];

export interface LinkedPart {
  name: string;
  kind: Icon;
  links: readonly Link[];
}

const [PART_EDGE, BOARD_EDGE, ROW_HEIGHT, TOP] = [270, 490, 36, 60];
const BETWEEN = (PART_EDGE + BOARD_EDGE) / 2;
const SIGNAL_COLOURS = [BLUE, GREEN, ORANGE, PURPLE];

function drawLink([leg, pin, through]: Link, y: number, index: number): string[] {
  const colour = pin.startsWith('GND') ? INK : /^\d[.\d]*V/.test(pin) ? RED : SIGNAL_COLOURS[index % 4];
  return [
    wire(`M${PART_EDGE} ${y}H${BOARD_EDGE}`, colour ?? INK),
    ...(through
      ? [
          rect(BETWEEN - 80, y - 13, 160, 26, '#fff', `rx="5" ${OUTLINED}`),
          text(BETWEEN, y + 5, through, CENTRED),
        ]
      : []),
    ...[PART_EDGE, BOARD_EDGE].map((x) => circle(x, y, 7, YELLOW, OUTLINED)),
    text(PART_EDGE - 16, y + 5, leg, `${ENDING} ${BOLD}`),
    text(BOARD_EDGE + 18, y + 5, pin, `${BOLD} fill="#fff"`),
  ];
}

export function boardPicture(board: string, parts: readonly LinkedPart[], note: string): string {
  const shapes: string[] = [];
  let top = TOP;
  for (const { name, kind, links } of parts) {
    const height = Math.max(2, links.length) * ROW_HEIGHT + 14;
    const middle = top + height / 2;
    shapes.push(
      rect(30, top, PART_EDGE - 30, height, kind === 'sensor' ? MINT : '#fff', `rx="10" ${OUTLINED}`),
      ...icon(kind, 98, middle - 12),
      text(98, middle + (kind === 'stick' ? 36 : 31), name, `${CENTRED} ${BOLD}`),
      ...links.flatMap((link, at) => drawLink(link, middle + (at - (links.length - 1) / 2) * ROW_HEIGHT, at)),
    );
    top += height + 12;
  }
  return picture(`What goes on which pin of the ${board}`, top + 40, [
    text(BOARD_EDGE + 100, 42, board, `${CENTRED} ${BOLD} font-size="20"`),
    rect(BOARD_EDGE, TOP, 200, top - TOP - 12, '#15664a', `rx="10" ${OUTLINED}`),
    ...shapes,
    text(WIDTH / 2, top + 18, note, CENTRED),
  ]);
}
