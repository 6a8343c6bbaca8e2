// Draws each family of tilt sensor, wired to the header.
import { hex } from '../../electron/bridge/buses/i2c.ts';
import { BLUE, GREEN, INK, picture, PURPLE, RED, text, wire } from './svg.ts';

interface Board {
  title: string;
  /** The names that boards commonly print beside these pins. */
  power: string;
  select?: string;
  /** Only some chips of the family have the select pin. */
  mayLackSelect?: boolean;
  address: string;
  interrupt?: string;
  /** With the address pin low, and high. */
  addresses: [number, number];
}

const BOARDS: Record<string, Board> = {
  mpu6050: {
    title: 'MPU-6050',
    power: 'VCC',
    select: 'NCS',
    mayLackSelect: true,
    address: 'AD0',
    addresses: [0x68, 0x69],
  },
  lsm6ds3: { title: 'LSM6DS3', power: 'VIN', select: 'CS', address: 'SDO / SA0', addresses: [0x6a, 0x6b] },
  lis3dh: {
    title: 'LIS3DH',
    power: 'VIN',
    select: 'CS',
    address: 'SDO / SA0',
    interrupt: 'INT1',
    addresses: [0x18, 0x19],
  },
  adxl345: { title: 'ADXL345', power: 'VCC', select: 'CS', address: 'SDO', addresses: [0x53, 0x1d] },
  mma8451: { title: 'MMA8451', power: 'VIN', address: 'SA0 / A', addresses: [0x1c, 0x1d] },
};

const [BOARD_EDGE, JOINT, INNER_ROW, ROW_HEIGHT] = [250, 300, 600, 36];

/** Row 0 is that of pins 1 and 2. */
const rowAt = (row: number): number => 116 + row * ROW_HEIGHT;

function headerRow(row: number, pin: number, isUsed: boolean): string[] {
  return [0, 1].flatMap((outer) => {
    const x = INNER_ROW + 36 * outer;
    const [fill, ink] = isUsed && !outer ? ['#fff', INK] : ['#6b5aa8', '#fff'];
    return [
      `<circle cx="${x}" cy="${rowAt(row)}" r="14" fill="${fill}"/>`,
      text(x, rowAt(row) + 5, pin + outer, `text-anchor="middle" fill="${ink}"`),
    ];
  });
}

const boardPin = (row: number, name: string): string[] => [
  `<circle cx="${BOARD_EDGE}" cy="${rowAt(row)}" r="7" fill="#ffd23f" stroke="${INK}" stroke-width="2"/>`,
  text(BOARD_EDGE - 16, rowAt(row) + 5, name, 'text-anchor="end" font-weight="bold"'),
];

const toHeader = (
  row: number,
  name: string,
  piName: string,
  colour: string,
  isOptional = false,
): string[] => [
  wire(`M${BOARD_EDGE} ${rowAt(row)}H${INNER_ROW}`, colour, isOptional),
  text(INNER_ROW - 30, rowAt(row) - 8, piName, 'text-anchor="end" font-weight="bold"'),
  ...boardPin(row, name),
];

/** A pin that is joined to the wire of a neighbouring row. */
const tied = (
  row: number,
  toRow: number,
  name: string,
  note: string,
  colour: string,
  isOptional = false,
): string[] => [
  wire(`M${BOARD_EDGE} ${rowAt(row)}H${JOINT}V${rowAt(toRow)}`, colour, isOptional),
  `<circle cx="${JOINT}" cy="${rowAt(toRow)}" r="6" fill="${colour}"/>`,
  text(JOINT + 12, rowAt(row) + 5, note),
  ...boardPin(row, name),
];

function draw(board: Board): string {
  const { title, power, select, mayLackSelect, address, interrupt } = board;
  const [low, high] = board.addresses;
  const selectNote = mayLackSelect ? 'only if the board has this pin' : 'CS must be at 3.3 V';
  const top = rowAt(select ? -1 : 0) - 24;
  const bottom = rowAt(interrupt ? 6 : 5) + 24;
  return picture(`The ${title} on the Raspberry Pi's header`, bottom + 66, [
    text(40, 38, title, 'font-weight="bold" font-size="22"'),
    text(INNER_ROW + 18, 62, 'Raspberry Pi', 'text-anchor="middle" font-weight="bold"'),
    text(INNER_ROW + 18, 82, 'SD card end', 'text-anchor="middle"'),
    `<rect x="40" y="${top}" width="${BOARD_EDGE - 40}" height="${bottom - top}" rx="10" fill="#45e0a0" stroke="${INK}" stroke-width="2.5"/>`,
    `<rect x="66" y="${rowAt(2) - 20}" width="76" height="76" rx="5" fill="${INK}"/>`,
    text(104, rowAt(2) + 22, title, 'text-anchor="middle" fill="#fff" font-size="12"'),
    `<rect x="${INNER_ROW - 20}" y="${rowAt(0) - 24}" width="76" height="${bottom - rowAt(0) + 24}" rx="8" fill="#3d2a7a"/>`,
    ...toHeader(0, power, '3.3 V', RED),
    ...toHeader(1, 'SDA', 'GPIO2', BLUE),
    ...toHeader(2, 'SCL', 'GPIO3', GREEN),
    ...toHeader(4, 'GND', 'Ground', INK),
    ...(select ? tied(-1, 0, select, selectNote, RED) : []),
    ...tied(5, 4, address, 'only if the board leaves it loose', INK, true),
    ...(interrupt ? toHeader(6, interrupt, 'GPIO6', PURPLE, true) : []),
    ...[0, 1, 2, 3, 4].flatMap((row) => headerRow(row, 2 * row + 1, row !== 3)),
    ...[-8, 0, 8].map((down) => `<circle cx="${INNER_ROW + 18}" cy="${rowAt(5) + down}" r="2" fill="#fff"/>`),
    ...(interrupt ? headerRow(6, 31, true) : []),
    text(
      40,
      bottom + 26,
      `Its address is ${hex(low)} with ${address} at ground, and ${hex(high)} with it at 3.3 V. Both are found.`,
    ),
    text(
      40,
      bottom + 48,
      'Dashed wires are optional. Boards order their pins differently, so go by the names.',
    ),
  ]);
}

export const sensorPictures = (): Record<string, string> =>
  Object.fromEntries(Object.entries(BOARDS).map(([id, board]) => [`sensor-${id}`, draw(board)]));
